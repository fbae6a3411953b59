// From what the writer chose or dropped to an open case.

import { signal } from "@preact/signals";
import { type Files, Refusal } from "../../core";
import { askInDialog } from "../../shell/dialog";
import { CASE_TYPES, type Handle, picked } from "../../work/disk";
import { type CaseFiles, askOf, attempt, openFiles } from "../../work";
import { foundInInput } from "../../work/brought";
import { isCaseName } from "../../work/files";
import * as reading from "../../work/reading";
import { isSheet } from "../finish/coauthors/bringing";
import { beginFromSheets } from "../finish/coauthors/new-case";

/** What is being opened, while that takes time. */
export const busyWith = signal("");

/** One opening at a time. */
export async function whileBusy(what: string, work: () => Promise<unknown>): Promise<void> {
  if (busyWith.peek()) return;
  busyWith.value = what;
  await attempt(work).finally(() => (busyWith.value = ""));
}

async function chosenPath(files: Files): Promise<string | undefined> {
  const paths = reading.casePaths(files);
  if (paths.length === 0) {
    throw new Refusal("There is no case in there. A case is a file whose name ends in .yaml.");
  }
  if (paths.length === 1) return paths[0];
  return askInDialog<string>("Which case?", (answer) => (
    <>
      <ul class="which-case">
        {paths.map((path) => (
          <li key={path}>
            <button onClick={() => answer(path)}>{path}</button>
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button onClick={() => answer()}>Cancel</button>
      </div>
    </>
  ));
}

/** A file with another ending than a case's is opened only if the core finds a case in it. */
async function refuseIfNoCase(opened: CaseFiles): Promise<void> {
  if (isCaseName(opened.casePath) || (await askOf(opened, "read", {}))) return;
  const { text, marks } = await askOf(opened, "source", {});
  const why = text === null ? ` ${marks[0]?.finding.message.replace(/,? not YAML text/, "")}.` : "";
  throw new Refusal(
    `“${opened.casePath}” is no case.${why} Choose a file whose name ends in .yaml, or a zip.`,
  );
}

async function open(found: reading.Found[], top: Handle | null): Promise<void> {
  const files = await reading.readFound(found);
  const paths = [...files.keys()];
  if (paths.some(isSheet) && !paths.some(isCaseName)) return beginFromSheets(found);
  const [only] = found.length === 1 && files.has(found[0]![0]) ? found[0]! : [];
  const path = only ?? (await chosenPath(files));
  if (path === undefined) return;
  const opened = reading.caseAt(files, path);
  await refuseIfNoCase(opened);
  let handle = top?.kind === "file" && only === undefined ? null : top; // A zip is not written to.
  for (const name of path.split("/").slice(0, -1)) {
    if (handle?.kind === "directory") handle = await handle.getDirectoryHandle(name);
  }
  await openFiles(opened, handle);
}

async function openHandle(handle: Handle): Promise<void> {
  const found = await (
    handle.kind === "file"
      ? handle.getFile().then((file): reading.Found[] => [[file.name, file]])
      : reading.foundInFolder(handle)
  ).catch((error) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `“${handle.name}” could not be read. Is it still there, and may you read it?`,
    );
  });
  await open(found, handle);
}

export function openInput(input: HTMLInputElement): Promise<void> {
  const found = foundInInput(input);
  return whileBusy("Opening…", () => open(found, null));
}

/** Where the browser has no picker that can write, or refuses it, the plain input stands in. */
export async function pick(kind: Handle["kind"], standIn: HTMLInputElement): Promise<void> {
  const types = [...CASE_TYPES, { description: "A zip", accept: { "application/zip": [".zip"] } }];
  let handle: Handle | undefined;
  try {
    handle = await picked<Handle | undefined>(
      kind === "file"
        ? window.showOpenFilePicker!({ id: "case", types }).then(([first]) => first)
        : window.showDirectoryPicker!({ id: "case", mode: "readwrite" }),
    );
  } catch {
    standIn.click();
  }
  const chosen = handle;
  if (chosen) await whileBusy("Opening…", () => openHandle(chosen));
}

/** What was dropped can be asked for only during the event. */
export function openDropped(dropped: DataTransfer): Promise<void> {
  const items = [...dropped.items].filter((item) => item.kind === "file");
  const asked = items.length === 1 ? items[0]!.getAsFileSystemHandle?.() : undefined;
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = [...dropped.files].map((file): reading.Found => [file.name, file]);
  return whileBusy("Opening…", async () => {
    const handle = await asked?.catch(() => null);
    if (handle) return openHandle(handle);
    const hasFolder = entries.some((entry) => entry.isDirectory);
    return open(hasFolder ? await reading.foundInEntries(entries) : files, null);
  });
}
