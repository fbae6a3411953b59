// The same core in this machine's own Python, as the judge of the page.

import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { PYTHON, ROOT } from "../tools/cache.js";

export const CASES = path.join(ROOT, "cases");
const options = (cwd) => ({ cwd, env: { ...process.env, PYTHONPATH: ROOT }, maxBuffer: 2 ** 28 });

/** The bridge's replies to pairs of a job and a request, as `{ json, bytes }` in base 64. */
export function nativeReplies(folder, calls, ...flags) {
  const input = calls.map((call) => `${JSON.stringify(call)}\n`).join("");
  const script = path.join(import.meta.dirname, "native.py");
  const lines = execFileSync(PYTHON, [script, ...flags], { ...options(folder), input });
  return String(lines).trim().split("\n").map(JSON.parse);
}

/** What the command line prints, whatever its exit status. */
export function commandLine(folder, ...given) {
  return String(spawnSync(PYTHON, ["-m", "undo_author", ...given], options(folder)).stdout);
}
