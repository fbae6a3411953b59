// Testers, co-authors and translators: all that the page makes is what the command line makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, beforeEach, describe, test } from "node:test";
import { unzipSync } from "fflate";
import { PYTHON, ROOT } from "../tools/cache.js";
import { BROWSERS, Tab, eventually, launch, scratch } from "./driver.js";
import { CASES, commandLine } from "./native.js";

const CASE = "first-case.yaml";
const GERMAN = "first-case.de.po";
const LOGS = "first-case-playtests";
const PLACE = ["stories", 0, "where"];
const PLAYERS = `
import sys
from pathlib import Path
from random import Random
from bench.players import cold_read, log_of, simulated_game
from undo_author import load
from undo_author.game.logs.code import to_code
from undo_author.game.logs.log import Remark, to_file

folder = Path(sys.argv[1])
case = load("cases/${CASE}")
game = simulated_game(case, Random(3), prepared=1)._replace(players=("Ann",))
said = {fate.story: Remark(why="<b>Warm</b> socks") for fate in game.state.fates}
(folder / "ann.json").write_bytes(to_file(log_of(game).model_copy(update={"remarks": said})))
(folder / "thanks.txt").write_text("Thank you!")
print(*(f"Zoe: {to_code(cold_read(case, lambda s: case.best_labels(s)[0]))}" for _ in "abc"))
`;

const read = (...steps) => fs.readFileSync(path.join(...steps));
const rewrite = (file, old, now) => {
  assert.ok(String(read(file)).includes(old), old);
  fs.writeFileSync(file, String(read(file)).replace(old, now));
};
const sameBytes = (made, wanted, what) => assert.ok(Buffer.from(made).equals(wanted), what);
const undated = (po) => String(po).replace(/PO-Revision-Date: .*/, "");

/** A folder with the example in it. */
function copyOfCase() {
  const folder = scratch();
  for (const name of [CASE, GERMAN, "fog-bell"]) {
    fs.cpSync(path.join(CASES, name), path.join(folder, name), { recursive: true });
  }
  return folder;
}

/** Both browsers are held against one run of each command. */
function once(work) {
  let result;
  return () => (result ??= work());
}

const PAGES = [
  ["Download the game", "", "first-case-game.html", []],
  ["Download the cold read", "", "first-case-cold-read.html", ["--cold-read"]],
  ["Download the game", "de", "first-case-game-de.html", ["--language", "de"]],
];
const pages = once(() => {
  const folder = copyOfCase();
  for (const [, , name, flags] of PAGES) commandLine(folder, "share", CASE, "-o", name, ...flags);
  return folder;
});

const sheets = once(() => {
  const folder = copyOfCase();
  commandLine(folder, "export", CASE, "-o", "first-case.xlsx");
  commandLine(folder, "export", CASE, "-o", "first-case-sheets/", "--scenes");
  commandLine(folder, "import", "first-case.xlsx", "-o", "new.yaml");
  return folder;
});

/** A co-author's CSV files, and the case that comes of them where each side wins one conflict. */
const merged = once(() => {
  const folder = copyOfCase();
  fs.cpSync(path.join(sheets(), "first-case-sheets"), path.join(folder, "s"), { recursive: true });
  const [theirs, ours] = [path.join(folder, "s", "stories.csv"), path.join(folder, CASE)];
  rewrite(theirs, "for nine nights", "for ten nights");
  rewrite(theirs, "The post office in the valley", "The post office by the river");
  rewrite(theirs, "Hide the flask.", "Drink the flask.");
  rewrite(ours, "for nine nights", "for three nights");
  rewrite(ours, "The post office in the valley", "The new post office");
  const meanwhile = [...read(ours)];
  const choices = ["--choose", "story:1/text=sheets", "--choose", "story:2/where=case"];
  commandLine(folder, "import", "s", "--into", CASE, "--prose", ...choices);
  return { folder, meanwhile };
});

const returned = once(() => {
  const folder = scratch();
  const chat = String(execFileSync(PYTHON, ["-c", PLAYERS, folder], { cwd: ROOT }));
  return { folder, chat };
});

const updated = once(() => {
  const folder = copyOfCase();
  rewrite(path.join(folder, CASE), "The hut on the Grauna Pass", "The old hut");
  commandLine(folder, "translate", CASE, "--to", "de,fr");
  return folder;
});

for (const name of BROWSERS) {
  describe(name, () => {
    let browser, tab;
    before(async () => {
      browser = await launch(name);
      tab = await Tab.open(browser);
      await tab.openExample("The Fog Bell");
    });
    beforeEach(async () => {
      await tab.run(async ({ work }) => {
        for (await work.settled(); work.undoLabel.value;) await work.undo();
      });
      await tab.settled();
    });
    after(async () => {
      await browser.close();
      assert.deepEqual(tab.faults, []);
    });

    const go = (hash) => tab.run((_, address) => void (location.hash = address), hash);
    const give = async (input, ...files) =>
      (await tab.page.waitForSelector(input)).uploadFile(...files);
    const downloadBy = (button) => tab.download(() => tab.click(button));
    const paths = () => tab.run(({ work }) => [...work.snapshot.value.files.keys()]);
    const setPlace = (value) =>
      tab.run(({ work }, at, text) => (work.type(at, text), work.settled()), PLACE, value);

    async function isAccessible() {
      if (name !== "chromium") return;
      await tab.settled({ odds: true });
      await tab.until(() => !document.querySelector(".stale"));
      await tab.run(() => document.getAnimations().forEach((motion) => motion.finish()));
      assert.deepEqual(await tab.accessibilityFaults(), []);
    }

    async function game() {
      const element = await tab.page.waitForSelector("iframe");
      const frame = await eventually(() => element.contentFrame());
      await frame.waitForSelector("#page button");
      return frame;
    }

    test("the game is played in a sandbox, leads to a card's text, and goes on after it", async () => {
      await go("#test");
      let frame = await game();
      const shown = await tab.page.$eval("iframe", (element) => element.srcdoc);
      assert.ok(shown.startsWith(String(read(pages(), "first-case-game.html"))));
      assert.equal(await frame.evaluate("origin"), "null");
      const steps = [".anew button", "main > .actions button:last-child", "main > .actions button"];
      steps.push(".row button", "dialog .primary", "li:nth-child(2) > .option", "dialog .primary");
      for (const step of steps) await frame.$eval(step, (button) => button.click());
      await tab.click("Fate 1B");
      await tab.until(() => document.activeElement.textContent.startsWith("Behind two stone"));
      await tab.page.keyboard.type("Hush. ");
      await tab.settled();
      await go("#test");
      frame = await game();
      await eventually(() => frame.evaluate("/Hush. Behind two/.test(document.body.innerText)"));
      await isAccessible();
    });

    test("the pages for testers are those of share", async () => {
      await go("#test/testers");
      for (const [button, language, file] of PAGES) {
        await (await tab.page.waitForSelector(".testers select")).select(language);
        const made = await downloadBy(button);
        assert.equal(made.name, file);
        sameBytes(made.bytes, read(pages(), file), file);
      }
      await setPlace("The old hut");
      await tab.click("Download the game");
      await tab.click("Go to the translation");
      await tab.until(() => document.activeElement.textContent === "Die Hütte am Graunapass");
    });

    test("what came back is kept for playtests to read, and shows where it matters", async () => {
      const { folder, chat } = returned();
      await go("#test/testers");
      await give("#choose-logs", path.join(folder, "ann.json"), path.join(folder, "thanks.txt"));
      await tab.untilText("thanks.txt holds no saved game");
      await tab.page.$eval(
        "#pasted",
        (field, text) => Object.assign(field, { value: text }).dispatchEvent(new Event("input")),
        chat,
      );
      await tab.click("Add the pasted text");
      await tab.untilText("So far: 1 game and 3 cold reads");
      await isAccessible();

      const home = scratch();
      await go("#start");
      for (const [file, bytes] of Object.entries(
        unzipSync((await downloadBy("Download as")).bytes),
      )) {
        fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
        fs.writeFileSync(path.join(home, file), bytes);
      }
      assert.deepEqual(fs.readdirSync(path.join(home, LOGS)), ["ann.json", "pasted.txt"]);
      sameBytes(read(home, LOGS, "ann.json"), read(folder, "ann.json"));
      const onOneLine = (text) => text.split(/\s+/).join(" ");
      const score = onOneLine(commandLine(home, "score", CASE, "--playtests", LOGS, "--brief"));
      await go("#odds");
      await tab.untilText("What the playtests showed");
      const verdict = await tab.page.$eval(".odds .verdict p", (p) => p.textContent);
      assert.match(verdict, /^Not fair yet: the case gives itself away/);
      assert.ok(score.includes(verdict), verdict);

      const skill = /skill: (\{.*\})/.exec(commandLine(home, "playtests", CASE, LOGS))[1];
      await tab.click("Use this skill");
      await tab.untilText("The odds use this skill");
      const taken = await tab.run(({ work }) => work.view.answer.value.values.skill);
      assert.equal(JSON.stringify(taken).replaceAll('"', ""), skill.replaceAll(" ", ""));

      const [story] = Object.keys(JSON.parse(read(folder, "ann.json")).remarks);
      await go(`#scene/${story}`);
      await tab.untilText(`Story ${story} gives itself away.`);
      await tab.untilText("“<b>Warm</b> socks”");
    });

    test("the sheets are those of export", async () => {
      await go("#finish/sheets");
      const book = await downloadBy("Download a workbook");
      sameBytes(book.bytes, read(sheets(), book.name), book.name);
      await tab.clickOn(".layouts label:last-child");
      const tables = Object.entries(unzipSync((await downloadBy("Download CSV")).bytes));
      assert.equal(tables.length, fs.readdirSync(path.join(sheets(), "first-case-sheets")).length);
      for (const [file, bytes] of tables) sameBytes(bytes, read(sheets(), file), file);
    });

    test("a merge is shown first, each conflict is settled by itself, and it is import's", async () => {
      const { folder, meanwhile } = merged();
      await tab.run(
        ({ work }, file, bytes) => work.putFiles([[file, new Uint8Array(bytes)]], "an edit"),
        CASE,
        meanwhile,
      );
      await go("#finish/sheets");
      const tables = fs.readdirSync(path.join(folder, "s"));
      await give("#choose-sheets", ...tables.map((file) => path.join(folder, "s", file)));
      await tab.untilText("2 conflicts to settle");
      const marked = await tab.page.$$eval(".conflict mark", (all) =>
        all.map((m) => m.textContent),
      );
      assert.deepEqual(marked.slice(0, 2), ["three", "ten"]);
      await tab.page.waitForSelector(".comparison ins");
      await isAccessible();
      await tab.clickOn(".conflict:nth-of-type(1) .versions-of label:last-child");
      await tab.untilText("1 conflict to settle");
      await tab.clickOn(".conflict:nth-of-type(2) .versions-of label:first-child");
      await tab.untilText("Nothing is changed until you keep it");
      sameBytes(await tab.file(), Buffer.from(meanwhile), "before it is kept");
      await tab.click("Keep the merge");
      await tab.untilText("is merged");
      assert.match(
        String(await tab.file()),
        /ten nights[^]*The new post office[^]*Drink the flask/,
      );
      for (const file of [CASE, GERMAN]) sameBytes(await tab.file(file), read(folder, file), file);
    });

    test("a translation is translate's file, and typing changes only its own entry", async () => {
      await setPlace("The old hut");
      await tab.click("1 warning");
      await tab.click("Open the German translation");
      await tab.click("1 warning");
      await tab.untilText("It was translated from: The hut on the Grauna Pass");
      const sent = await downloadBy("Download for a translator");
      sameBytes(sent.bytes, read(updated(), GERMAN), sent.name);

      await tab.click("Next text to do");
      await tab.until(() => document.activeElement.textContent === "Die Hütte am Graunapass");
      await tab.press("a", "Control");
      await tab.page.keyboard.type("Die alte Hütte");
      await tab.untilText("58 of 58 texts done");
      await tab.settled();
      const entries = (po) => String(po).split("\n\n");
      const changed = entries(await tab.file(GERMAN)).filter(
        (e) => !entries(sent.bytes).includes(e),
      );
      assert.equal(changed.length, 1);
      assert.match(
        changed[0],
        /\.\nmsgctxt "story:1\/where"\nmsgid "The old hut"\nmsgstr "Die alte Hütte"$/,
      );
      assert.match(
        await tab.page.$eval(".original mark", (m) => m.textContent),
        /^the wind nudges/,
      );
      await tab.page.waitForSelector(".printed img");
      await isAccessible();
      await tab.press("z", "Control");
      await tab.until(() => document.activeElement.textContent === "Die Hütte am Graunapass");

      await tab.click("Add a language");
      await (await tab.page.waitForSelector("dialog select")).select("fr");
      await tab.click("Begin");
      await eventually(async () => (await paths()).includes("first-case.fr.po"));
      const french = await tab.file("first-case.fr.po");
      assert.equal(undated(french), undated(read(updated(), "first-case.fr.po")));

      await give("#choose-translation", path.join(CASES, GERMAN));
      await tab.untilText("has 57 of 58 texts translated");
      sameBytes(await tab.file(GERMAN), read(CASES, GERMAN), "the translator's file");
    });

    test("a case from sheets is import's, also by way of opening them", async () => {
      await tab.choose(path.join(sheets(), "first-case.xlsx"));
      const before = await tab.run(({ work }) => work.openings.value);
      await tab.click("Open it as a case");
      await tab.until(({ work }, old) => work.openings.value > old && work.isOpen.value, before);
      assert.deepEqual(await paths(), [CASE]);
      sameBytes(await tab.file(), read(sheets(), "new.yaml"));
    });
  });
}
