// Times the first deck of a tab for bench/workbench_deck.py, and prints the results as JSON.
// Usage: node measure-deck.js BROWSER RUNS at-once|loaded CASE [PHOTO…]

import { execFileSync } from "node:child_process";
import { Tab, launch } from "./driver.js";

const [name, runs, when, ...files] = process.argv.slice(2);

/** The resident memory of the browser's largest process, which is the tab's. */
function megabytes(browser) {
  const table = String(execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="]))
    .trim()
    .split("\n");
  const rows = table.map((row) => row.trim().split(/\s+/).map(Number));
  const family = new Set([browser.process().pid]);
  for (const id of family) for (const [own, parent] of rows) if (parent === id) family.add(own);
  return Math.max(...rows.filter(([id]) => family.has(id)).map((row) => row[2])) / 1024;
}

async function firstDeck() {
  const browser = await launch(name);
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, megabytes(browser))), 500);
  try {
    const tab = await Tab.open(browser);
    await tab.openFile(...files);
    await tab.settled({ odds: true });
    await tab.show("#finish/paper");
    if (when === "loaded") await tab.run(({ core }) => core.call("load_press", {}));
    const begun = performance.now();
    await tab.download(() => tab.click("Deck as PDF"));
    const seconds = (performance.now() - begun) / 1000;
    await tab.close();
    return { seconds, megabytes: peak };
  } finally {
    clearInterval(watch);
    await browser.close();
  }
}

const results = [];
while (results.length < Number(runs)) results.push(await firstDeck());
console.log(JSON.stringify(results.toSorted((a, b) => a.seconds - b.seconds)[results.length >> 1]));
