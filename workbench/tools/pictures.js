// Follows docs/workbench-tutorial.md in Chromium, and writes its pictures and the README's.

import fs from "node:fs";
import path from "node:path";
import { Tab, launch, sleep } from "../tests/driver.js";
import { ROOT } from "./cache.js";

const DOCS = path.join(ROOT, "docs");
const FADING = 600;

const browser = await launch();
const tab = await Tab.open(browser);

async function picture(name, height = 720) {
  await tab.settled({ odds: true });
  await tab.until(() => !document.querySelector(".stale, .printed .blank, progress"));
  await tab.page.mouse.move(0, 0);
  await sleep(FADING);
  const file = path.join(DOCS, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const quality = name.endsWith(".webp") ? 70 : undefined;
  await tab.page.screenshot({ path: file, quality, clip: { x: 0, y: 0, width: 1280, height } });
}

async function begin() {
  await tab.page.type("[name=title]", "Thin Ice");
  await tab.page.select("[name=stories]", "6");
  await tab.click("Begin a new case");
  await tab.page.waitForSelector(".guide");
  await picture("workbench/board.webp", 560);
}

async function write() {
  await tab.click("Go to story");
  await tab.type(
    ["stories", 4, "text"],
    "After three weeks of hard frost, Edda goes through the ice.",
  );
  await tab.type(["clues", 4, "title"], "Ice");
  await tab.type(["clues", 4, "text"], "The ice is as thin as a plate");
  await tab.settled();
  await tab.press("a", "Control");
  await tab.page.waitForSelector(".toolbar");
  await picture("workbench/scene.webp");
}

async function balance() {
  await tab.openExample("The Fog Bell");
  await tab.show("#finish/versions");
  await tab.page.type("#version-name", "As it came\n");
  await tab.untilText("No difference");
  await tab.show("#scene/1");
  await tab.type(["fates", 1, "points"], "0", { replace: true });
  await tab.click("Odds");
  await tab.untilText("Try it");
  await picture("workbench/odds.webp");
  await tab.show("#finish/versions");
  await tab.untilText("What has changed");
  await tab.click("Go back to it");
  await tab.untilText("The case is as it was");
}

async function finish() {
  await tab.show("#finish/look");
  await tab.page.waitForSelector(".small-face");
  await tab.page.$$eval(".message button", (all) => all.forEach((each) => each.click()));
  await picture("workbench/look.webp", 550);
  await tab.click("Paper");
  await tab.download(() => tab.click("Deck as PDF"));
  await picture("workbench/paper.webp", 650);
}

async function forTheReadme() {
  await tab.openExample("The Second Cup");
  await tab.show("#scene/1");
  await tab.page.waitForSelector("mark.evidence");
  await picture("workbench.png");
}

try {
  for (const step of [begin, write, balance, finish, forTheReadme]) await step();
  await tab.close();
} finally {
  await browser.close();
}
