// Reading and writing through the handles that some browsers give to a file or a folder.

import type { Bytes } from "../core";

export type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;

export const CAN_WRITE_FILES = "showSaveFilePicker" in window && "showDirectoryPicker" in window;
export const CASE_TYPES = [
  { description: "A case for Undo", accept: { "application/yaml": [".yaml", ".yml"] } },
];

export const isNamed = (error: unknown, ...names: string[]) =>
  error instanceof DOMException && names.includes(error.name);

async function folderOf(top: FileSystemDirectoryHandle, path: string, create: boolean) {
  let folder = top;
  for (const name of path.split("/").slice(0, -1)) {
    folder = await folder.getDirectoryHandle(name, { create });
  }
  return folder;
}

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

async function fileAt(handle: Handle, path: string, create: boolean) {
  if (handle.kind === "file") return handle;
  return (await folderOf(handle, path, create)).getFileHandle(nameOf(path), { create });
}

/** Returns undefined for a file that is not there. */
export async function readFile(handle: Handle, path: string): Promise<Bytes | undefined> {
  try {
    const file = await (await fileAt(handle, path, false)).getFile();
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    if (isNamed(error, "NotFoundError")) return undefined;
    throw error;
  }
}

/** The browser replaces the file in one step. Without bytes, a folder's file is removed. */
export async function writeFile(handle: Handle, path: string, bytes?: Bytes): Promise<void> {
  if (bytes) {
    const stream = await (await fileAt(handle, path, true)).createWritable();
    await stream.write(bytes);
    await stream.close();
  } else if (handle.kind === "directory" && (await readFile(handle, path))) {
    await (await folderOf(handle, path, false)).removeEntry(nameOf(path));
  }
}

/** The browser lets the page ask only right after a click or a key. */
export async function isAllowed(handle: Handle, mode: "read" | "readwrite", asks = false) {
  if (((await handle.queryPermission?.({ mode })) ?? "granted") === "granted") return true;
  return asks && (await handle.requestPermission?.({ mode }).catch(() => "")) === "granted";
}

/** Whether two handles lead to the same file, each with the path of its case. */
export async function isSameCase(one: [Handle, string], other: [Handle, string]): Promise<boolean> {
  const [[first, firstPath], [second, secondPath]] = [one, other];
  if (firstPath !== secondPath) return false;
  if (first.kind === second.kind) return first.isSameEntry(second);
  const [folder, file] = first.kind === "directory" ? [first, second] : [second, first];
  return (await (folder as FileSystemDirectoryHandle).resolve(file))?.length === 1;
}

/** Returns undefined if the writer closes the picker. */
export async function picked<Picked>(picking: Promise<Picked>): Promise<Picked | undefined> {
  try {
    return await picking;
  } catch (error) {
    if (isNamed(error, "AbortError")) return undefined;
    throw error;
  }
}
