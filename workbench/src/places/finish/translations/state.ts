// Which translation and which part of it are shown. Both outlast a visit to another place.

import { effect, signal } from "@preact/signals";
import type { TextPair } from "../../../core/bridge";
import * as work from "../../../work";

export const chosenLanguage = signal("");
export const chosenSection = signal("");
effect(() => {
  void work.openings.value;
  chosenLanguage.value = chosenSection.value = "";
});

export const isToDo = ({ progress }: TextPair): boolean =>
  ["missing", "stale", "flawed", "copied"].includes(progress);
