// Writing a case with the keyboard and the mouse: prose, facts, the board, people and the odds.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, beforeEach, describe, test } from "node:test";
import { BROWSERS, Tab, eventually, launch, scratch } from "./driver.js";

const CELLAR = `title: The Cellar
time_cards: 2
magnifiers: 1
people:
  Ada: {born: 1861}
stories:
  - number: 1
    when: 3 May 1888
    text: Ada buys a lamp.
    needs: cracked
    clue:
      text: The tank has a long crack.
      reveals:
        cracked: a long crack
    options:
      A: {text: Hide her purse., fate: +2}
      B: {text: Lower the price., fate: -1}
      C: {text: Do nothing., fate: 0}
  - number: 2
    text: Ada goes down the stairs.
    clue: The steps are slick.
    options:
      A: {text: Lock the door., fate: -2}
      B: {text: Open the shutter., fate: +1}
      C: {text: Stay away., fate: 0}
  - {number: 3, death: true, text: The cellar burns., clue: Glass lies everywhere.}
  - {number: 4, decision: false, text: They sift the ashes., clue: Nothing was stolen.}
facts:
  cracked: The lamp will leak.
endings:
  - {max: 1, text: Ada dies.}
  - {min: 2, saved: true, text: Ada lives.}
instructions:
  - text: Turn up story 3.
`;
const SCENE = ["stories", 0, "text"];
const CLUE = ["clues", 0, "text"];
const FROM_WORD = `<html><head><style>p.MsoNormal {margin: 0}</style></head><body>
<p class=MsoNormal><span style='font-family:Arial;color:red'>It is <b>very</b> <i>old</i>
<u>indeed</u>:<o:p></o:p></span></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·<span>
&nbsp;&nbsp;</span></span>brass</p>
<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·<span>
&nbsp;&nbsp;</span></span>dented</p></body></html>`;

for (const name of BROWSERS) {
  describe(name, () => {
    const file = path.join(scratch(), "cellar.yaml");
    let browser, tab;
    before(async () => {
      fs.writeFileSync(file, CELLAR);
      browser = await launch(name);
      tab = await Tab.open(browser);
      await tab.openFile(file);
    });
    // Each test starts from the same case, which also shows that undo takes every step back.
    beforeEach(async () => {
      await tab.run(async ({ work }) => {
        for (await work.settled(); work.undoLabel.value;) await work.undo();
      });
      assert.equal(await text(), CELLAR);
      await tab.show("#scene/1");
    });
    after(async () => {
      await browser.close();
      assert.deepEqual(tab.faults, []);
    });

    const text = async () => (await tab.settled(), String(await tab.file()));
    const untilFile = (pattern) => eventually(async () => pattern.test(await text()), pattern);
    const keys = (typed) => tab.page.keyboard.type(typed);
    const shownIn = async (keyPath) => (await tab.field(keyPath)).evaluate((e) => e.innerText);
    const inDialog = () => tab.page.waitForSelector("dialog[open]");

    /** Selects as a mouse would. The words must lie within one style. */
    async function select(keyPath, words) {
      const field = await tab.field(keyPath);
      await field.click();
      await field.evaluate((editor, wanted) => {
        const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
        while (!walker.nextNode().data.includes(wanted));
        const [node, start] = [walker.currentNode, walker.currentNode.data.indexOf(wanted)];
        getSelection().setBaseAndExtent(node, start, node, start + wanted.length);
      }, words);
      await tab.page.waitForSelector(".toolbar");
    }

    test("bold, paragraphs and lists need no markup, and the cursor stays where it is", async () => {
      await select(SCENE, "lamp");
      await tab.press("b", "Control");
      await tab.type(SCENE, " It is ");
      await tab.settled(); // The core drops the space at the end, and the editor must keep it.
      await keys("*old*:\n- brass\ndented\n\nÉté.");
      await untilFile(/Été/);
      const runs = await tab.run(({ work }) => work.view.answer.value.values.stories[0].text);
      assert.deepEqual(
        runs.paragraphs.map((each) => each.map((run) => (run.bold ? `<${run.text}>` : run.text))),
        [["Ada buys a ", "<lamp>", ". It is *old*:"], ["- brass\n- dented"], ["Été."]],
      );
      await tab.press("z", "Control");
      await eventually(async () => !(await shownIn(SCENE)).includes("Été"));
    });

    test("text from Word keeps its emphasis and its list, and nothing else", async () => {
      await (await tab.field(SCENE)).focus();
      await tab.press("a", "Control");
      await tab.page.evaluate((html) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/html", html);
        const event = new Event("paste", { bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
      }, FROM_WORD);
      await untilFile(/It is \*\*very\*\* \*old\* indeed:\n\n +• brass\n +• dented\n +needs/);
    });

    if (name === "chromium") {
      test("an input method is not disturbed when the core answers", async () => {
        await tab.type(SCENE, " ");
        const session = await tab.page.createCDPSession();
        const compose = (typed) =>
          session.send("Input.imeSetComposition", {
            text: typed,
            selectionStart: typed.length,
            selectionEnd: typed.length,
          });
        await compose("か");
        await tab.settled();
        await compose("かじ");
        await session.send("Input.insertText", { text: "火事" });
        await untilFile(/text: Ada buys a lamp. 火事\n/);
      });
    }

    test("selected words make a fact, which a condition then takes by its sentence", async () => {
      await select(SCENE, "uys a lam");
      await tab.click("This tells players…");
      await inDialog();
      await keys("The lamp is new.\n");
      await untilFile(/the-lamp-new: buys a lamp[^]*the-lamp-new: The lamp is new\./);
      assert.equal(await tab.page.$eval("mark.evidence", (e) => e.textContent), "buys a lamp");
      await tab.click("or…");
      await inDialog();
      await keys("new\n");
      await untilFile(/needs:\s+\{?any: \[cracked, the-lamp-new\]/);
    });

    test("after a rewrite inside the marked words, the page asks about them", async () => {
      await select(CLUE, "long crack");
      await keys("split seam");
      await tab.untilText("Do these words still tell it?");
      await tab.settled();
      assert.equal(await tab.page.$eval(".question q", (e) => e.textContent), "a split seam");
      await tab.click("Yes, they do");
      await untilFile(/cracked: a split seam\n/);
      await select(CLUE, "split");
      await keys("sound");
      await tab.click("No, this card no longer tells it");
      await tab.untilText("1 error");
      assert.doesNotMatch(await text(), /reveals/);
    });

    test("a refused value stays on screen, with the reason", async () => {
      await tab.type(["fates", 0, "points"], "many", { replace: true });
      await tab.untilText("“Points” takes a whole number");
      await (await tab.field(SCENE)).focus();
      assert.equal(
        await (await tab.field(["fates", 0, "points"])).evaluate((e) => e.value),
        "many",
      );
      await tab.type(["fates", 0, "points"], "3", { replace: true });
      await untilFile(/fate: \+3\}/);
    });

    test("undo shows the place of the typing, however soon the writer had left it", async () => {
      await tab.run(({ work }, at) => {
        work.type(at, "Ada sells a lamp.");
        location.hash = "#scene/3";
      }, SCENE);
      await untilFile(/Ada sells/);
      await tab.click("Undo");
      await tab.until(() => location.hash === "#scene/1");
    });

    test("a lowest score that was refused is taken once the highest makes room", async () => {
      await tab.show("#board/endings");
      await tab.type(["endings", 0, "min"], "3");
      await tab.untilText("cannot be above");
      await tab.type(["endings", 0, "max"], "4", { replace: true });
      await untilFile(/min: 3/);
      assert.equal(await tab.page.$(".refusal"), null);
    });

    test("a story is moved by keys and by dragging, and takes the prose along", async () => {
      await tab.show("#board");
      await tab.page.focus('[data-number="3"] a');
      await tab.press("ArrowLeft", "Alt");
      await tab.press("ArrowLeft", "Alt");
      await untilFile(/number: 1, death: true[^]*Turn up story 1\./);
      await tab.untilText("Rewritten along with it");
      await tab.run(async () => {
        const dataTransfer = new DataTransfer();
        for (const [type, number] of [
          ["dragstart", 1],
          ["dragover", 4],
          ["drop", 4],
        ]) {
          const event = new DragEvent(type, { bubbles: true, cancelable: true, dataTransfer });
          document.querySelector(`[data-number="${number}"]`).dispatchEvent(event);
          await new Promise((drawn) => setTimeout(drawn, 50));
        }
      });
      await untilFile(/number: 4, death: true[^]*Turn up story 4\./);
    });

    test("removing says what will break, and can be called off", async () => {
      await tab.show("#facts/1");
      await tab.click("Remove this fact");
      await inDialog();
      await tab.untilText("Story 1 needs it");
      assert.deepEqual(await tab.accessibilityFaults(), []);
      await tab.click("Keep it");
      assert.equal(await text(), CELLAR);
      await tab.click("Remove this fact");
      await inDialog();
      await tab.click("Remove");
      await eventually(async () => !(await text()).includes("cracked"));
    });

    test("an option gets another label, and keeps its fate", async () => {
      await tab.clickOn("[aria-label='Option 1A'] summary");
      await tab.click("Another label");
      await inDialog();
      await keys("left\n");
      await eventually(async () => (await text()) === CELLAR.replace("A: {", "LEFT: {"));
      await tab.page.waitForSelector("[aria-label='Option 1LEFT'] .fate-form");
    });

    test("a person has an age in the margin, and is renamed in all prose", async () => {
      await tab.untilText("Ada, 26–27");
      await tab.show("#people");
      await tab.click("Rename");
      await inDialog();
      await tab.press("a", "Control");
      await keys("Eve\n");
      await eventually(async () => (await text()) === CELLAR.replaceAll("Ada", "Eve"));
      await tab.click("Add a person");
      await inDialog();
      await keys("Bo\n");
      await tab.until(() => document.querySelector(".person h2").textContent === "Bo");
    });

    test("find leads to the words, and replace changes them everywhere", async () => {
      await (await tab.field(SCENE)).focus();
      await tab.press("f", "Control");
      await tab.page.waitForSelector(".find input:focus");
      await keys("crack");
      await tab.press("Tab");
      await keys("split");
      await tab.click("Clue 1 The tank");
      await tab.until(() => String(getSelection()) === "crack");
      await tab.click("Replace all");
      await untilFile(/has a long split\.\n +reveals:\n +cracked: a long split\n/);
      await tab.click("Find");
    });

    test("a dropped picture goes onto the card, and a long text gets a warning", async () => {
      await (await tab.field(SCENE)).focus();
      await tab.page.waitForSelector(".printed img");
      await tab.run(() => {
        const svg =
          '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="2"/></svg>';
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([svg], "Old lamp.svg"));
        const event = new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer });
        document.querySelector(".printed").dispatchEvent(event);
      });
      await untilFile(/image: pictures\/Old-lamp\.svg/);
      await tab.run(({ work }, at) => work.type(at, "The lamp is old. ".repeat(400)), SCENE);
      await tab.page.waitForSelector(".printed .finding.warning");
    });

    test("other stocks are tried without being kept, and then kept", async () => {
      await tab.show("#odds");
      await (await tab.page.waitForSelector(".stocks input")).focus();
      await tab.press("ArrowUp");
      await tab.page.waitForSelector(".trial .tiles");
      assert.equal(await text(), CELLAR);
      await tab.click("Keep these");
      await untilFile(/time_cards: 3\n/);
    });
  });
}
