// Each lane has a worker of its own, so that no job waits for a slower kind.

import type { JobName } from "./jobs";
import { Lane } from "./lane";

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const LANES = {
  quick: new Lane("quick", { silence: 2 * MINUTE }),
  odds: new Lane("odds", { silence: 10 * MINUTE, stopping: 5 * SECOND }),
  cards: new Lane("cards", { silence: 5 * MINUTE, idle: 15 * MINUTE }),
  long: new Lane("long", { silence: 30 * MINUTE, stopping: SECOND, idle: 5 * MINUTE }),
};

export type LaneName = keyof typeof LANES;

/** A job that is not named here is quick. */
const USUAL_LANES: Partial<Record<JobName | (string & {}), LaneName>> = {
  odds: "odds",
  check_translations: "odds",
  keep_logs: "odds",
  playtests: "odds",
  playtest_figures: "odds",
  share: "cards",
  odds_details: "odds",
  try_edits: "odds",
  preview: "cards",
  graph: "cards",
  compare: "odds",
  merge_changes: "odds",
  faces: "cards",
  reprint: "cards",
  tune: "long",
  deck: "long",
  load_press: "long",
  report: "long",
  manuscript: "long",
};

export const usualLane = (job: JobName): LaneName => USUAL_LANES[job] ?? "quick";
