// Short messages to the writer that belong to no field.

import { signal } from "@preact/signals";
import { Cancelled, Refusal } from "../core";

const NOTE_LASTS = 8000;

export interface Message {
  text: string;
  kind: "error" | "note";
}

export const messages = signal<readonly Message[]>([]);

/** An error stays until it is dismissed. */
export function tell(text: string, kind: Message["kind"] = "note"): void {
  const message = { text, kind };
  messages.value = [...messages.peek().filter((each) => each.text !== text), message].slice(-3);
  if (kind === "note") setTimeout(() => dismiss(message), NOTE_LASTS);
}

export function dismiss(message: Message): void {
  messages.value = messages.peek().filter((each) => each !== message);
}

/** Does the work, and tells the writer of a refusal instead of throwing it. */
export async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) {
      tell([error.message, ...error.causes.slice(0, 3).map((c) => c.message)].join(" "), "error");
    } else if (!(error instanceof Cancelled)) throw error;
    return undefined;
  }
}
