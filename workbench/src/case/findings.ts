// All findings of the open case: the quick ones, and those that came with the odds.

import { computed } from "@preact/signals";
import type { FindingView } from "../core/bridge";
import * as work from "../work";

const ORDER = { error: 0, warning: 1, hint: 2 };

export const allFindings = computed(() =>
  [...(work.findings.answer.value ?? []), ...(work.odds.answer.value?.findings ?? [])].sort(
    (one, other) => ORDER[one.severity] - ORDER[other.severity] || one.line - other.line,
  ),
);

/** A text that is still to write shows that by itself, and is no mistake. */
export const isUnwritten = (finding: FindingView): boolean => finding.rule === "placeholder";

export const mistakes = computed(() => allFindings.value.filter((each) => !isUnwritten(each)));

/** One that came with the odds is out of date while those are. */
export const isStale = (finding: FindingView): boolean =>
  work.odds.stale.value && (work.odds.answer.value?.findings.includes(finding) ?? false);
