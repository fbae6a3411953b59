import { computed } from "@preact/signals";
import { isEarly, mistakes } from "../../case/findings";
import type { FindingView } from "../../core/bridge";
import { storyOf } from "../../shell/route";

/** By a story's place in the row, the gravest kind of finding on its cards, and how many. */
export const worstFindings = computed(() => {
  const worst = new Map<number | undefined, { severity: FindingView["severity"]; count: number }>();
  for (const { path, severity } of mistakes.value.filter((each) => !isEarly(each))) {
    const story = storyOf(path);
    const known = worst.get(story) ?? { severity, count: 0 };
    if (known.severity === severity) worst.set(story, { severity, count: known.count + 1 });
  }
  return worst;
});
