// Saving to the writer's own file or folder, or as a download.

import { batch, effect } from "@preact/signals";
import { type Bytes, Refusal } from "../core";
import * as disk from "./disk";
import { download, zipped } from "./downloads";
import { commitFiles, inTurn, settled } from "./editing";
import { sameBytes, stemOf, withChanges } from "./files";
import { openCase, renameCase, snapshot } from "./history";
import { hindrance, home, unfiledPaths } from "./home";
import { tell } from "./messages";
import { keepVersion } from "./recovery";

const DELAY = 500;

let queue: Promise<unknown> = Promise.resolve();
let timer: number | undefined;

/** One reading or writing of the disk at a time. A failure stops the saving, and says why. */
function onDisk(work: (handle: disk.Handle) => Promise<void>): Promise<unknown> {
  const opening = snapshot.peek()?.opening;
  const isStillOpen = () => snapshot.peek()?.opening === opening;
  queue = queue.then(async () => {
    const { handle } = home.peek();
    try {
      if (handle && isStillOpen()) await work(handle);
    } catch (error) {
      if (!isStillOpen()) return;
      hindrance.value = disk.isNamed(error, "NotAllowedError", "SecurityError")
        ? { kind: "needs-permission" }
        : { kind: "failed", reason: reasonOf(error) };
    }
  });
  return queue;
}

function reasonOf(error: unknown): string {
  if (disk.isNamed(error, "QuotaExceededError")) return "The disk is full.";
  if (disk.isNamed(error, "NotFoundError")) return "Its folder was moved or removed.";
  return "It may be read-only, or held by another program.";
}

function noteFiled(handle: disk.Handle, changes: [string, Bytes | undefined][]): void {
  if (home.peek().handle !== handle) return;
  const filed = home.peek().filed ?? new Map();
  const contents = changes.map(([path, bytes]) => [path, bytes ?? null] as const);
  home.value = { handle, filed: withChanges(filed, contents), wasDownloaded: false };
}

/** Writes what has changed, unless one of those files has changed on the disk too. */
async function write(handle: disk.Handle): Promise<void> {
  const { casePath, files } = openCase();
  const { filed } = home.peek();
  const paths = unfiledPaths.peek().filter((p) => handle.kind === "directory" || p === casePath);
  if (hindrance.peek() || paths.length === 0) return;
  if (!(await disk.isAllowed(handle, "readwrite"))) throw new DOMException("", "NotAllowedError");
  const changed = [];
  for (const path of paths) {
    const found = await disk.readFile(handle, path);
    const isKnown = sameBytes(found, filed?.get(path)) || sameBytes(found, files.get(path));
    if (found?.length && !isKnown) changed.push(path);
  }
  if (changed.length > 0) {
    hindrance.value = { kind: "conflict", paths: changed };
    return;
  }
  // The case comes last, so that it never names a picture that is not there yet.
  for (const path of paths.toSorted((a, b) => Number(a === casePath) - Number(b === casePath))) {
    await disk.writeFile(handle, path, files.get(path));
    noteFiled(handle, [[path, files.get(path)]]);
  }
}

/** Takes over what another program wrote, as a step that can be undone. */
async function takeFromDisk(handle: disk.Handle, paths: string[]): Promise<void> {
  const found: [string, Bytes][] = [];
  for (const path of paths) {
    const bytes = await disk.readFile(handle, path);
    if (bytes) found.push([path, bytes]);
  }
  await inTurn(() =>
    batch(() => {
      if (home.peek().handle !== handle) return;
      keepVersion("", openCase());
      commitFiles(found, "taking over the file’s changes");
      noteFiled(handle, found);
    }),
  );
}

/** Looks whether the case or a translation was changed elsewhere. */
export function lookAtDisk(): Promise<unknown> {
  return onDisk(async (handle) => {
    if (hindrance.peek()?.kind === "conflict" || !(await disk.isAllowed(handle, "read"))) return;
    const { casePath } = openCase();
    const changed = [];
    for (const [path, known] of home.peek().filed ?? []) {
      if (path !== casePath && !(handle.kind === "directory" && path.endsWith(".po"))) continue;
      const found = await disk.readFile(handle, path);
      if (!found) noteFiled(handle, [[path, undefined]]);
      else if (!sameBytes(found, known)) changed.push(path);
    }
    if (changed.length === 0) return;
    await settled();
    if (changed.some((path) => unfiledPaths.peek().includes(path))) {
      hindrance.value = { kind: "conflict", paths: changed };
    } else {
      await takeFromDisk(handle, changed);
      tell(`${changed.join(" and ")} changed outside this page. You now see the newer text.`);
    }
  });
}

/** Settles a conflict. The side that loses is kept as an earlier version. */
export function settleConflict(keep: "mine" | "disk"): Promise<unknown> {
  return onDisk(async (handle) => {
    const conflict = hindrance.peek();
    if (conflict?.kind !== "conflict") return;
    if (keep === "disk") await takeFromDisk(handle, conflict.paths);
    else {
      for (const path of conflict.paths) {
        noteFiled(handle, [[path, await disk.readFile(handle, path)]]);
      }
      const { casePath, files } = openCase();
      const theirs = withChanges(files, home.peek().filed ?? []);
      keepVersion("The file before it was overwritten", { casePath, files: theirs });
    }
    hindrance.value = null;
    await write(handle);
  });
}

export function watchForSaving(): void {
  effect(() => {
    if (unfiledPaths.value.length === 0 || hindrance.value || !home.value.handle) return;
    timer ??= window.setTimeout(writeNow, DELAY);
  });
  window.addEventListener("focus", lookAtDisk);
}

export function writeNow(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  return snapshot.peek() ? onDisk(write) : queue;
}

/** What Ctrl+S does. It decides no conflict. */
export async function save(): Promise<void> {
  if (!snapshot.peek()) return;
  const { handle } = home.peek();
  const kind = hindrance.peek()?.kind;
  if (!handle || (handle.kind === "file" && openCase().files.size > 1)) return saveAs();
  if (kind === "conflict" || kind === "other-tab") return void (await settled());
  return saveAnyway();
}

/** Goes on saving to the same file, after a refused permission, a failure or a second tab. */
export async function saveAnyway(): Promise<void> {
  const { handle } = home.peek();
  if (handle && !(await disk.isAllowed(handle, "readwrite", true))) {
    throw new Refusal(
      `The browser did not allow saving to ${handle.name}. Try again, or download a copy.`,
    );
  }
  hindrance.value = null;
  await settled();
  await writeNow();
}

/** Asks for a file, or for a folder where the case has more files. */
export async function saveAs(): Promise<void> {
  if (!disk.CAN_WRITE_FILES) return downloadCase();
  const { casePath, files } = openCase();
  const { handle: old, filed } = home.peek();
  const options = { id: "case", startIn: old ?? undefined };
  let handle: disk.Handle | undefined;
  try {
    handle = await disk.picked<disk.Handle>(
      files.size > 1
        ? window.showDirectoryPicker!({ ...options, mode: "readwrite" })
        : window.showSaveFilePicker!({
            ...options,
            suggestedName: casePath,
            types: disk.CASE_TYPES,
          }),
    );
  } catch {
    tell("The browser did not let the page write there, so the case was downloaded.");
    return downloadCase();
  }
  if (!handle) return;
  const chosen = handle;
  // The file picker has asked before replacing a file. In a folder, only known files may go.
  const known = new Map<string, Bytes>();
  for (const path of chosen.kind === "file" ? [chosen.name] : files.keys()) {
    const found = await disk.readFile(chosen, path).catch(() => undefined);
    if (found && (chosen.kind === "file" || sameBytes(found, filed?.get(path)))) {
      known.set(path, found);
    }
  }
  await queue;
  await inTurn(() =>
    batch(() => {
      if (chosen.kind === "file" && chosen.name !== casePath) renameCase(chosen.name);
      home.value = { handle: chosen, filed: known, wasDownloaded: false };
      hindrance.value = null;
    }),
  );
  await writeNow();
}

/** One file, or a zip where there are more. */
export async function downloadCase(): Promise<void> {
  // A core that is slow or dead must not keep the writer from the work that the files do hold.
  await Promise.race([settled(), new Promise((resume) => setTimeout(resume, 3000))]);
  const { casePath, files, opening } = openCase();
  if (files.size === 1) download(casePath, files.get(casePath)!);
  else download(`${stemOf(casePath)}.zip`, await zipped(files));
  if (!home.peek().handle && snapshot.peek()?.opening === opening) {
    home.value = { handle: null, filed: files, wasDownloaded: true };
  }
}
