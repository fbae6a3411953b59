// The choices that the deck, the report and the manuscript share.

import { signal } from "@preact/signals";
import * as work from "../../work";
import { choice, spareFonts } from "./controls";
import { type Thing, make, making } from "./making";

export const paper = signal<"a4" | "letter">("a4");
export const language = choice<string | null>(null);

/** Makes a thing for a submitted form, unless that is under way already. */
export async function submit<Job extends Thing>(
  event: Event,
  thing: Job,
  request: work.Request<Job>,
) {
  event.preventDefault();
  if (making.value[thing]?.kind === "running") return undefined;
  const shared = {
    paper: paper.value,
    language: language.value,
    fonts: [...spareFonts.value.keys()],
  };
  return make(thing, { ...request, ...shared }, spareFonts.value);
}
