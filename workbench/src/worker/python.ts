// Python with our package in it. It runs in a worker, and under Node in the tests.

import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
import type { Bytes, Outcome } from "../core/messages";
import { layOutGraph } from "./graphs";
import { fitPhoto } from "./photos";

const CASE_FOLDER = "/case";
export const FIRST_PARTS = ["undo_author", "ruamel", "typing_extensions"];

export interface Surroundings {
  partNames: string[];
  /** The part, unpacked. */
  part(name: string): Promise<Bytes>;
  report(doing: string, total: number): void;
  isStopped(): boolean;
}

/** Work that Python waits for. in_browser.py reads it. */
interface Need {
  settled: Promise<void>;
  isSettled: boolean;
  value?: unknown;
  failure: string;
}

export class Python {
  readonly #pyodide: PyodideAPI;
  readonly #surroundings: Surroundings;
  readonly #installed = new Set<string>();
  readonly #needs = new Map<string, Need>();

  constructor(pyodide: PyodideAPI, surroundings: Surroundings) {
    this.#pyodide = pyodide;
    this.#surroundings = surroundings;
    pyodide.FS.mkdirTree(CASE_FOLDER);
    pyodide.FS.chdir(CASE_FOLDER);
    pyodide.registerJsModule("worker", {
      hasPart: (name: string) => surroundings.partNames.includes(name),
      install: (name: string) => this.#need(name, () => this.install(name)),
      layOutGraph: (dot: string) => this.#need(dot, () => layOutGraph(dot)),
      fitPhoto: (key: string, bytes: Bytes, width: number, height: number) =>
        this.#need(key, () => fitPhoto(bytes, width, height)),
      pause: () => new Promise((resume) => setTimeout(resume)),
      report: surroundings.report,
      isStopped: surroundings.isStopped,
    });
  }

  async install(name: string): Promise<void> {
    if (this.#installed.has(name)) return;
    const files = unzipSync(await this.#surroundings.part(name));
    const folder = `/lib/python${this.#version()}/site-packages`;
    for (const [path, bytes] of Object.entries(files)) this.#write(`${folder}/${path}`, bytes);
    this.#installed.add(name);
  }

  /** Changes the files of the case. A file without content is removed. */
  mirror(changes: Map<string, Bytes | null>): void {
    for (const [path, bytes] of changes) if (!bytes) this.#remove(path);
    for (const [path, bytes] of changes) if (bytes) this.#write(`${CASE_FOLDER}/${path}`, bytes);
  }

  /** Imports what every job needs, so that the first one is quick. */
  warmUp(): void {
    this.#pyodide.runPython("import in_browser, undo_author.workspace.bridge");
  }

  async call(job: string, request: string): Promise<Outcome> {
    const call = this.#pyodide.runPython("__import__('in_browser').call");
    try {
      for (;;) {
        const result = await ("Suspending" in WebAssembly
          ? call.callPromising(job, request)
          : call(job, request));
        if (result === "stopped") return { kind: "stopped" };
        if (result !== "not yet") return { kind: "reply", json: result[0], bytes: result[1] };
        await Promise.all([...this.#needs.values()].map((need) => need.settled));
      }
    } finally {
      this.#needs.clear();
      call.destroy();
    }
  }

  #need(key: string, work: () => Promise<unknown>): Need {
    const known = this.#needs.get(key);
    if (known) return known;
    const settled = work().then(
      (value) => void Object.assign(need, { value, isSettled: true }),
      (error) => void Object.assign(need, { failure: String(error), isSettled: true }),
    );
    const need: Need = { settled, isSettled: false, failure: "" };
    this.#needs.set(key, need);
    return need;
  }

  #version(): string {
    return this.#pyodide.lockfile.info.python.split(".", 2).join(".");
  }

  #write(path: string, bytes: Uint8Array): void {
    this.#pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#pyodide.FS.writeFile(path, bytes, { canOwn: true } as object);
  }

  #remove(path: string): void {
    const { FS } = this.#pyodide;
    FS.unlink(`${CASE_FOLDER}/${path}`);
    for (const steps = path.split("/").slice(0, -1); steps.length > 0; steps.pop()) {
      const folder = [CASE_FOLDER, ...steps].join("/");
      if (FS.readdir(folder).length > [".", ".."].length) break;
      FS.rmdir(folder);
    }
  }
}
