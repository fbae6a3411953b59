import type { Bytes, Files } from "../core";

/** A case file with all that lies in its folder. */
export interface CaseFiles {
  casePath: string;
  files: Files;
}

/** New contents by path. A file without content is removed. */
export type FileChanges = Iterable<readonly [string, Bytes | null]>;

export function sameBytes(one: Bytes | undefined, other: Bytes | undefined): boolean {
  if (one === other) return true;
  return one !== undefined && one.length === other?.length && one.every((b, at) => b === other[at]);
}

export function differingPaths(one: Files, other: Files): string[] {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter((path) => !sameBytes(one.get(path), other.get(path)));
}

/** Returns the same map where nothing changes. */
export function withChanges(files: Files, changes: FileChanges): Files {
  const changed = new Map(files);
  for (const [path, bytes] of changes) {
    if (!bytes) changed.delete(path);
    else if (!sameBytes(bytes, files.get(path))) changed.set(path, bytes);
  }
  return differingPaths(files, changed).length > 0 ? changed : files;
}

export const isCaseName = (path: string) => /\.ya?ml$/i.test(path);
export const stemOf = (path: string) => path.replace(/\.[^./]*$/, "");

/** A name that every system takes. */
export function fileNameFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = [...words.join("-")].slice(0, 60).join("");
  return `${/^(con|prn|aux|nul|com\d|lpt\d|)$/.test(stem) ? "case" : stem}.yaml`;
}
