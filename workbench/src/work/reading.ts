// Reading what the writer brings: files, a folder or a zip.

import { type Bytes, type Files, Refusal } from "../core";
import { type CaseFiles, isCaseName } from "./files";
import { filesInZip } from "./zips";

const MOST_FILES = 3000;
const MOST_BYTES = 600 * 2 ** 20;
const MOST_DEPTH = 8;
// The core refuses a case long before this, and says why.
const MOST_CASE_BYTES = 16 * 2 ** 20;

/** A file that is not read yet, with its path from the top of what was brought. */
export type Found = [path: string, file: File];

/** Hidden files, and what tools leave in a folder. */
const isClutter = (path: string) => /(^|\/)(\.|__MACOSX(\/|$)|node_modules(\/|$))/.test(path);

function counter(what: string): (size: number) => void {
  let [count, bytes] = [0, 0];
  return (size) => {
    if (++count > MOST_FILES || (bytes += size) > MOST_BYTES) {
      const limit = count > MOST_FILES ? "3,000 files" : "600 MB";
      throw new Refusal(
        `${what} holds more than ${limit}. Give the case and its pictures a folder of their own.`,
      );
    }
  };
}

export async function foundInFolder(top: FileSystemDirectoryHandle): Promise<Found[]> {
  const found: Found[] = [];
  const count = counter(`The folder “${top.name}”`);
  async function walk(folder: FileSystemDirectoryHandle, above: string[]): Promise<void> {
    for await (const entry of folder.values()) {
      if (isClutter(entry.name) || entry.name.endsWith(".crswap")) continue;
      const steps = [...above, entry.name];
      if (entry.kind === "file") {
        const file = await entry.getFile();
        count(file.size);
        found.push([steps.join("/"), file]);
      } else if (steps.length < MOST_DEPTH) await walk(entry, steps);
    }
  }
  await walk(top, []);
  return found;
}

/** For browsers that give no handle to what was dropped. */
export async function foundInEntries(entries: FileSystemEntry[]): Promise<Found[]> {
  const found: Found[] = [];
  const count = counter("What you dropped");
  for (const waiting = [...entries]; waiting.length > 0;) {
    const entry = waiting.pop()!;
    if (isClutter(entry.name)) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      count(file.size);
      found.push([entry.fullPath.slice(1), file]);
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let some = await more(); some.length > 0; some = await more()) waiting.push(...some);
  }
  return found;
}

const withoutClutter = (found: Found[]) =>
  found.filter(([path]) => found.length === 1 || !isClutter(path));

/** Reads a case with its folder. A lone zip is unpacked. */
export async function readFound(found: Found[]): Promise<Files> {
  const kept = withoutClutter(found);
  const [only] = kept.length === 1 ? kept : [];
  if (only && !/\.zip$/i.test(only[0]) && only[1].size > MOST_CASE_BYTES) throw tooLarge(only[0]);
  const files = await readAsTheyAre(kept);
  return only && /\.zip$/i.test(only[0]) ? unzipped(only[0], files.get(only[0])!) : files;
}

export async function readAsTheyAre(found: Found[]): Promise<Files> {
  const kept = withoutClutter(found);
  const count = counter("What you chose");
  for (const [, file] of kept) count(file.size);
  const files = new Map<string, Bytes>();
  for (const [path, file] of kept.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
    const content = await file.arrayBuffer().catch(() => {
      throw new Refusal(`“${path}” could not be read. Is it still there, and may you read it?`);
    });
    files.set(path, new Uint8Array(content));
  }
  return files;
}

function tooLarge(path: string): Refusal {
  return new Refusal(`“${path}” is far too large for a case, which usually has 25 KB.`);
}

export function unzipped(name: string, zip: Bytes): Files {
  const count = counter(`“${name}”`);
  try {
    return filesInZip(zip, (path, size) => {
      if (!isClutter(path)) count(size);
      return !isClutter(path);
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`“${name}” is damaged, or has a password. Unpack it, and open its folder.`);
  }
}

/** The paths of the files that may be cases, those nearest the top first. */
export function casePaths(files: Files): string[] {
  const depth = (path: string) => path.split("/").length;
  const paths = [...files.keys()].filter(isCaseName);
  return paths.toSorted((one, other) => depth(one) - depth(other));
}

/** A case with what lies in and below its own folder. */
export function caseAt(files: Files, path: string): CaseFiles {
  if (files.get(path)!.length > MOST_CASE_BYTES) throw tooLarge(path);
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const below = [...files].filter(([each]) => each.startsWith(folder));
  return {
    casePath: path.slice(folder.length),
    files: new Map(below.map(([each, bytes]) => [each.slice(folder.length), bytes])),
  };
}
