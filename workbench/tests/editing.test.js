// Edits through the page give the file that the workspace gives, and one undo covers them all.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { dice, inBrowsers, scratch } from "./driver.js";
import { CASES, nativeReplies } from "./native.js";

const EDITS = 12;
const WORDS = ["Maud", "no", "1971:", "#3", "Ärger", "it’s", "[sic]", "yes,", "&", "100%", "gas"];

/** Makes a random edit in the page, and returns the job that should have the same effect. */
async function randomEdit(tab, roll) {
  const stories = await tab.run(({ work }) => work.view.answer.value.stories);
  const story = stories[roll(stories.length)];
  const words = ["So", ...Array.from({ length: 1 + roll(3) }, () => WORDS[roll(WORDS.length)])];
  const fate = story.options[roll(3)]?.fate ?? null;
  const prose = { paragraphs: [[{ text: words.join(" ") }]] };
  const fields = [
    [["stories", story.at, "text"], words.join(" "), prose],
    ...(story.clue === null ? [] : [[["clues", story.clue, "text"], words.join(" "), prose]]),
    ...(fate === null ? [] : [[["fates", fate, "text"], words.join(" "), prose]]),
  ];
  if (roll(5) === 0) {
    const other = stories[(story.at + 1 + roll(stories.length - 1)) % stories.length];
    const request = { request: ["move", String(story.number), String(other.number)] };
    await tab.run(({ work }, asked) => work.apply("restructure", asked, "moving").then(), request);
    return ["restructure", request];
  }
  const [keyPath, text, value] = fields[roll(fields.length)];
  await tab.show(`#scene/${story.at + 1}`);
  await tab.type(keyPath, text, { replace: true });
  return ["change", { changes: [{ action: "set", path: keyPath, value }] }];
}

inBrowsers((open, browser) => {
  test("random edits give the workspace's file, and can all be undone and redone", async () => {
    const name = browser === "firefox" ? "osterwasser.yaml" : "the-second-cup.yaml";
    const [tab, roll, folder] = [await open(), dice(23), scratch()];
    const file = path.join(folder, name);
    fs.copyFileSync(path.join(CASES, name), file);
    const original = fs.readFileSync(file, "utf8");
    await tab.openFile(file);
    const calls = [];
    while (calls.length < EDITS) {
      const [job, request] = await randomEdit(tab, roll);
      calls.push([job, { case: name, ...request }]);
      await tab.settled();
    }
    nativeReplies(folder, calls, "--apply");
    const edited = fs.readFileSync(file, "utf8");
    assert.notEqual(edited, original);
    assert.equal(String(await tab.file()), edited);
    for (const [key, label, expected] of [
      ["z", "undoLabel", original],
      ["y", "redoLabel", edited],
    ]) {
      while (await tab.run(({ work }, of) => work.settled().then(() => work[of].value), label)) {
        await tab.press(key, "Control");
      }
      assert.equal(String(await tab.file()), expected);
    }
  });

  if (browser !== "chromium") return; // Nothing below differs by browser.

  test("a refused value stays on screen, is not called saved, and is never misplaced", async () => {
    const tab = await open();
    await tab.openFile("cases/the-second-cup.yaml");
    const original = await tab.file();
    await tab.show("#scene/1");
    const points = ["fates", 0, "points"];
    await tab.type(points, "lots", { replace: true });
    await tab.untilText("Not all saved");
    await tab.show("#board");
    await tab.show("#scene/1");
    assert.equal(await (await tab.field(points)).evaluate((input) => input.value), "lots");
    assert.ok((await tab.file()).equals(original));
    await tab.press("z", "Control");
    await tab.untilText("No changes since you opened it");
    await tab.press("y", "Control");
    await tab.run(({ work }) => work.apply("restructure", { request: ["swap", "1", "2"] }, "x"));
    await tab.untilText("These words are not in the case.");
    assert.equal(await tab.page.$eval(".message textarea", (area) => area.value), "lots");
    assert.ok(await tab.run(({ work }, field) => !work.typed(field), points));
  });

  test("a long job holds up no typing, and can be stopped", async () => {
    const tab = await open();
    await tab.openFile("cases/osterwasser.yaml");
    const order = await tab.run(async ({ work, core }) => {
      const events = [];
      const task = work.startTask("odds", {});
      const ended = task.done.catch((e) => events.push(e instanceof core.Cancelled && "stopped"));
      work.type(["time_cards"], "4");
      await work.settled();
      events.push("typed");
      task.stop();
      await ended;
      events.push((await work.startTask("read", {}).done).values.time_cards);
      return events;
    });
    assert.deepEqual(order, ["typed", "stopped", 4]);
  });
});
