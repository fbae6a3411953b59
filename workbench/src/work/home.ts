// Where the open case lives outside the browser, and whether all the work is there.

import { computed, signal } from "@preact/signals";
import type { Files } from "../core";
import type { Handle } from "./disk";
import { differingPaths } from "./files";
import { refused, snapshot } from "./history";
import { strays, unsent } from "./unsent";

export interface Home {
  handle: Handle | null;
  /** What the writer's file or folder was last known to hold. Null if there is none. */
  filed: Files | null;
  /** The page cannot know whether a download was kept. */
  wasDownloaded: boolean;
}

/** Why saving has stopped until the writer decides. */
export type Hindrance =
  | { kind: "needs-permission" | "other-tab" }
  | { kind: "conflict"; paths: string[] }
  | { kind: "failed"; reason: string };

export type SaveState =
  | Hindrance
  | { kind: "saved" | "downloaded" | "saving" | "unsaved" | "needs-folder" | "incomplete" };

export const NO_HOME: Home = { handle: null, filed: null, wasDownloaded: false };
export const home = signal(NO_HOME);
export const hindrance = signal<Hindrance | null>(null);

/** The files that differ from those in the writer's file or folder. */
export const unfiledPaths = computed(() =>
  differingPaths(snapshot.value?.files ?? new Map(), home.value.filed ?? new Map()),
);

export const isInFile = computed(
  () =>
    unfiledPaths.value.length + unsent.value.length === 0 &&
    refused.value.length + strays.value.length === 0,
);

export const saveState = computed((): SaveState => {
  const { handle, wasDownloaded } = home.value;
  const isBehind = unfiledPaths.value.length + unsent.value.length > 0;
  const hindered = hindrance.value;
  if (hindered && (isBehind || hindered.kind === "conflict")) return hindered;
  if (isInFile.value) return { kind: wasDownloaded ? "downloaded" : "saved" };
  if (!isBehind) return { kind: "incomplete" };
  if (!handle) return { kind: "unsaved" };
  const hasOthers = unfiledPaths.value.some((path) => path !== snapshot.value?.casePath);
  return { kind: handle.kind === "file" && hasOthers ? "needs-folder" : "saving" };
});
