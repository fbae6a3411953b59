import { Zip, ZipPassThrough } from "fflate";
import type { Bytes, Files } from "../core";

const ADDRESS_LASTS = 60_000;

export function download(name: string, content: Bytes | Blob): void {
  const link = document.createElement("a");
  // With this type no browser opens the file as a page that could read the drafts.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LASTS);
}

/** The files are not compressed, since all the large ones are already. */
export async function zipped(files: Files): Promise<Blob> {
  const chunks: Blob[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(new Blob([chunk as Bytes]));
  });
  for (const [path, bytes] of files) {
    const entry = new ZipPassThrough(path);
    zip.add(entry);
    entry.push(bytes, true);
    if (bytes.length > 2 ** 20) await new Promise((resume) => setTimeout(resume));
  }
  zip.end();
  return new Blob(chunks);
}
