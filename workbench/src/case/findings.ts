// All findings of the open case: the quick ones, those that came with the odds, and the translations'.

import { computed } from "@preact/signals";
import type { FindingView } from "../core/bridge";
import { storyOf } from "../shell/route";
import * as work from "../work";
import { caseView } from "./values";

const ORDER = { error: 0, warning: 1, hint: 2 };

const hasTranslations = computed(() =>
  [...(work.snapshot.value?.files.keys() ?? [])].some((path) => /^[^/]+\.po$/i.test(path)),
);
const inTranslations = work.followWhile("check_translations", hasTranslations);

export const allFindings = computed(() =>
  [
    ...(work.findings.answer.value ?? []),
    ...(work.odds.answer.value?.findings ?? []),
    ...((hasTranslations.value && inTranslations.answer.value) || []),
  ].sort(
    (one, other) =>
      ORDER[one.severity] - ORDER[other.severity] ||
      one.language.localeCompare(other.language) ||
      one.line - other.line,
  ),
);

/** A text that is still to write shows that by itself, and is no mistake. */
export const isUnwritten = (finding: FindingView): boolean => finding.rule === "placeholder";

export const mistakes = computed(() => allFindings.value.filter((each) => !isUnwritten(each)));

/** One that came with the odds is out of date while those are. */
export const isStale = (finding: FindingView): boolean =>
  work.odds.stale.value && (work.odds.answer.value?.findings.includes(finding) ?? false);

/** A hint about a story that is not written yet would only distract, so just the list has it. */
export const isEarly = ({ severity, path }: FindingView): boolean =>
  severity === "hint" && (caseView.value?.stories[storyOf(path) ?? -1]?.unwritten ?? 0) > 0;
