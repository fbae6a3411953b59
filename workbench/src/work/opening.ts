// Opening and closing a case, and the drafts that can be taken up again.

import { batch } from "@preact/signals";
import { Refusal } from "../core";
import { type Handle, isAllowed, isSameCase } from "./disk";
import { resumeTyping, settled } from "./editing";
import { type CaseFiles, sameBytes } from "./files";
import { type Typed, begin, snapshot } from "./history";
import { type Home, NO_HOME, hindrance, home, isInFile, saveState } from "./home";
import { messages, tell } from "./messages";
import { keepVersion, openDraftId, recoverInto, recoveryFault, storeNow } from "./recovery";
import { lookAtDisk, writeNow } from "./saving";
import * as storage from "./storage";
import type { StoredDraft } from "./storage";
import { heldDrafts, hold, letGo } from "./tabs";

const TAB_DRAFT = "undo-author draft";

export interface DraftSummary extends Pick<StoredDraft, "id" | "title" | "time" | "casePath"> {
  isInFile: boolean;
  /** In another tab. */
  isOpen: boolean;
}

/** The example as it was opened. While it is unchanged, there is no work to lose. */
let example: CaseFiles | undefined;

const draftsOrNone = () => storage.storedDrafts().catch((): StoredDraft[] => []);

function noteForReload(id: string | null): void {
  try {
    if (id) sessionStorage.setItem(TAB_DRAFT, id);
    else sessionStorage.removeItem(TAB_DRAFT);
  } catch {
    // Without storage, a reload shows the start.
  }
}

function show(
  opened: CaseFiles,
  at: Home,
  draft: Pick<StoredDraft, "id" | "title" | "versions"> & { typed?: Typed[]; strays?: Typed[] },
  isOpenElsewhere: boolean,
): void {
  const { id, title, versions } = draft;
  batch(() => {
    recoverInto({ id, title, versions, untouched: example });
    begin(opened);
    home.value = at;
    hindrance.value = isOpenElsewhere && at.handle ? { kind: "other-tab" } : null;
    resumeTyping(draft.typed ?? [], draft.strays ?? []);
  });
  noteForReload(id);
  if (isOpenElsewhere) {
    tell("This case is also open in another tab. What you write here does not appear there.");
  }
}

/** Without handles, a draft is of the same file if it last knew it with this content. */
async function isDraftOf(draft: StoredDraft, opened: CaseFiles, handle: Handle | null) {
  if (draft.format !== storage.FORMAT) return false;
  if (handle && draft.handle) {
    return isSameCase([handle, opened.casePath], [draft.handle, draft.casePath]);
  }
  return holds(draft.id, draft.filed ?? [], opened, draft.casePath);
}

/** Whether a draft's listing has the content of the opened case file at `path`. */
async function holds(id: string, all: storage.Listing, opened: CaseFiles, path = opened.casePath) {
  const files = await storage.contentReader(id)(all.filter(([each]) => each === path));
  return sameBytes(files.get(path), opened.files.get(opened.casePath));
}

async function draftsOf(opened: CaseFiles, handle: Handle | null): Promise<StoredDraft[]> {
  const same = [];
  for (const draft of await draftsOrNone()) {
    if (await isDraftOf(draft, opened, handle).catch(() => false)) same.push(draft);
  }
  return same;
}

/** Opens files of the writer's own. The versions that the browser keeps of them come along. */
export async function openFiles(opened: CaseFiles, handle: Handle | null): Promise<void> {
  if (!(await close())) return;
  const [same, held] = [await draftsOf(opened, handle), await heldDrafts()];
  const closed = same.filter(({ id }) => !held.has(id));
  const known = closed.find((each) => each.isInFile);
  const draft = known ?? blankDraft();
  if (known && !(await holds(known.id, known.files, opened).catch(() => true))) {
    // The file was changed elsewhere, and the browser may have the only copy of what it was.
    const { time, casePath, files } = known;
    known.versions.push({ id: storage.newId(), name: "", time, casePath, files });
  }
  await hold(draft.id);
  const at = { handle, filed: opened.files, wasDownloaded: false };
  show(opened, at, draft, closed.length < same.length);
  if (closed.some((each) => !each.isInFile)) {
    tell(
      "The browser also keeps changes to this case that were never saved to its file. " +
        "You find them under “Recovered” on the start page.",
      "error",
    );
  }
}

/** Opens files that are nowhere else yet. An example is stored only once it is changed. */
export async function openUnsaved(opened: CaseFiles, isExample = false): Promise<void> {
  if (!(await close())) return;
  const draft = blankDraft();
  await hold(draft.id);
  example = isExample ? opened : undefined;
  show(opened, NO_HOME, draft, false);
}

const blankDraft = () => ({ id: storage.newId(), title: "", versions: [] });

export async function openDraft(id: string): Promise<void> {
  const draft = (await draftsOrNone()).find((each) => each.id === id);
  if (!draft) throw new Refusal("The browser no longer keeps that case. Open its file instead.");
  if (draft.format > storage.FORMAT) {
    throw new Refusal("A newer workbench kept this case. Open it there; it is untouched.");
  }
  const { casePath, handle, wasDownloaded } = draft;
  const read = storage.contentReader(id);
  const [files, filed] = await (async () =>
    [await read(draft.files), draft.filed && (await read(draft.filed))] as const)().catch(() => {
    throw new Refusal("The browser’s copy of this case is damaged. Open its file instead.");
  });
  if (!(await close())) return;
  const opened = { casePath, files };
  const held = await heldDrafts();
  const isTwin = (await draftsOf(opened, handle)).some((d) => d.id !== id && held.has(d.id));
  const isMine = await hold(id);
  const own = isMine ? draft : { ...draft, id: storage.newId(), versions: [] };
  if (!isMine) await hold(own.id);
  show(opened, { handle, filed, wasDownloaded }, own, !isMine || (isTwin && handle !== null));
  if (!draft.isInFile) keepVersion("", opened);
  if (handle && navigator.userActivation?.isActive) await isAllowed(handle, "readwrite", true);
  await lookAtDisk();
}

/** Opens again what this tab showed before it was reloaded. */
export async function reopen(): Promise<void> {
  let id: string | null = null;
  try {
    id = sessionStorage.getItem(TAB_DRAFT);
  } catch {
    return;
  }
  if (id && (await draftsOrNone()).some((each) => each.id === id)) await openDraft(id);
}

export function isUntouchedExample(): boolean {
  return example !== undefined && example.files === snapshot.value?.files;
}

/** Whether closing the tab would leave work in the browser's storage alone, or nowhere. */
export function hasUnsavedWork(): boolean {
  return snapshot.peek() !== null && !isInFile.peek() && !isUntouchedExample();
}

/** Returns false if the work would be lost, and the writer wants to stay. */
export async function close(): Promise<boolean> {
  if (!snapshot.peek()) return true;
  if (saveState.peek().kind === "saving") {
    await Promise.race([settled(), new Promise((resume) => setTimeout(resume, 3000))]);
  }
  await writeNow();
  if (!(await storeNow()) && hasUnsavedWork()) {
    const question = "Your latest work is in no file either. Close the case and lose that work?";
    if (!window.confirm(`${recoveryFault.peek()} ${question}`)) return false;
  }
  batch(() => {
    recoverInto(undefined);
    begin(null);
    resumeTyping([], []);
    home.value = NO_HOME;
    hindrance.value = null;
    messages.value = [];
  });
  example = undefined;
  noteForReload(null);
  letGo();
  return true;
}

/** All but the one that this tab shows. */
export async function listDrafts(): Promise<DraftSummary[]> {
  const [drafts, held] = [await draftsOrNone(), await heldDrafts()];
  const others = drafts.filter(({ id }) => id !== openDraftId());
  return others.map(({ id, title, time, casePath, isInFile: isSafe }) => ({
    ...{ id, title, time, casePath },
    isInFile: isSafe,
    isOpen: held.has(id),
  }));
}
