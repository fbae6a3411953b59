// The logs that are kept with the case, and what they show.

import { computed } from "@preact/signals";
import * as work from "../../work";

/** As `logs_folder` in the core names it. */
export const logsFolder = computed(
  () => `${work.stemOf(work.snapshot.value?.casePath ?? "")}-playtests/`,
);

export const logPaths = computed(() =>
  [...(work.snapshot.value?.files.keys() ?? [])]
    .filter((path) => path.startsWith(logsFolder.value))
    .sort(),
);

export const hasLogs = computed(() => logPaths.value.length > 0);

export const live = work.followWhile("playtests", hasLogs);

/** Null without logs, and while the cards make no game. */
export const playtests = computed(() =>
  hasLogs.value && !live.refusal.value ? (live.answer.value ?? null) : null,
);
