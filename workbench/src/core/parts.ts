// The heavy parts of the page: Python, its libraries, the examples. The one file holds them after
// its script, and the site fetches each when it is first needed.

import { gunzipSync } from "fflate";
import type { Bytes } from "./messages";
import { gzipped } from "./unpack";

/** For each part its address on the site, or the number of its pieces in the one file. */
const PLACES: Record<string, string | number> = JSON.parse(
  document.getElementById("parts")?.textContent ?? "{}",
);
const PIECES_A_TASK = 4;
const loaded = new Map<string, Promise<Blob>>();

export const PART_NAMES = Object.keys(PLACES);
export const IS_SITE = typeof PLACES.worker === "string";

export function packedPart(name: string): Promise<Blob> {
  let part = loaded.get(name);
  if (!part) {
    const place = PLACES[name] ?? 0;
    part = typeof place === "string" ? fetched(place) : inline(name, place);
    loaded.set(name, part);
    part.catch(() => loaded.delete(name));
  }
  return part;
}

/** For small parts. A stream would wait behind the parser of the one file for each of its chunks. */
export async function readPart(name: string): Promise<Bytes> {
  return gunzipSync(await gzipped(await packedPart(name))) as Bytes;
}

async function fetched(address: string): Promise<Blob> {
  try {
    const response = await fetch(address);
    if (response.ok) return new Blob([await response.blob()]);
  } catch {
    // There is no network.
  }
  throw new Error(
    "A part of the workbench could not be loaded. Connect to the internet, and reload the page.",
  );
}

async function inline(name: string, count: number): Promise<Blob> {
  const pieces = [];
  for (let index = 0; index < count; index++) {
    const element = await parsed(`part-${name}-${index}`);
    pieces.push(new Blob([element.content.textContent]));
    element.remove();
    if (pieces.length % PIECES_A_TASK === 0) await nextTask();
  }
  return new Blob(pieces, { type: "text/plain" });
}

/** The script runs while the browser is still reading the file. */
async function parsed(id: string): Promise<HTMLTemplateElement> {
  for (;;) {
    const element = document.querySelector<HTMLTemplateElement>(`#${id}`);
    if (element?.nextSibling) return element;
    if (document.readyState !== "loading") {
      throw new Error("This copy of the workbench is cut short. Download it again.");
    }
    await new Promise((resume) => setTimeout(resume, 10));
  }
}

/** Unlike a timer, a message is not delayed in a tab that is out of sight. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", resume);
    port1.start();
    port2.postMessage(null);
  }).finally(() => port1.close());
}
