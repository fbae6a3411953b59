// Typing that the files do not hold.

import { signal } from "@preact/signals";
import type { Typed } from "./history";

/** What the core has neither taken nor refused yet, oldest first. */
export const unsent = signal<readonly Typed[]>([]);

/** Refused typing whose field may have moved since. It is shown until the writer lets it go. */
export const strays = signal<readonly Typed[]>([]);

/** The words in a typed value, such as those of prose. */
export function wordsOf(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value);
  const { paragraphs } = value as { paragraphs?: { text: string }[][] };
  const lines = paragraphs?.map((runs) => runs.map((run) => run.text).join(""));
  return (lines ?? Object.values(value).map(wordsOf)).join("\n").trim();
}
