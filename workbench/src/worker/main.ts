// The worker. It does one job at a time, and gets all that it needs from the page.

import "./as-module";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Bytes, FromWorker, ToWorker } from "../core/messages";
import { gzipped } from "../core/unpack";
import { FIRST_PARTS, Python } from "./python";

declare const PYODIDE_LOCK: string;
const RUNTIME_FILES: Record<string, string> = {
  "pyodide.asm.wasm": "runtime",
  "python_stdlib.zip": "stdlib",
};

const awaitedParts = new Map<string, (part: Blob) => void>();
let python: Promise<Python>;
let isStopped = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function die(error: unknown): void {
  send({ kind: "died", details: String(error) });
}

async function part(name: string): Promise<Response> {
  const packed = await new Promise<Blob>((resolve) => {
    awaitedParts.set(name, resolve);
    send({ kind: "need", name });
  });
  const stream = new Response(await gzipped(packed)).body!;
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "content-type": "application/wasm" },
  });
}

async function start(partNames: string[]): Promise<Python> {
  // All that the start needs is asked for at once, so that Python never waits for the page.
  const early = new Map(
    [...Object.values(RUNTIME_FILES), ...FIRST_PARTS].map((name) => [name, part(name)]),
  );
  const taken = (name: string): Promise<Response> => {
    const asked = early.get(name) ?? part(name);
    early.delete(name);
    return asked;
  };
  const bytesOf = async (name: string): Promise<Bytes> =>
    new Uint8Array(await (await taken(name)).arrayBuffer());
  // Pyodide would fetch its two files. Nothing else is ever fetched.
  self.fetch = (address) => taken(RUNTIME_FILES[String(address).split("/").pop() ?? ""] ?? "");
  // It would also wait for ever in a browser that cannot compile it.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(die);
    return instance;
  };
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
  });
  // Linking Typst throws and catches thousands of errors, and noting their stacks is slow.
  Object.assign(Error, { stackTraceLimit: 0 });
  const started = new Python(pyodide, {
    partNames,
    part: bytesOf,
    report: (doing, total) => send({ kind: "progress", doing, total }),
    isStopped: () => isStopped,
  });
  await Promise.all(FIRST_PARTS.map((name) => started.install(name)));
  started.warmUp();
  return started;
}

async function run({ job, request, changes }: ToWorker & { kind: "call" }): Promise<void> {
  try {
    const started = await python;
    started.mirror(changes);
    send({ kind: "begun" });
    const outcome = isStopped ? ({ kind: "stopped" } as const) : await started.call(job, request);
    send(outcome, outcome.kind === "reply" ? outcome.bytes.map((bytes) => bytes.buffer) : []);
  } catch (error) {
    // After an exception of Python's own the interpreter is sound, unless its memory ran out.
    const type = (error as { type?: string }).type;
    send({ kind: type && type !== "MemoryError" ? "failed" : "died", details: String(error) });
  }
}

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    // The page waits for this lock, and so learns of the worker's end, whatever the cause.
    const locked = new Promise<void>((resolve) => {
      const hold = () => new Promise(() => resolve(send({ kind: "locked" })));
      if (navigator.locks) navigator.locks.request(data.lock, hold).catch(() => resolve());
      else resolve();
    });
    python = locked.then(() => start(data.partNames));
    python.catch(die);
  } else if (data.kind === "part") {
    awaitedParts.get(data.name)?.(data.part);
    awaitedParts.delete(data.name);
  } else {
    isStopped = data.kind === "stop";
    if (data.kind === "call") void run(data);
  }
});
