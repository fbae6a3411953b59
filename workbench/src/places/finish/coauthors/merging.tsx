// A merge before it is kept: its conflicts, and all that it changes.

import { effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Merge } from "../../../core/bridge";
import { Refused } from "../../../shell/refused";
import { counted } from "../../../shell/words";
import * as work from "../../../work";
import type { Found } from "../../../work/reading";
import { Comparison, Remarks } from "../comparison";
import { EncodingChoice, type Sheets, SheetsRefused, sheetsIn } from "./bringing";
import { type Choice, ConflictChoice } from "./conflict";

interface Begun {
  sheets: Sheets;
  encoding: string | null;
  chosen: Record<string, Choice>;
  /** For sheets that do not remember the case that they came from. */
  prefer?: "sheets";
}

/** It outlasts a visit to another place. */
export const merging = signal<Begun | null>(null);
effect(() => {
  void work.openings.value;
  merging.value = null;
});

export async function beginMerge(found: Found[] | Promise<Found[]>): Promise<void> {
  const taken = work.snapshot.value!.files.keys();
  const sheets = await work.attempt(async () => sheetsIn(await found, taken));
  if (sheets) merging.value = { sheets, encoding: null, chosen: {} };
}

export function Merging() {
  const begun = merging.value!;
  const { sheets, ...choices } = begun;
  const { encoding, chosen } = choices;
  const [request, attach] = [{ source: sheets.source, ...choices }, sheets.files];
  const { answer, refusal, stale } = work.useAnswer("merge", request, { attach });
  const merge = refusal.value ? undefined : answer.value;
  const changes = work.useAnswer("merge_changes", merge ? { proposed: merge.proposed } : null);
  const isShown = changes.answered.value !== undefined;
  useEffect(() => {
    if (merge?.has_memory === false && !begun.prefer)
      merging.value = { ...begun, prefer: "sheets" };
    // An edit of the case may have done away with a conflict that was settled.
    if (refusal.value && Object.keys(chosen).length > 0) merging.value = { ...begun, chosen: {} };
  }, [merge, refusal.value]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  const choose = (id: string, side: Choice) =>
    (merging.value = { ...begun, chosen: { ...merging.value!.chosen, [id]: side } });
  const keep = async () => {
    const label = `merging ${sheets.source}`;
    const kept = await work.attempt(() => work.apply("merge", request, label, { attach }));
    if (!kept?.is_settled) return;
    merging.value = null;
    work.tell(`“${sheets.source}” is merged. Undo takes all of it back.`);
  };
  const canKeep = isShown && merge !== undefined && merge.files.length > 0;
  return (
    <div class="merging">
      <div class="merge-bar">
        <h2 ref={heading} tabIndex={-1}>
          Merging “{sheets.source}”
        </h2>
        <p role="status">
          {merge ? standing(merge, isShown) : !refusal.value && "Reading the sheets…"}
        </p>
        <button onClick={() => (merging.value = null)}>Cancel</button>
        {merge && (
          <button class="primary" disabled={!canKeep || stale.value} onClick={() => void keep()}>
            {merge.has_memory ? "Keep the merge" : "Take all from the sheets"}
          </button>
        )}
      </div>
      {refusal.value && <SheetsRefused refusal={refusal.value} />}
      {merge?.notes.map((note) => (
        <p key={note} class="finding">
          {note}
        </p>
      ))}
      {sheets.isCsv && (
        <EncodingChoice
          value={encoding}
          onChange={(now) => (merging.value = { ...begun, encoding: now })}
        />
      )}
      {merge && merge.conflicts.length > 0 && <h3>Changed on both sides</h3>}
      {merge?.conflicts.map((conflict) => (
        <ConflictChoice
          key={conflict.id}
          conflict={conflict}
          chosen={chosen[conflict.id]}
          choose={(side) => choose(conflict.id, side)}
        />
      ))}
      {merge && (
        <div class={`merge-changes ${stale.value || changes.stale.value ? "stale" : ""}`}>
          <Remarks title="Rewritten along with it" remarks={merge.reworded} />
          <Remarks title="To look at afterwards" remarks={merge.left} />
          {changes.refusal.value ? (
            <Refused refusal={changes.refusal.value} />
          ) : (
            // While a conflict is open, it is too early to say that nothing differs.
            changes.answer.value &&
            (merge.is_settled || !changes.answer.value.is_same) && (
              <Comparison compared={changes.answer.value} hasLinks={false} hasWordsFirst />
            )
          )}
        </div>
      )}
    </div>
  );
}

function standing({ conflicts, has_memory, files }: Merge, isShown: boolean): string {
  const open = conflicts.filter(({ chosen }) => !chosen).length;
  if (open > 0) return `${counted(open, "conflict")} to settle.`;
  if (files.length === 0) return "The case stays as it is.";
  if (!isShown) return "Working out what it changes…";
  return has_memory
    ? "Nothing is changed until you keep it."
    : "This would also undo what you have changed since.";
}
