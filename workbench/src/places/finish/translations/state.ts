// Which translation and which part of it are shown. Both outlast a visit to another place.

import { effect, signal } from "@preact/signals";
import type { TextPair } from "../../../core/bridge";
import * as work from "../../../work";

export const chosenLanguage = signal("");
export const chosenSection = signal("");
/** The key of a text to go to. One that no text has stands for the first that is to do. */
export const wantedText = signal<string | null>(null);
effect(() => {
  void work.openings.value;
  chosenLanguage.value = chosenSection.value = "";
});

export function showTranslation(language: string, key = ""): void {
  chosenLanguage.value = language;
  wantedText.value = key;
}

export const isToDo = ({ progress }: TextPair): boolean =>
  ["missing", "stale", "flawed", "copied"].includes(progress);
