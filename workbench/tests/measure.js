// Times the built page in Chromium for bench/workbench.py, and prints the results as JSON.
// Usage: node measure.js start | typing CASE | memory CASE

import { execFileSync } from "node:child_process";
import { Tab, launch, sleep } from "./driver.js";

const TEXT = ["stories", 3, "text"];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page. `when` gives the seconds since navigation at which a condition is on screen. */
function addClock() {
  window.when = async (holds) => {
    while (!holds()) await new Promise((resume) => setTimeout(resume, 2));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() / 1000;
  };
  addEventListener("keydown", (event) => (window.lastKey = event.timeStamp / 1000), true);
}

/** Runs in the page, and opens The Second Cup as soon as it is offered. */
async function timeTheStart() {
  const example = () => document.querySelectorAll(".examples button")[1];
  const start = await window.when(example);
  example().click();
  const { findings, view } = window.undoAuthor.work;
  window.times = {
    start,
    findings: await window.when(() => findings.answer.value && view.answer.value),
  };
}

async function start() {
  const runs = [];
  while (runs.length < 5) {
    const browser = await launch();
    await sleep(1000); // The browser's own start is not ours.
    const tab = await Tab.open(browser, { prepare: `(${addClock})(); (${timeTheStart})()` });
    runs.push(await tab.until(() => window.times));
    await browser.close();
  }
  return { start: median(runs.map((r) => r.start)), findings: median(runs.map((r) => r.findings)) };
}

async function inScene(file, measure) {
  const browser = await launch();
  const tab = await Tab.open(browser, { prepare: addClock });
  await tab.openFile(file);
  await tab.show("#scene/4");
  await tab.type(TEXT, " So");
  await tab.run(({ work }) => work.ask("preview", { path: ["stories", 3] }).then(() => {}));
  await tab.settled({ odds: true });
  return measure(tab).finally(() => browser.close());
}

/** The median time from a keystroke until an answer is up to date on screen. */
async function afterKey(tab, answer, press, times) {
  const seconds = [];
  while (seconds.length < times) {
    await press(seconds.length);
    const wait = ({ work }, name) =>
      window.when(() => !work[name].stale.value).then((time) => time - window.lastKey);
    seconds.push(await tab.run(wait, answer));
    await tab.settled({ odds: true });
    await sleep(500);
  }
  return median(seconds);
}

/** The longest task on the page's thread, while words are typed and searches start between them. */
async function longestTask(tab) {
  await tab.page.tracing.start({ categories: ["-*", "disabled-by-default-devtools.timeline"] });
  for (let word = 0; word < 25; word++) {
    await tab.page.keyboard.type(" again", { delay: 60 });
    await sleep(150 * (word % 5));
  }
  const { traceEvents } = JSON.parse(Buffer.from(await tab.page.tracing.stop()));
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const isOnPage = (event) => threads.some((t) => t.pid === event.pid && t.tid === event.tid);
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && isOnPage(event));
  const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1e6;
  return { task: longest("dur"), taskOnCore: longest("tdur") };
}

async function typing(tab) {
  const findings = await afterKey(tab, "findings", () => tab.press("o"), 11);
  const tasks = await longestTask(tab);
  const fate = await tab.run(({ work }) => work.view.answer.value.stories[3].options[0].fate);
  await (await tab.field(["fates", fate, "points"])).focus();
  const odds = await afterKey(tab, "odds", (n) => tab.press(n % 2 ? "ArrowUp" : "ArrowDown"), 5);
  return { findings, odds, ...tasks };
}

async function megabytes(tab) {
  const sessions = [await tab.page.createCDPSession(), ...tab.page.workers().map((w) => w.client)];
  for (const session of sessions) await session.send("HeapProfiler.collectGarbage");
  await sleep(2000);
  const ofBrowser = await tab.browser.target().createCDPSession();
  const { processInfo } = await ofBrowser.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join()]));
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
}

/** Each edit is a step of undo, and after every tenth the odds and the card catch up. */
async function memory(tab) {
  const results = [];
  for (const edits of [200, 1000]) {
    const begun = performance.now();
    for (let count = 0; count < edits; count++) {
      const prose = { paragraphs: [[{ text: `This is edit ${edits + count}.` }]] };
      const path = ["stories", 3 + (count % 2), "text"];
      await tab.run(({ work }, ...given) => (work.type(...given), work.settled()), path, prose);
      if (count % 10 === 9) await tab.settled({ odds: true });
    }
    results.push([(performance.now() - begun) / 1000 / edits, await megabytes(tab)]);
  }
  return results;
}

const [what, file] = process.argv.slice(2);
console.log(
  JSON.stringify(await (what === "start" ? start() : inScene(file, { typing, memory }[what]))),
);
