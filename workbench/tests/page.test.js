// The built page, from a disk and from a host: its answers, its bytes, and what it may reach.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { ROOT, filesIn } from "../tools/cache.js";
import { ONE_FILE, inBrowsers, scratch, serveSite } from "./driver.js";
import { CASES, commandLine, nativeReplies } from "./native.js";

const FOLDERS = [CASES, path.join(ROOT, "tests/frozen/format-1")];
const inOrder = (findings) =>
  findings.map(({ line, rule, severity }) => `${line} ${rule} ${severity}`).sort();

/** Each case as a zip with all in its folder but the other cases, and what is expected of it. */
const SAMPLES = FOLDERS.flatMap((folder) => {
  const all = filesIn(folder);
  const names = Object.keys(all).filter((name) => name.endsWith(".yaml"));
  const shared = Object.entries(all).filter(([name]) => !names.includes(name));
  const cases = names.filter((name) => !name.includes("/"));
  const odds = nativeReplies(
    folder,
    cases.map((name) => ["odds", { case: name }]),
  );
  return cases.map((name, index) => {
    const files = { ...Object.fromEntries(shared), [name]: all[name] };
    const zip = path.join(scratch(), "case.zip");
    fs.writeFileSync(zip, zipSync(files));
    const json = (...given) => JSON.parse(commandLine(folder, ...given, "--format=json", name));
    return {
      ...{ name, files, zip },
      findings: json("check", "--hints").cases[0].findings,
      verdict: json("score").verdict.text,
      odds: JSON.parse(odds[index].json).answer,
    };
  });
});

async function assertAsTheCommandLine(tab, sample) {
  await tab.openFile(sample.zip);
  await tab.settled({ odds: true });
  const [quick, odds] = await tab.run(({ work }) => [
    work.findings.answer.value,
    work.odds.answer.value,
  ]);
  assert.deepEqual(inOrder([...quick, ...odds.findings]), inOrder(sample.findings), sample.name);
  assert.deepEqual(odds, sample.odds);
  await tab.untilText(sample.verdict.split(".")[0]);
  const saved = await tab.download(() => tab.run(({ work }) => work.downloadCase()));
  const files = Object.entries(unzipSync(saved.bytes)).map(([n, b]) => [n, Buffer.from(b)]);
  assert.deepEqual(Object.fromEntries(files), sample.files);
}

async function assertEveryPlaceIsAccessible(tab) {
  const links = await tab.page.$$eval("nav[aria-label=Places] a", (all) => all.map((a) => a.hash));
  assert.ok(links.length >= 7);
  for (const link of links) {
    await tab.show(link);
    await tab.page.waitForSelector(link === "#source" ? ".cm-content" : "main h1");
    await tab.until(() => !document.querySelector(".stale")); // What is out of date is faint.
    await tab.until(() => !document.getAnimations().some((each) => each instanceof CSSTransition));
    assert.deepEqual(await tab.accessibilityFaults(), [], link);
  }
}

inBrowsers((open, browser) => {
  test("the one file answers as the command line, changes no byte, and is accessible", async () => {
    const tab = await open({ address: ONE_FILE });
    assert.deepEqual(await tab.accessibilityFaults(), []);
    for (const sample of SAMPLES) await assertAsTheCommandLine(tab, sample);
    await tab.openExample("The Fog Bell");
    await tab.settled({ odds: true });
    await assertEveryPlaceIsAccessible(tab);
    if (browser === "chromium") {
      await tab.setDark(true);
      await assertEveryPlaceIsAccessible(tab);
    }
  });

  test("the site does so too, and then works with its host gone", async (t) => {
    const site = await serveSite();
    t.after(site.close);
    const tab = await open({ address: site.address });
    await assertAsTheCommandLine(tab, SAMPLES[0]); // The core is that of the one file.
    await tab.until(() => navigator.serviceWorker.controller !== null);
    site.close();
    await tab.page.reload();
    await tab.until(({ work }) => work.isOpen.value);
    await tab.openExample("The Fog Bell");
    const card = ({ work }) => work.ask("preview", { path: ["stories", 0] });
    assert.ok(await tab.run(`async (page) => (await (${card})(page)).front.length > 10000`));
  });

  test("the policy lets nothing leave, and runs no script that is put into the page", async (t) => {
    const listener = await serveSite();
    t.after(listener.close);
    const tab = await open();
    const blocked = await tab.run(async (_, address) => {
      const seen = new Set();
      const all = new Promise((resolve) =>
        addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (seen.add(effectiveDirective).size === 4) resolve([...seen].sort());
        }),
      );
      const add = (tag, values) =>
        document.body.append(Object.assign(document.createElement(tag), values));
      fetch(address).catch(() => {});
      add("img", { src: address });
      add("iframe", { src: address });
      add("script", { textContent: "window.hasRun = true" });
      return [await all, "hasRun" in window];
    }, listener.address);
    assert.deepEqual(blocked, [["connect-src", "frame-src", "img-src", "script-src-elem"], false]);
    assert.deepEqual(listener.requested, []);
    tab.faults.length = 0;
  });
});
