// Drives the built workbench in a real Chromium or Firefox.

import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { MODULES, ROOT } from "../tools/cache.js";

export const BUILT = path.join(ROOT, "build", "workbench");
export const ONE_FILE = pathToFileURL(path.join(BUILT, "undo-author.html")).href;
export const BROWSERS = (process.env.WORKBENCH_BROWSERS ?? "chromium,firefox").split(",");
const PROGRAMS = { chromium: ["chromium", "google-chrome"], firefox: ["firefox-esr", "firefox"] };
const PATIENCE = Number(process.env.WORKBENCH_PATIENCE ?? 120) * 1000;

const temporary = fs.mkdtempSync(path.join(os.tmpdir(), "workbench-"));
process.on("exit", () => fs.rmSync(temporary, { recursive: true, force: true, maxRetries: 5 }));

/** A new folder, which is removed when the process ends. */
export const scratch = () => fs.mkdtempSync(path.join(temporary, "folder-"));
export const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Returns a function that gives whole numbers below its argument, the same ones for one seed. */
export function dice(seed) {
  let state = seed;
  return (below) => (state = (state * 48271) % 0x7fffffff) % below;
}

/** Asks until the answer is truthy, and returns it. */
export async function eventually(ask, what = String(ask)) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}

function program(name) {
  const folders = process.env.PATH.split(path.delimiter);
  const paths = PROGRAMS[name].flatMap((each) => folders.map((f) => path.join(f, each)));
  return paths.find((each) => fs.existsSync(each)) ?? assert.fail(`${name} is not installed`);
}

/** Starts a browser. With the `profile` of an earlier one, it finds that one's storage. */
export async function launch(name = "chromium", profile = scratch()) {
  const downloads = scratch();
  const common = { executablePath: program(name), userDataDir: profile, protocolTimeout: PATIENCE };
  const browser = await puppeteer.launch(
    name === "firefox"
      ? {
          ...common,
          browser: "firefox",
          extraPrefsFirefox: {
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            // The list of downloads, or a PDF in its own tab, would take the focus from the page.
            "browser.download.alwaysOpenPanel": false,
            "pdfjs.disabled": true,
          },
        }
      : {
          ...common,
          args: ["--no-sandbox"],
          downloadBehavior: { policy: "allow", downloadPath: downloads },
        },
  );
  return Object.assign(browser, { name, profile, downloads });
}

/** Tests each browser in turn. `define` gets a function that opens a tab, closed after the test. */
export function inBrowsers(define, names = BROWSERS) {
  for (const name of names.filter((each) => BROWSERS.includes(each))) {
    describe(name, () => {
      let browser;
      const tabs = [];
      before(async () => (browser = await launch(name)));
      afterEach(async () => {
        const faults = tabs.flatMap((tab) => tab.faults);
        for (const { page } of tabs.splice(0)) if (!page.isClosed()) await page.close();
        assert.deepEqual(faults, []);
      });
      after(() => browser.close());
      define(async (options) => tabs[tabs.push(await Tab.open(browser, options)) - 1], name);
    });
  }
}

/** Serves the site below a folder, as GitHub Pages does. `requested` lists what was asked for. */
export async function serveSite() {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const requested = [];
  const server = http.createServer(({ url }, response) => {
    requested.push(url);
    const name = /^\/site\/((parts\/)?\w[\w.-]*)?$/.exec(url);
    const file = name && path.join(BUILT, "site", name[1] ?? "index.html");
    if (!file || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[path.extname(file)] ?? "application/gzip" });
    return fs.createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}/site/`, requested, close };
}

/** A tab with the workbench in it. `page` is Puppeteer's, and `faults` must stay empty. */
export class Tab {
  faults = [];

  /** `prepare` runs in the page before the workbench does. */
  static async open(browser, options = {}) {
    const { address = ONE_FILE, prepare, shows = ".start, .frame" } = options;
    const { width = 1280, height = 720 } = options;
    const tab = Object.assign(new Tab(), { browser, page: await browser.newPage() });
    const { page, faults } = tab;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => {
      // This is what Firefox logs whenever a busy worker is ended.
      if (error.message === "uncaught exception: undefined") return;
      faults.push(`uncaught: ${error.stack ?? error}`);
    });
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
    page.on("request", (request) => {
      const url = request.url();
      const isOwn = /^(data|blob|about):/.test(url) || url.startsWith(address);
      if (!isOwn) faults.push(`request for ${url}`);
    });
    await page.evaluateOnNewDocument(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`policy: ${event.violatedDirective} ${event.blockedURI}`),
      ),
    );
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.setViewport({ width, height });
    await page.goto(address);
    await page.waitForSelector(shows);
    return tab;
  }

  /** Runs a function in the page. It gets `{ work, core }`, and then the other arguments. */
  run(action, ...given) {
    return this.page.evaluate(`(${action})(window.undoAuthor, ...${JSON.stringify(given)})`);
  }

  until(condition, ...given) {
    return eventually(() => this.run(condition, ...given), String(condition));
  }

  untilText(text) {
    return eventually(() => this.run((_, t) => document.body.innerText.includes(t), text), text);
  }

  /** Clicks the visible button or link whose text begins with these words. */
  async click(words) {
    const find = (start) => {
      const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(
        "button:enabled, a, summary",
      );
      const shown = [...all].filter((each) => each.checkVisibility());
      const text = (each) => each.textContent.trim();
      return shown.find((e) => text(e) === start) ?? shown.find((e) => text(e).startsWith(start));
    };
    const found = await eventually(async () => {
      return (await this.page.evaluateHandle(find, words)).asElement();
    }, words);
    await found.click();
  }

  async clickOn(selector) {
    await (await this.page.waitForSelector(selector)).click();
  }

  async press(key, ...held) {
    for (const each of held) await this.page.keyboard.down(each);
    await this.page.keyboard.press(key);
    for (const each of held) await this.page.keyboard.up(each);
  }

  /** The input or editor of the value at a key path, on the place that is shown. */
  field(keyPath) {
    const holder = `[data-path='${JSON.stringify(keyPath)}']`;
    return this.page.waitForSelector(`${holder} :is([contenteditable=true], input, textarea)`);
  }

  /** Types at the end of a field, or in place of all that it holds. */
  async type(keyPath, text, { replace = false } = {}) {
    await (await this.field(keyPath)).focus();
    await this.press(replace ? "a" : "End", "Control");
    await this.page.keyboard.type(text);
  }

  /** Changes the title as its field does, whichever place is shown. */
  retitle(text) {
    return this.run(({ work }, title) => work.type(["title"], title), { paragraphs: [[{ text }]] });
  }

  async untilTitle(title) {
    await this.settled();
    await this.until((_, start) => document.title.startsWith(`${start} ·`), title);
  }

  async show(address) {
    await this.run((_, hash) => {
      location.hash = hash;
      return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }, address);
  }

  /** Gives files to the start page's input. */
  async choose(...files) {
    if (!(await this.page.$("#open-file"))) await this.show("#start");
    const input = await this.page.waitForSelector("#open-file");
    await input.uploadFile(...files.map((file) => path.resolve(ROOT, file)));
  }

  /** Opens a case file or a zip, and waits for its findings. */
  async openFile(...files) {
    const last = await this.run(({ work }) => work.openings.value);
    await this.choose(...files);
    await this.until(({ work }, old) => work.openings.value > old, last);
    await this.settled();
  }

  async openExample(title) {
    const old = await this.run(({ work }) => work.openings.value);
    if (old) await this.show("#start");
    await this.page.$$eval(
      ".examples button",
      (all, start) => all.find((each) => each.textContent.startsWith(start)).click(),
      title,
    );
    await this.until(({ work }, last) => work.openings.value > last, old);
    await this.settled();
  }

  /** Waits until the cards and the findings show all that was typed, and so do the odds if asked. */
  async settled({ odds = false } = {}) {
    await this.run(({ work }) => work.settled());
    const answers = ["view", "findings", ...(odds ? ["odds"] : [])];
    await this.until(({ work }, names) => names.every((n) => !work[n].stale.value), answers);
  }

  /** The bytes of a file of the open case, or else of the case file. */
  async file(name = null) {
    const read = ({ work }, wanted) => {
      const { files, casePath } = work.snapshot.value;
      return files.get(wanted ?? casePath).toBase64();
    };
    return Buffer.from(await this.run(read, name), "base64");
  }

  /** Does the action, and returns the name and the bytes of the download that it starts. */
  async download(action) {
    const { downloads } = this.browser;
    for (const name of fs.readdirSync(downloads)) fs.rmSync(path.join(downloads, name));
    await action();
    const file = await eventually(() => {
      const names = fs.readdirSync(downloads);
      const isWhole = names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]);
      const whole = isWhole && path.join(downloads, names[0]);
      return whole && fs.statSync(whole, { throwIfNoEntry: false })?.size > 0 && whole;
    }, "a download");
    return { name: path.basename(file), bytes: fs.readFileSync(file) };
  }

  /** Only in Chromium. */
  setDark(isDark) {
    const value = isDark ? "dark" : "light";
    return this.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
  }

  screenshot(file) {
    return this.page.screenshot({ path: file });
  }

  /** The serious and critical faults that axe-core finds in what is shown. */
  async accessibilityFaults() {
    if (!(await this.page.evaluate("'axe' in window"))) {
      await this.page.evaluate(fs.readFileSync(path.join(MODULES, "axe-core/axe.min.js"), "utf8"));
    }
    return this.page.evaluate(async () => {
      const options = { resultTypes: ["violations"], iframes: false, preload: false };
      return (await window.axe.run(options)).violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
    });
  }

  /** Fails if the page has logged an error or asked for anything outside. */
  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }
}
