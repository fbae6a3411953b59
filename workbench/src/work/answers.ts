// The three answers that every place shows.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import type { JobName } from "../core";
import { type Request, follow } from "./asking";

const always = signal({});

export const view = follow("read", always);
export const findings = follow("check", always);
// The first search waits for the first findings, which it would slow down.
export const odds = follow(
  "odds",
  computed(() => (findings.answered.value ? always.value : null)),
);

/** Changes when `view` shows a change that was not typed. Only then may an editor be refilled. */
export const outsideEdits = computed(() => view.answered.value?.outsideEdits ?? 0);

const followed: { start(): unknown }[] = [findings, view, odds];

/** A further answer for all places, which is asked for only while the case has a use for it. */
export function followWhile<Name extends JobName>(job: Name, isNeeded: ReadonlySignal<boolean>) {
  const live = follow(
    job,
    computed(() => (isNeeded.value ? (always.value as Request<Name>) : null)),
  );
  followed.push(live);
  return live;
}

export function followTheCase(): void {
  for (const live of followed) live.start();
}
