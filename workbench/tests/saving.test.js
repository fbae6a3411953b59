// Saving to a file or a folder. No test can work the browser's pickers, so these answer with real
// handles to the site's private file system.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { eventually, inBrowsers, serveSite, sleep } from "./driver.js";
import { CASES } from "./native.js";

const TEXT = fs.readFileSync(path.join(CASES, "first-case.yaml"), "utf8").replaceAll("\n", "\r\n");
const titled = (title) => TEXT.replace("title: The Fog Bell", `title: ${title}`);

function prepare() {
  const top = () => navigator.storage.getDirectory();
  window.showDirectoryPicker = async () =>
    (await top()).getDirectoryHandle(window.folder, { create: true });
  const fileAt = async (name, create) => {
    const steps = name.split("/");
    let folder = await window.showDirectoryPicker();
    for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step);
    return folder.getFileHandle(steps.at(-1), { create });
  };
  window.showOpenFilePicker = async () => [await fileAt("mill.yaml")];
  window.showSaveFilePicker = () => fileAt("chosen.yaml", true);
  window.read = async (name) => (await (await fileAt(name)).getFile()).text();
  window.write = async (name, text) => {
    const stream = await (await fileAt(name, true)).createWritable();
    await stream.write(text);
    await stream.close();
  };
}

const read = (tab, name) => tab.run((_, n) => window.read(n).catch(() => null), name);
const write = (tab, name, text) => tab.run((_, ...given) => window.write(...given), name, text);
const holds = (tab, name, text) =>
  eventually(async () => (await read(tab, name)) === text, `the new text in ${name}`);

let site;
before(async () => (site = await serveSite()));
after(() => site.close());

inBrowsers(
  (open) => {
    async function tabIn(folder, text) {
      const tab = await open({ address: site.address, prepare });
      await tab.run((_, name) => void (window.folder = name), folder);
      if (text) await write(tab, "mill.yaml", text);
      return tab;
    }

    test("a change is saved soon, and one made elsewhere is never overwritten unasked", async () => {
      const tab = await tabIn("conflicts", TEXT);
      await tab.click("Open a file");
      await tab.untilText("Saved in mill.yaml");
      await tab.retitle("One");
      await holds(tab, "mill.yaml", titled("One"));
      await tab.untilText("Saved in mill.yaml");

      await write(tab, "mill.yaml", titled("Theirs"));
      await tab.run(() => dispatchEvent(new Event("focus")));
      await tab.untilText("mill.yaml changed outside this page");
      assert.equal(String(await tab.file()), titled("Theirs"));

      await write(tab, "mill.yaml", titled("Theirs again"));
      await tab.retitle("Mine");
      await tab.untilText("Not saved: mill.yaml has other text");
      await tab.press("s", "Control");
      await sleep(700);
      assert.equal(await read(tab, "mill.yaml"), titled("Theirs again"));
      await tab.click("Keep mine");
      await holds(tab, "mill.yaml", titled("Mine"));
      const lost = await tab.run(async ({ work }) => {
        const { files } = await work.loadVersion(work.listVersions()[0].id);
        return new TextDecoder().decode(files.get("mill.yaml"));
      });
      assert.equal(lost, titled("Theirs again"));

      await write(tab, "mill.yaml", titled("Theirs at last"));
      await tab.retitle("Mine again");
      await tab.click("Take the file’s");
      await tab.untilText("Saved in mill.yaml");
      assert.equal(String(await tab.file()), titled("Theirs at last"));
      await tab.press("z", "Control");
      await holds(tab, "mill.yaml", titled("Mine again"));

      const second = await tabIn("conflicts");
      await second.click("Open a folder");
      await second.untilText("also open in another tab");
      await second.retitle("Second");
      await second.untilText("Not saved: also open in another tab");
      await second.settled();
      await sleep(700);
      assert.equal(await read(second, "mill.yaml"), titled("Mine again"));
      await second.click("Save from this tab");
      await holds(second, "mill.yaml", titled("Second"));
    });

    test("a case goes into a file, and into a folder once it has more files", async () => {
      const tab = await tabIn("growing");
      await tab.openExample("Osterwasser");
      await tab.press("s", "Control");
      await tab.untilText("Saved in chosen.yaml");
      assert.equal(await read(tab, "chosen.yaml"), String(await tab.file("chosen.yaml")));
      await tab.run(({ work }) => work.putFiles([["art/a.svg", Uint8Array.of(60, 62)]], "adding"));
      await tab.click("Choose a folder");
      await tab.untilText("Saved in the folder growing");
      assert.equal(await read(tab, "art/a.svg"), "<>");
      await tab.press("z", "Control");
      await holds(tab, "art/a.svg", null);
    });

    test("a refused permission and a failing disk are said, and saving goes on after", async () => {
      const tab = await tabIn("refusing", TEXT);
      await tab.click("Open a file");
      await tab.untilText("Saved in mill.yaml");
      await tab.run(() => {
        const { prototype } = FileSystemHandle;
        prototype.queryPermission = prototype.requestPermission = async () => window.answer;
        window.answer = "denied";
      });
      await tab.retitle("Waiting");
      await tab.click("Allow saving");
      await tab.untilText("The browser did not allow saving to mill.yaml.");
      await tab.run(() => {
        const { prototype } = FileSystemWritableFileStream;
        const { write: working } = prototype;
        prototype.write = () => {
          prototype.write = working;
          throw new DOMException("", "QuotaExceededError");
        };
        window.answer = "granted";
      });
      await tab.click("Allow saving");
      await tab.untilText("Not saved in mill.yaml. The disk is full.");
      assert.equal(await read(tab, "mill.yaml"), TEXT);
      await tab.click("Try again");
      await holds(tab, "mill.yaml", titled("Waiting"));
    });
  },
  ["chromium"],
);
