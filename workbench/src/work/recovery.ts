// Keeps the open case in the browser's storage, with its earlier versions.

import { effect, signal } from "@preact/signals";
import { type Bytes, Refusal } from "../core";
import { view } from "./answers";
import { isNamed } from "./disk";
import { commitFiles, inTurn } from "./editing";
import { type CaseFiles, differingPaths, stemOf } from "./files";
import { openCase, refused, snapshot } from "./history";
import { home, isInFile } from "./home";
import {
  FORMAT,
  type StoredVersion,
  contentReader,
  forgetLastWritten,
  listingOf,
  newId,
  putDraft,
} from "./storage";
import { strays, unsent, wordsOf } from "./unsent";

const DELAY = 200;
const BETWEEN_VERSIONS = 10 * 60 * 1000;
const MOST_UNNAMED_VERSIONS = 30;

export type Version = Pick<StoredVersion, "id" | "name" | "time">;

interface Draft {
  id: string;
  title: string;
  versions: StoredVersion[];
  /** An example is not stored as long as it is these files, unchanged. */
  untouched?: CaseFiles;
}

/** Why the browser keeps no copy. Empty while it does. */
export const recoveryFault = signal("");

/** Those of the open draft. Every change to them goes through `setVersions`. */
const versions = signal<readonly StoredVersion[]>([]);

let draft: Draft | undefined;
let lastSeen: CaseFiles | undefined;
/** The contents of versions that storage does not hold yet. */
let unwritten: Bytes[] = [];
let queue: Promise<unknown> = Promise.resolve();
let timer: number | undefined;
let lastStored = 0;

export const openDraftId = () => draft?.id;

export function recoverInto(next: Draft | undefined): void {
  draft = next;
  forgetLastWritten();
  versions.value = next?.versions ?? [];
  lastSeen = undefined;
  unwritten = [];
}

export function watchForRecovery(): void {
  effect(() => {
    const open = snapshot.value;
    void [unsent.value, refused.value, strays.value, home.value, view.answer.value];
    if (!open || !draft) return;
    const isDue = Date.now() - (draft.versions.at(-1)?.time ?? 0) > BETWEEN_VERSIONS;
    if (lastSeen && lastSeen.files !== open.files && isDue) keepVersion("", lastSeen);
    lastSeen = open;
    // A browser puts timers off while keys keep coming.
    if (Date.now() - lastStored > DELAY) void storeNow();
    else timer ??= window.setTimeout(storeNow, DELAY);
  });
  document.addEventListener("visibilitychange", storeNow);
}

/** Resolves to whether storage holds the work. */
export function storeNow(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  lastStored = Date.now();
  const turn = queue.then(store).then(
    () => (recoveryFault.value = ""),
    (error) =>
      (recoveryFault.value = isNamed(error, "QuotaExceededError")
        ? "The browser’s storage is full, so it keeps no copy of your latest work."
        : "This browser does not let the workbench keep a copy of your work."),
  );
  queue = turn;
  return turn.then((fault) => !fault);
}

async function store(): Promise<void> {
  const open = snapshot.peek();
  const typed = [...refused.peek(), ...unsent.peek()];
  const { handle, filed, wasDownloaded } = home.peek();
  if (!open || !draft) return;
  if (draft.untouched?.files === open.files && typed.length + draft.versions.length === 0 && !filed)
    return;
  draft.untouched = undefined;
  const title = wordsOf(view.answer.peek()?.values.title);
  draft.title = title || draft.title || stemOf(open.casePath);
  const ofVersions = unwritten;
  await putDraft(
    {
      format: FORMAT,
      id: draft.id,
      title: draft.title,
      time: Date.now(),
      casePath: open.casePath,
      files: listingOf(open.files),
      filed: filed && listingOf(filed),
      wasDownloaded,
      isInFile: isInFile.peek(),
      typed: [...new Map(typed.map((each) => [each.key, each])).values()],
      strays: [...strays.peek()],
      versions: draft.versions,
      handle,
    },
    [...open.files.values(), ...(filed?.values() ?? []), ...ofVersions],
  );
  if (unwritten === ofVersions) unwritten = [];
}

function setVersions(list: StoredVersion[]): void {
  if (draft) versions.value = draft.versions = list;
}

/** Notes a version, which the next storing writes. Of those without a name, the oldest go. */
export function keepVersion(name: string, { casePath, files }: CaseFiles): void {
  if (!draft) return;
  const version = { id: newId(), name, time: Date.now(), casePath, files: listingOf(files) };
  const all = [...draft.versions, version];
  const dropped = all.filter((each) => !each.name).slice(0, -MOST_UNNAMED_VERSIONS);
  setVersions(all.filter((each) => !dropped.includes(each)));
  unwritten = [...unwritten, ...files.values()];
}

/** The newest first. */
export function listVersions(): Version[] {
  return versions.value.map(({ id, name, time }) => ({ id, name, time })).toReversed();
}

export async function nameVersion(name: string): Promise<void> {
  await inTurn(() => keepVersion(name, openCase()));
  if (await storeNow()) return;
  setVersions(versions.peek().slice(0, -1));
  throw new Refusal(`That version was not kept. ${recoveryFault.peek()}`);
}

/** Keeps these files as a version, unless the last one of this name has them already. */
export async function keepNamed(name: string, kept: CaseFiles): Promise<void> {
  const last = versions.peek().findLast((each) => each.name === name);
  if (String(last?.files) === String(listingOf(kept.files))) return;
  keepVersion(name, kept);
  await storeNow();
}

export async function deleteVersion(id: string): Promise<void> {
  setVersions(versions.peek().filter((each) => each.id !== id));
  await storeNow();
}

/** The case file has the name that it has today. */
export async function loadVersion(id: string): Promise<CaseFiles> {
  await storeNow();
  const { casePath } = openCase();
  const version = draft?.versions.find((each) => each.id === id);
  const listing = version?.files.map(([path, content]): [string, string] => [
    path === version.casePath ? casePath : path,
    content,
  ]);
  const files = listing && (await contentReader(draft!.id)(listing).catch(() => undefined));
  if (!files) throw new Refusal("The browser no longer has that version.");
  return { casePath, files };
}

/** Files that were added since, such as the logs of testers, stay. */
export async function restoreVersion(id: string): Promise<void> {
  const { files } = await loadVersion(id);
  await inTurn(() => {
    if (differingPaths(files, openCase().files).length > 0) keepVersion("", openCase());
    commitFiles(files, "going back to an earlier version");
  });
}
