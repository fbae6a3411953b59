// What is slow to make is kept under a name that says what it was made from.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "..", "..");
export const MODULES = fs.realpathSync(path.join(ROOT, "node_modules"));
export const PYTHON = process.env.WORKBENCH_PYTHON ?? path.join(ROOT, ".venv", "bin", "python");
const CACHE = path.join(MODULES, ".cache", "undo-author");

export function digest(...inputs) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  return hash.digest("hex").slice(0, 16);
}

export function cachePath(name) {
  fs.mkdirSync(CACHE, { recursive: true });
  return path.join(CACHE, name);
}

/** Returns the path of a file or folder. If it is missing, `make` writes it to the path given. */
export async function cachedPath(name, make) {
  const target = cachePath(name);
  if (!fs.existsSync(target)) {
    const unfinished = `${target}.${process.pid}`;
    await make(unfinished);
    if (fs.existsSync(target)) fs.rmSync(unfinished, { recursive: true });
    else fs.renameSync(unfinished, target);
  }
  return target;
}

export async function cached(name, make) {
  return fs.readFileSync(await cachedPath(name, async (to) => fs.writeFileSync(to, await make())));
}

/** The files at or below `name` in a folder, by their paths from that folder. */
export function filesIn(folder, name = "", isWanted = (_file) => true) {
  const full = path.join(folder, name);
  if (!fs.statSync(full).isDirectory()) return { [name]: fs.readFileSync(full) };
  const below = fs.readdirSync(full).sort();
  const names = below.map((each) => path.posix.join(name, each)).filter(isWanted);
  return Object.assign({}, ...names.map((each) => filesIn(folder, each, isWanted)));
}
