// The three answers that every place shows.

import { computed, signal } from "@preact/signals";
import { follow } from "./asking";

const always = signal({});

export const view = follow("read", always);
export const findings = follow("check", always);
export const odds = follow("odds", always);

/** Changes when `view` shows a change that was not typed. Only then may an editor be refilled. */
export const outsideEdits = computed(() => view.answered.value?.outsideEdits ?? 0);

export function followTheCase(): void {
  for (const live of [findings, view, odds]) live.start();
}
