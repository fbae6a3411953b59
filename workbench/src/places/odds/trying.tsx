// What the odds would be after an edit that is not kept.

import { useState } from "preact/hooks";
import { Tiles } from "../../blocks";
import { edit } from "../../case/edits";
import { fieldAt, savedAt } from "../../case/values";
import type { WantedEdit } from "../../core/bridge";
import * as work from "../../work";

export const applyEdits = (edits: WantedEdit[]) =>
  edit("apply_edits", { edits }, "applying advice");

export function Trial({
  edits,
  children,
}: {
  edits: WantedEdit[];
  children?: preact.ComponentChildren;
}) {
  const { answer, refusal, stale } = work.useAnswer("try_edits", { edits });
  const tried = refusal.value ? undefined : answer.value;
  return (
    <div class="trial" role="status">
      <p class="label">Only tried. The case is unchanged.</p>
      {tried ? (
        <div class={stale.value ? "stale" : ""}>
          <p class="action">{tried.verdict}</p>
          <Tiles tiles={tried.tiles} before={work.odds.answer.value?.standing?.tiles} />
          {children}
        </div>
      ) : (
        <p>{refusal.value?.message ?? "Working out the odds…"}</p>
      )}
    </div>
  );
}

const STOCKS = ["time_cards", "magnifiers"] as const;

export function OtherStocks() {
  const [tried, setTried] = useState<Record<string, string>>({});
  const edits = STOCKS.flatMap((key): WantedEdit[] => {
    const stock = Number.parseInt(tried[key] ?? "");
    return Number.isNaN(stock) || stock === savedAt([key]) ? [] : [{ key, new: stock }];
  });
  const keep = async () => (await applyEdits(edits)) && setTried({});
  return (
    <>
      <h2>Try another box</h2>
      <div class="buttons stocks">
        {STOCKS.map((key) => (
          <label key={key} class="inline">
            {fieldAt([key])!.label}
            <input
              type="number"
              data-own-undo
              min={fieldAt([key])!.lowest!}
              max={fieldAt([key])!.highest!}
              value={tried[key] ?? String(savedAt([key]))}
              onInput={(event) => setTried({ ...tried, [key]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      {edits.length > 0 && (
        <Trial edits={edits}>
          <div class="buttons">
            <button class="primary" onClick={keep}>
              Keep these
            </button>
            <button onClick={() => setTried({})}>Go back</button>
          </div>
        </Trial>
      )}
    </>
  );
}
