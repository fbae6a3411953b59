// The browser's stand-in for Pillow gives what Pillow gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PYTHON } from "../tools/cache.js";
import { inBrowsers, scratch } from "./driver.js";
import { CASES, nativeReplies } from "./native.js";

const PHOTOS = ["turned.jpg", "profile.jpg", "clear.png", "chalk.png", "damaged.png"];
const folder = scratch();
const inFolder = (name) => path.join(folder, name);
const helper = (...given) =>
  execFileSync(PYTHON, [path.join(import.meta.dirname, "photos.py"), ...given]);

helper("write", folder);
fs.copyFileSync(path.join(CASES, "the-second-cup.yaml"), inFolder("case.yaml"));
const changes = PHOTOS.map((value, at) => ({ action: "set", path: ["clues", at, "image"], value }));
nativeReplies(folder, [["change", { case: "case.yaml", changes }]], "--apply");
const [findings, ...cards] = nativeReplies(folder, [
  ["check", { case: "case.yaml" }],
  ...[0, 1, 2, 3].map((at) => ["preview", { case: "case.yaml", path: ["clues", at] }]),
]);

inBrowsers((open) => {
  test("photos are upright and in their true colours, and a damaged one is found", async () => {
    const tab = await open();
    await tab.openFile(...["case.yaml", ...PHOTOS].map(inFolder));
    const found = await tab.run(({ work }) => work.findings.answer.value);
    assert.deepEqual(found, JSON.parse(findings.json).answer);
    assert.ok(found.some(({ message }) => message.includes("is damaged")));
    for (const [at, native] of cards.entries()) {
      const sides = await tab.run(async ({ work }, index) => {
        const { front, back } = await work.ask("preview", { path: ["clues", index] });
        return [front.toBase64(), back.toBase64()];
      }, at);
      for (const [side, ours] of sides.entries()) {
        fs.writeFileSync(inFolder("ours"), ours, "base64");
        fs.writeFileSync(inFolder("native"), native.bytes[side], "base64");
        const difference = Number(helper("compare", inFolder("ours"), inFolder("native")));
        assert.ok(difference < 2, `${PHOTOS[at]} differs by ${difference} of 255`);
      }
    }
  });
});
