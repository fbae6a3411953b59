// The look, paper and versions. Each file that the page makes is held against the command line's.
// The tests of one browser build on each other, as a writer's steps do.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { PYTHON, ROOT } from "../tools/cache.js";
import { BROWSERS, Tab, eventually, launch, scratch } from "./driver.js";
import { commandLine } from "./native.js";

function helper(cwd, ...given) {
  const options = { cwd, env: { ...process.env, PYTHONPATH: ROOT }, stdio: "pipe" };
  const script = path.join(import.meta.dirname, "finish.py");
  return JSON.parse(String(execFileSync(PYTHON, [script, ...given], options)) || "null");
}

function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

function inNewFolder(files) {
  const folder = scratch();
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

const unpacked = ({ name, bytes }) =>
  name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes };

function assertSame(ours, theirs) {
  assert.deepEqual(Object.keys(ours).toSorted(), Object.keys(theirs).toSorted());
  for (const name in ours)
    assert.ok(Buffer.from(ours[name]).equals(theirs[name]), `${name} differs`);
}

const given = scratch();
const GIVEN = (name) => path.join(given, name);
helper(given, "write");
const BELL = filesIn(GIVEN("bell"));
fs.writeFileSync(GIVEN("bell.zip"), zipSync(BELL));

const answers = new Map();

/** The files that each command writes for this case. The second browser gets the same answers. */
function commandsGive(files, commands) {
  const key = JSON.stringify([String(Buffer.from(files["bell.yaml"])), commands]);
  if (!answers.has(key)) {
    const [folder, outputs] = [inNewFolder(files), commands.map(scratch)];
    const lines = commands.map((line, at) => line.replace("-o ", `bell.yaml -o ${outputs[at]}/`));
    assert.deepEqual(
      helper(folder, "run", JSON.stringify(lines)),
      commands.map(() => 0),
    );
    answers.set(key, outputs.map(filesIn));
  }
  return answers.get(key);
}

for (const name of BROWSERS) {
  describe(name, () => {
    let browser, tab;
    before(async () => {
      browser = await launch(name);
      tab = await Tab.open(browser);
    });
    after(async () => {
      await browser.close();
      assert.deepEqual(tab.faults, []);
    });

    const at = (keyPath) => `[data-path='${JSON.stringify(keyPath)}']`;
    const caseFiles = async () =>
      unpacked(await tab.download(() => tab.run(({ work }) => work.downloadCase())));
    const untilFile = (pattern) =>
      eventually(
        async () => (await tab.settled(), pattern.test(String(await tab.file()))),
        pattern,
      );
    const give = async (selector, file) =>
      (await tab.page.waitForSelector(`${selector} input[type=file]`)).uploadFile(GIVEN(file));
    const isAccessible = async () => assert.deepEqual(await tab.accessibilityFaults(), []);

    /** Clicks the control whose label begins with these words, or gives it a value. */
    async function choose(words, value = null, within = "main") {
      const find = (_, start, wanted, scope) => {
        const labels = [...document.querySelectorAll(`${scope} label`)];
        const control = labels.find((each) => each.textContent.trim().startsWith(start))?.control;
        if (!control || wanted === null) return (control?.click(), Boolean(control));
        control.value = wanted;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type));
        return true;
      };
      await tab.until(find, words, value, within);
    }

    /** Each step is a command, the button that stands for it, and the choices to make before. */
    async function assertLikeCommands(...steps) {
      const theirs = commandsGive(
        await caseFiles(),
        steps.map(([command]) => command),
      );
      for (const [step, [, button, choices]] of steps.entries()) {
        await choices?.();
        assertSame(unpacked(await tab.download(() => tab.click(button))), theirs[step]);
      }
    }

    test("a case with pictures, a translation and logs comes back as it went in", async () => {
      assert.ok(BELL["bell-playtests/ann.json"]);
      if (name === "firefox") await tab.openFile(GIVEN("bell.zip"));
      else {
        await (await tab.page.$("#open-folder")).uploadFile(GIVEN("bell"));
        await tab.until(({ work }) => work.isOpen.value);
      }
      assertSame(await caseFiles(), BELL);
    });

    test("the cards change as the look is chosen, and `check` finds the case whole", async () => {
      await tab.show("#finish/look");
      const back = await tab.page.waitForSelector("img[alt='Clue 1, back']");
      await tab.page.select(`${at(["deck", "sizes", "small"])} select`, "poker");
      await tab.page.$eval(`${at(["deck", "colours", "clues"])} input`, (input) => {
        input.value = "#aa3300";
        input.dispatchEvent(new Event("input"));
      });
      await give(at(["deck", "fonts", "headings"]), "Serif.otf");
      await untilFile(/fonts\/Serif\.otf/);
      const look = (image) => {
        const context = new OffscreenCanvas(1, 9).getContext("2d");
        context.drawImage(image, 0, -90);
        return `${image.naturalWidth}: ${context.getImageData(0, 0, 1, 1).data}`;
      };
      await eventually(async () => /^225: 1[67]\d,[56]\d,/.test(await back.evaluate(look)));
      await isAccessible();
      const files = await caseFiles();
      assertSame(
        { ...files, "bell.yaml": BELL["bell.yaml"] },
        { ...BELL, "fonts/Serif.otf": fs.readFileSync(GIVEN("Serif.otf")) },
      );
      assert.match(commandLine(inNewFolder(files), "check", "--strict"), /all is well/);
    });

    test("the deck is that of `print`, with each of its choices", async () => {
      await tab.show("#finish/paper");
      const only = "--only 4,3B";
      await assertLikeCommands(
        ["print -o bell-deck.pdf", "Deck as PDF"],
        [
          `print -o bell-reprint.pdf ${only} --paper letter --offset 1.5,-2 --bleed 3`,
          "Deck as PDF",
          async () => {
            await choose("Only some");
            for (const card of ["Story 4", "Fate 3B"]) await tab.clickOn(`[aria-label='${card}']`);
            await choose("Paper", "letter");
            await choose("Colour runs", "3");
            await choose("Move the backs right", "1.5");
            await choose("Move the backs down", "-2");
          },
        ],
        [
          `print -o bell-de-reprint.pdf ${only} --paper letter --fold --bleed 3 --low-ink --language de`,
          "Deck as PDF",
          async () => {
            await choose("At home, on one side");
            await choose("Save ink");
            await choose("Language", "de");
          },
        ],
        [
          `print -o bell-reprint.pdf ${only} --single --back-first --by-size`,
          "Deck as PDF",
          async () => {
            await choose("Language", "");
            for (const words of [
              "Save ink",
              "At a print shop, from a PDF",
              "Each back",
              "A file for",
            ])
              await choose(words);
          },
        ],
        [
          `print -o bell-reprint ${only} --png`,
          "Deck as images",
          () => choose("At a print shop, from an image"),
        ],
      );
      await isAccessible();
      await choose("Paper", "a4");
      await choose("At a print shop, from a PDF");
      for (const words of ["Each back", "A file for"]) await choose(words);
    });

    test("the report and the manuscript are those of `report`", async () => {
      const [report, manuscript] = ["[aria-label='The report']", "[aria-label='The manuscript']"];
      const games = "--playtests bell-playtests";
      await assertLikeCommands(
        [`report -o bell-report.pdf ${games}`, "Report as PDF"],
        [
          `report -o bell-report.html ${games} --notes`,
          "Report as web page",
          () => choose("As", "html", report).then(() => choose("With your notes", null, report)),
        ],
        [
          "report -o bell-summary.md --spoiler-free",
          "Report as Markdown",
          () => choose("As", "md", report).then(() => choose("Without spoilers")),
        ],
        ["report -o bell-manuscript.pdf --manuscript", "Manuscript as PDF"],
        [
          "report -o bell-de-manuscript.html --manuscript --language de",
          "Manuscript as web page",
          () => choose("As", "html", manuscript).then(() => choose("Language", "de")),
        ],
      );
      await choose("Language", "");
    });

    test("a text that is too long leads to its field, and a reprint has what changed", async () => {
      const clue = ["clues", 1, "text"];
      await tab.run(({ work }, where) => work.type(where, "Far too long. ".repeat(120)), clue);
      await choose("Only those that have changed");
      await tab.untilText("To print again: clue 2.");
      await tab.click("Deck as PDF");
      await tab.click("Clue 2 is");
      await tab.until((_, field) => Boolean(document.activeElement.closest(field)), at(clue));
      await tab.show("#finish/paper");
      await tab.run(({ work }, where) => {
        work.type(where, "Cold plum tea: চা.");
        work.type(["fates", 0, "points"], -2);
      }, clue);
      await tab.untilText("To print again: clue 2, fate 1A.");
      await give(".for-all", "Bengali.otf");
      await tab.untilText("Bengali.otf");
      const command = `print -o bell-reprint.pdf --single --only clue:2,1A --font ${GIVEN("Bengali.otf")}`;
      await assertLikeCommands([command, "Deck as PDF"]);
      await tab.untilText("No card has to be printed again.");
    });

    test("two versions show the words and the figures of `diff`, and one comes back", async () => {
      await tab.show("#finish/versions");
      await tab.page.type("#version-name", "Shorter\n");
      await tab.untilText("No difference");
      const first = await tab.run(({ work }) => work.listVersions().at(-1).id);
      await choose("From", first);
      await tab.untilText("What has changed");
      const texts = (selector) => tab.page.$$eval(selector, (all) => all.map((e) => e.textContent));
      assert.match((await texts("ins")).join("|"), /চা.*\|-2$/);
      await isAccessible();
      const [cells, newer] = [await texts(".comparison td"), await tab.file()];
      await tab.clickOn(".versions li:last-child button");
      await untilFile(/^[^চ]*$/);
      const folder = inNewFolder({ ...(await caseFiles()), "newer.yaml": newer });
      const said = commandLine(folder, "diff", "bell.yaml", "newer.yaml").replaceAll(/\s+/g, " ");
      assert.ok(cells.length >= 8 && said.trim().endsWith(cells.join(" ")), said);
    });

    test("writing goes on while a deck is made, and the deck can be stopped", async () => {
      await tab.show("#finish/paper");
      await choose("At a print shop, from an image");
      await choose("All of them");
      await tab.click("Deck as images");
      await tab.untilText("Drawing the cards…");
      await tab.show("#board/box");
      await tab.type(["title"], "s");
      await untilFile(/title: The Fog Bells/);
      await tab.click("Making the deck…");
      await tab.click("Stop");
      await tab.untilText("Deck as images");
      assert.equal(await tab.page.$("[aria-label='The deck'] .task p"), null);
    });

    test("a photo from a phone is kept upright, in true colours, smaller and bare", async () => {
      await tab.show("#finish/look");
      await give(at(["deck", "backs", "fates"]), "IMG 1.jpeg");
      await untilFile(/fates: pictures\/IMG-1\.jpg/);
      const folder = inNewFolder({ "kept.jpg": await tab.file("pictures/IMG-1.jpg") });
      const green = [false, true, false];
      assert.deepEqual(helper(folder, "photo", "kept.jpg"), {
        size: [1152, 1536],
        top: green,
        notes: 0,
      });
    });

    test("every card of the deck is shown, and leads to its text", async () => {
      await tab.show("#finish/cards");
      await tab.untilText("31 cards");
      await isAccessible();
      await tab.click("Fate 2B");
      await tab.until(
        (_, field) => Boolean(document.activeElement.closest(field)),
        at(["fates", 4, "text"]),
      );
    });
  });
}
