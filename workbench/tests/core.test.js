// The core gives the same replies under Pyodide as in this machine's Python.
// Node cannot suspend Python, so this also tests how a job waits for its parts in such a browser.

import assert from "node:assert/strict";
import path from "node:path";
import { before, test } from "node:test";
import { ROOT, filesIn } from "../tools/cache.js";
import { CASES, nativeReplies } from "./native.js";
import { startPython } from "./pyodide.js";

const FOLDERS = [CASES, path.join(ROOT, "tests/frozen/format-1")];
const JOBS = [
  ["read", {}],
  ["check", {}],
  ["source", {}],
  ["odds", {}],
  ["change", { changes: [{ action: "set", path: ["stories", 0, "text"], value: "Ärger: #1" }] }],
  ["change", { changes: [{ action: "set", path: ["time_cards"], value: "many" }] }],
  ["restructure", { request: ["swap", "1", "2"] }],
];

let python;
let isStopped = false;
let mirrored = [];
before(async () => ({ python } = await startPython({ isStopped: () => isStopped })));

function mirror(folder) {
  const files = Object.entries(filesIn(folder));
  python.mirror(new Map(mirrored.map((name) => [name, null])));
  python.mirror(new Map(files.map(([name, bytes]) => [name, new Uint8Array(bytes)])));
  return (mirrored = files.map(([name]) => name));
}

async function assertAsNative(folder, calls) {
  const expected = nativeReplies(folder, calls);
  for (const [index, [job, request]] of calls.entries()) {
    const { json, bytes } = await python.call(job, JSON.stringify(request));
    assert.deepEqual(JSON.parse(json), JSON.parse(expected[index].json), `${job} ${request.case}`);
    const texts = bytes.map((each) => Buffer.from(each).toString("base64"));
    assert.ok(String(texts) === String(expected[index].bytes), `${job} ${request.case}: the bytes`);
  }
}

for (const folder of FOLDERS) {
  test(`every case in ${path.relative(ROOT, folder)} gets the native replies`, async () => {
    const cases = mirror(folder).filter((name) => /^[^/]*\.yaml$/.test(name));
    assert.ok(cases.length >= 2);
    const calls = cases.flatMap((name) => JOBS.map(([job, r]) => [job, { case: name, ...r }]));
    await assertAsNative(folder, calls);
  });
}

test("Typst is fetched when it is first needed, and sets the native card", async () => {
  mirror(CASES);
  await assertAsNative(CASES, [["preview", { case: "first-case.yaml", path: ["stories", 0] }]]);
});

test("a search that is no longer wanted stops", async () => {
  mirror(CASES);
  isStopped = true;
  assert.deepEqual(await python.call("odds", '{"case": "osterwasser.yaml"}'), { kind: "stopped" });
  isStopped = false;
});
