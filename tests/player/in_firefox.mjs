// Plays a shared game in Firefox, which Playwright cannot drive, and prints what each step shows.
// Usage: node in_firefox.mjs FIREFOX PAGE MENDED_PAGE

import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const [executablePath, file, mended] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
const shown = { errors: [] };

async function openTab() {
  const tab = await browser.newPage();
  tab.on("pageerror", (error) => shown.errors.push(String(error)));
  await tab.goto(pathToFileURL(file).href);
  await tab.waitForSelector(".anew");
  return tab;
}

const textOf = (tab) => tab.evaluate(() => document.getElementById("page").textContent);
const waitFor = (tab, text) =>
  tab.waitForFunction(
    (wanted) => document.getElementById("page")?.textContent.includes(wanted),
    { polling: 50 },
    text,
  );

async function press(tab, ...names) {
  for (const name of names) {
    await tab.evaluate(() => document.getAnimations().forEach((motion) => motion.finish()));
    await (await tab.waitForSelector(`::-p-xpath(//button[contains(., "${name}")])`)).click();
  }
}

async function back(tab) {
  await tab.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("popstate", () => done(), { once: true });
        history.back();
      }),
  );
}

try {
  const first = await openTab();
  await first.type("input", "Ann");
  await press(first, "Begin", "Start the game", "To the row", "Story 1", "Spend a time card");
  await first.reload();
  await waitFor(first, "Turn 1");
  shown.reloaded = await textOf(first);

  const second = await openTab();
  shown.secondTab = await textOf(second);
  await press(second, "Go on", "Hide her purse");
  shown.secondTap = await second.evaluate(() => {
    document.querySelector("dialog .plain").click();
    return getComputedStyle(document.querySelector("footer button")).pointerEvents;
  });
  await press(second, "Hide her purse", "Turn up fate 1A");
  await first.bringToFront();
  await waitFor(first, "She buys candles.");
  await second.close();

  await back(first);
  shown.back = await textOf(first);
  copyFileSync(mended, file);
  await first.reload();
  await waitFor(first, "Score");
  shown.mended = await textOf(first);
  await press(first, "Start again");
  await first.type("input", "Ben");
  await press(first, "Begin anew");
  await back(first);
  shown.cover = await textOf(first);
  await press(first, "Send");
  shown.code = await first.$eval("textarea.code", (field) => field.value);
} finally {
  await browser.close();
}
console.log(JSON.stringify(shown));
