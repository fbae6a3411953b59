// What the writer may bring, sound or not.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { inBrowsers, scratch } from "./driver.js";
import { CASES } from "./native.js";

const TEXT = fs
  .readFileSync(path.join(CASES, "first-case.yaml"), "utf8")
  .replace("The Fog Bell", "Ölmühle");

function written(name, content) {
  const file = path.join(scratch(), name);
  fs.writeFileSync(file, content);
  return file;
}

const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([n, text]) => [n, Buffer.from(text)])), {
    level,
  });

/** A zip without compression in which some bytes, given as Latin-1, are then replaced. */
function storedZip(files, old, put) {
  const text = Buffer.from(zipOf(files, 0)).toString("latin1");
  return Buffer.from(text.replaceAll(old, put), "latin1");
}

inBrowsers((open, browser) => {
  test("odd encodings and line ends stay, also through an edit in Source", async () => {
    const tab = await open();
    const mixed = (text) => text.replaceAll("\n", "\r\n").replace("format: 1\r\n", "format: 1 \n");
    for (const encode of [
      (text) => Buffer.from(`\ufeff${mixed(text)}`, "utf16le"),
      (text) => Buffer.from(mixed(text).replaceAll(/[^\n -ÿ\r]/g, "-"), "latin1"),
    ]) {
      await tab.openFile(written("Öl & Wasser.yml", encode(TEXT)));
      const saved = await tab.download(() => tab.run(({ work }) => work.downloadCase()));
      assert.deepEqual(saved, { name: "Öl & Wasser.yml", bytes: encode(TEXT) });
      await tab.show("#source");
      await (await tab.page.waitForSelector(".cm-content")).focus();
      await tab.press("End", "Control");
      await tab.page.keyboard.type("# Ä");
      await tab.settled();
      assert.ok((await tab.file()).equals(encode(`${TEXT}# Ä`)));
    }
    await tab.page.keyboard.type("ő");
    await tab.untilText("Your latest typing is not in the file.");
    await tab.untilText("# Äő");
  });

  test("a file that cannot be read opens in Source, at its error, and can be mended", async () => {
    const tab = await open();
    await tab.openFile(written("slip.yaml", TEXT.replace("title: Ölmühle", "title: Oster: Ja")));
    await tab.untilText("Error in line 6");
    const line = () => getSelection().anchorNode?.parentElement?.closest(".cm-line")?.textContent;
    assert.equal(await tab.until(line), "title: Oster: Ja");
    await tab.clickOn(".source-findings li button:not(.place)");
    await tab.untilTitle("Oster: Ja");
    await tab.press("z", "Control");
    await tab.untilText("Error in line 6");
  });

  test("what is no case gets a clear message, and the open case stays", async () => {
    const tab = await open();
    await tab.openFile(written("case.zip", zipOf({ "a/b/mill.yaml": TEXT, "__MACOSX/._x": "" })));
    const many = Object.fromEntries(Array.from({ length: 3001 }, (_, n) => [`${n}.yaml`, ""]));
    for (const [name, content, message] of [
      ["plot.pdf", "%PDF-1.7", "“plot.pdf” is no case. This file is a PDF."],
      ["list.txt", "Eggs and milk", "“list.txt” is no case."],
      ["film.yaml", Buffer.alloc(17 * 2 ** 20), "“film.yaml” is far too large"],
      ["cut.zip", zipOf({ "mill.yaml": TEXT }).subarray(0, 900), "“cut.zip” is damaged"],
      [
        "flipped.zip",
        storedZip({ "mill.yaml": TEXT }, "title", "tit1e"),
        "“flipped.zip” is damaged",
      ],
      ["other.zip", zipOf({ "notes.txt": "" }), "There is no case in there."],
      ["many.zip", zipOf(many), "“many.zip” holds more than 3,000 files."],
    ]) {
      await tab.choose(written(name, content));
      await tab.untilText(message);
      assert.equal(await tab.run(({ work }) => work.snapshot.value.casePath), "mill.yaml");
    }
    for (const [content, message] of [
      [TEXT.repeat(300), "larger than 2 MiB"],
      [Buffer.from([1, 0, 0, 2, 0, 0, 0, 255, 7]), "This file has no text to show"],
      ["", "cannot be read as a case"],
    ]) {
      await tab.openFile(written("bad.yaml", content));
      await tab.untilText(message);
      assert.ok((await tab.file()).equals(Buffer.from(content)));
    }
    await tab.choose(written("two.zip", zipOf({ "one.yaml": TEXT, "drafts/two.yaml": TEXT })));
    await tab.click("drafts/two.yaml");
    await tab.until(({ work }) => work.snapshot.value?.casePath === "two.yaml");
    for (const [from, name] of [
      ["a Mac", "Gr\xc3\xb6\xc3\x9fe.yaml"],
      ["Windows", "Gr\x94\xe1e.yaml"],
    ]) {
      const standIn = "#".repeat(name.length);
      await tab.openFile(written("names.zip", storedZip({ [standIn]: TEXT }, standIn, name)));
      assert.equal(await tab.run(({ work }) => work.snapshot.value.casePath), "Größe.yaml", from);
    }

    await tab.show("#start");
    await tab.run(async (_, text) => {
      await new Promise((resume) => setTimeout(resume, 200));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.yaml"));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    }, TEXT);
    await tab.until(({ work }) => work.snapshot.value?.casePath === "dropped.yaml");
    if (browser !== "chromium") return; // Firefox's driver cannot choose a folder.
    await tab.show("#start");
    await (await tab.page.waitForSelector("#open-folder")).uploadFile(CASES);
    await tab.click("cases/first-case.yaml");
    await tab.until(({ work }) => work.snapshot.value?.files.has("fog-bell/hut.svg"));
  });

  test("a browser that is too old says so", async () => {
    const prepare = () => delete window.DecompressionStream;
    const tab = await open({ prepare, shows: ".unstarted" });
    await tab.page.waitForFunction(() => document.body.innerText.includes("browser is too old"));
  });
});
