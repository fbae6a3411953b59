// The writer's work outlives the tab, the worker and the release that stored it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT } from "../tools/cache.js";
import { dice, inBrowsers, sleep } from "./driver.js";

const FIELD = ["stories", 0, "text"];
const FROZEN = path.join(ROOT, "tests/frozen/drafts-1/storage.json");

/** Keeps the page's workers where a test can end them. */
function noteWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => window.workers.push(this), { once: true });
    }
  };
}

/** Ends a tab without any of the page's handlers for leaving. */
async function kill(tab, browser) {
  if (browser === "chromium") {
    const crashed = new Promise((resolve) => tab.page.once("error", resolve));
    (await tab.page.createCDPSession()).send("Page.crash").catch(() => {});
    await crashed;
  } else {
    // Firefox cannot be told to crash, so the page loses its storage before it is closed.
    await tab.run(() => void (IDBDatabase.prototype.transaction = undefined));
  }
  await tab.page.close();
}

inBrowsers((open, browser) => {
  test("a tab that is killed loses at most a second of typing", async () => {
    const roll = dice(5);
    let tab = await open();
    await tab.openExample("The Fog Bell");
    for (const round of ["a", "b"]) {
      await tab.show("#scene/1");
      await tab.type(FIELD, " ");
      const typed = [];
      for (const end = Date.now() + 1500 + roll(1500); Date.now() < end || typed.length < 3;) {
        const word = `${round}${typed.length}x`;
        await tab.page.keyboard.type(`${word} `, { delay: roll(40) });
        typed.push({ word, time: Date.now() });
      }
      const due = typed.filter(({ time }) => time < Date.now() - 1000).map(({ word }) => word);
      await kill(tab, browser);
      tab = await open();
      await (await tab.page.waitForSelector(".recovered .choice")).click();
      await tab.until(({ work }) => work.isOpen.value);
      await tab.settled();
      const text = String(await tab.file()).replaceAll(/\s+/g, " ");
      assert.ok(text.includes(due.join(" ")), `${due} became ${text.match(/\b[ab]\d+x/g)}`);
    }
    assert.match(String(await tab.file()), /a0x[^]*b0x/);
  });

  test("workers that are killed start again, and no typing is lost", async () => {
    const [tab, roll] = [await open({ prepare: noteWorkers }), dice(9)];
    await tab.openExample("The Fog Bell");
    await tab.show("#scene/1");
    await tab.type(FIELD, "Los", { replace: true });
    let expected = "Los";
    for (const word of [" eins", " zwei"]) {
      await tab.page.keyboard.type(word);
      await sleep(roll(250));
      await tab.run(() => window.workers.splice(0).forEach((worker) => worker.terminate()));
      await tab.page.keyboard.type(",");
      expected += `${word},`;
      assert.equal(await (await tab.field(FIELD)).evaluate((e) => e.textContent), expected);
      await tab.settled();
    }
    await tab.settled({ odds: true });
    assert.ok(String(await tab.file()).includes(expected));
    assert.ok(await tab.run(({ work }) => !work.odds.refusal.value));
  });

  test("a reload goes on where it was, and a second tab works on a copy", async () => {
    const first = await open();
    await first.page.type(".new-case input", "The Mill: Part 2");
    await first.click("Begin a new case");
    await first.untilText("In no file yet");
    await first.run(({ work }) => work.nameVersion("Empty"));
    await first.retitle("The Weir");
    await first.settled();
    await sleep(1000);
    await first.page.reload();
    await first.untilTitle("The Weir");
    const second = await open();
    await second.click("The Weir");
    await second.untilText("also open in another tab");
    await second.run(({ work }) => work.close());
    await first.page.bringToFront();
    await first.run(({ work }) =>
      work.restoreVersion(work.listVersions().find(({ name }) => name === "Empty").id),
    );
    await first.untilTitle("The Mill: Part 2");
    await second.page.bringToFront();
    await second.untilText("The Weir");
  });

  test("a draft that an earlier release stored opens whole", async () => {
    const tab = await open();
    const frozen = JSON.parse(fs.readFileSync(FROZEN, "utf8"));
    await tab.run(async (_, { drafts, contents }) => {
      const done = (request, end) => new Promise((ok) => request.addEventListener(end, ok));
      await done(indexedDB.deleteDatabase("undo-author"), "success");
      const opening = indexedDB.open("undo-author", 1);
      await done(opening, "upgradeneeded");
      const ofDrafts = opening.result.createObjectStore("drafts", { keyPath: "id" });
      const ofContents = opening.result.createObjectStore("contents");
      for (const draft of drafts) ofDrafts.put(draft);
      for (const [key, text] of contents) ofContents.put(new TextEncoder().encode(text), key);
      await done(opening, "success");
      opening.result.close();
    }, frozen);
    await tab.page.reload();
    await tab.click("The Frozen Mill");
    await tab.untilText("These words are not in the case.");
    await tab.settled();
    assert.match(String(await tab.file()), /Typed just before the crash/);
    assert.match(String(await tab.file("art/wheel.svg")), /^<svg/);
    const [refused, version] = await tab.run(async ({ work }) => {
      const { id } = work.listVersions().find(({ name }) => name === "First draft");
      const { files, casePath } = await work.loadVersion(id);
      return [work.typed(["time_cards"]).value, new TextDecoder().decode(files.get(casePath))];
    });
    assert.equal(refused, "many");
    assert.match(version, /title: The Mill\n/);
  });

  if (browser !== "chromium") return; // Nothing below differs by browser.

  test("full storage is said, and the work can still be downloaded", async () => {
    const prepare = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    };
    const tab = await open({ prepare });
    await tab.openFile("cases/first-case.yaml");
    await tab.retitle("Kept all the same");
    await tab.untilText("The browser’s storage is full");
    const saved = await tab.download(() => tab.run(({ work }) => work.downloadCase()));
    assert.match(String(saved.bytes), /title: Kept all the same/);
  });
});
