// Drafts in the browser's storage. Every later release must read what this one writes.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Files } from "../core";
import type { Typed } from "./history";

export const FORMAT = 1;

/** Each file's path, and the id of its content. */
export type Listing = [path: string, content: string][];

export interface StoredVersion {
  id: string;
  /** Empty for a version that the workbench kept by itself. */
  name: string;
  time: number;
  casePath: string;
  files: Listing;
}

export interface StoredDraft {
  format: number;
  id: string;
  title: string;
  time: number;
  casePath: string;
  files: Listing;
  /** What the writer's own file or folder was last known to hold. */
  filed: Listing | null;
  wasDownloaded: boolean;
  isInFile: boolean;
  typed: Typed[];
  strays: Typed[];
  versions: StoredVersion[];
  handle: FileSystemFileHandle | FileSystemDirectoryHandle | null;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: StoredDraft };
  contents: { key: [draft: string, content: string]; value: Bytes };
}

const contentIds = new WeakMap<Bytes, string>();
let database: Promise<IDBPDatabase<Schema>> | undefined;
let lastWritten: { draft: string; contents: Set<string> } | undefined;

function opened(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (database = lastWritten = undefined);
  database ??= openDB<Schema>("undo-author", 1, {
    upgrade(made) {
      made.createObjectStore("drafts", { keyPath: "id" });
      made.createObjectStore("contents");
    },
    blocking(_old, _new, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  database.catch(forget);
  return database;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

export function listingOf(files: Files): Listing {
  return [...files].map(([path, bytes]) => {
    if (!contentIds.has(bytes)) contentIds.set(bytes, newId());
    return [path, contentIds.get(bytes)!];
  });
}

const contentsOf = (draft: string) => IDBKeyRange.bound([draft], [draft, []]);

/**
 * Writes a draft with those of `contents` that are new, and drops those that it names no more.
 * It is one transaction that waits for no answer, so a busy page does not hold it up.
 */
export async function putDraft(draft: StoredDraft, contents: Bytes[]): Promise<void> {
  const storage = await opened();
  const stored =
    lastWritten?.draft === draft.id
      ? lastWritten.contents
      : new Set((await storage.getAllKeys("contents", contentsOf(draft.id))).map(([, id]) => id));
  const listings = [draft.files, draft.filed ?? [], ...draft.versions.map(({ files }) => files)];
  const named = new Set(listings.flat().map(([, id]) => id));
  const transaction = storage.transaction(["drafts", "contents"], "readwrite");
  const store = transaction.objectStore("contents");
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    for (const bytes of new Set(contents)) {
      const id = contentIds.get(bytes) ?? "";
      if (named.has(id) && !stored.has(id)) requests.push(store.put(bytes, [draft.id, id]));
    }
    for (const id of stored) if (!named.has(id)) requests.push(store.delete([draft.id, id]));
    requests.push(transaction.objectStore("drafts").put(draft));
    transaction.commit();
  } catch (error) {
    transaction.abort();
    requests.unshift(Promise.reject(error));
  }
  await Promise.all(requests);
  lastWritten = { draft: draft.id, contents: named };
}

/** Call it when a draft is opened, since another tab may have written that one meanwhile. */
export function forgetLastWritten(): void {
  lastWritten = undefined;
}

/** Returns a reader of a draft's listings. A content that two of them name is read once. */
export function contentReader(draft: string): (listing: Listing) => Promise<Files> {
  const read = new Map<string, Bytes>();
  return async (listing) => {
    const files = new Map<string, Bytes>();
    for (const [path, id] of listing) {
      const bytes = read.get(id) ?? (await (await opened()).get("contents", [draft, id]));
      if (!bytes) throw new DOMException(`${path} is missing.`, "NotFoundError");
      read.set(id, bytes);
      contentIds.set(bytes, id);
      files.set(path, bytes);
    }
    return files;
  };
}

/** The newest first. */
export async function storedDrafts(): Promise<StoredDraft[]> {
  return (await (await opened()).getAll("drafts")).toSorted((one, other) => other.time - one.time);
}

export async function deleteDraft(id: string): Promise<void> {
  const transaction = (await opened()).transaction(["drafts", "contents"], "readwrite");
  await Promise.all([
    transaction.objectStore("drafts").delete(id),
    transaction.objectStore("contents").delete(contentsOf(id)),
    transaction.done,
  ]);
}
