// The verdict, the advice, and the figures behind them.

import "./odds.css";
import { Blocks, Tiles } from "../../blocks";
import { mistakes } from "../../case/findings";
import { Finding } from "../../shell/finding";
import * as work from "../../work";
import { PlaytestFigures } from "../test/shown";
import { AdviceList, FurtherAdvice } from "./advice";
import { OtherStocks } from "./trying";

export function Odds() {
  const { answer, refusal, stale } = work.odds;
  const standing = answer.value?.standing;
  const details = work.useAnswer("odds_details", standing ? {} : null);
  const errors = mistakes.value.filter(
    ({ severity, language }) => severity === "error" && !language,
  );
  return (
    <div class="page odds">
      <div class="heading">
        <h1>Odds</h1>
        <span class="help" role="status">
          {refusal.value?.message ?? (stale.value && "Working out the odds…")}
        </span>
      </div>
      {standing ? (
        <div class={stale.value ? "stale" : ""}>
          <div class={`verdict ${answer.value!.tone}`}>
            <p>{standing.verdict}</p>
            <p class="help">{standing.basis}</p>
          </div>
          <Tiles tiles={standing.tiles} />
        </div>
      ) : (
        answer.value && <p class="verdict">{answer.value.headline}</p>
      )}
      {errors.length > 0 && (
        <ul class="findings" aria-label="Errors to mend first">
          {errors.slice(0, 8).map((finding, at) => (
            <Finding key={at} finding={finding} isListed />
          ))}
        </ul>
      )}
      {standing && (
        <>
          <h2>Most worth changing</h2>
          <div class={details.answer.value && details.stale.value ? "stale" : ""}>
            {details.answer.value ? (
              <AdviceList {...details.answer.value} isStale={details.stale.value} />
            ) : (
              <p class="help">{details.refusal.value?.message ?? "Trying edits…"}</p>
            )}
          </div>
          <FurtherAdvice key={work.snapshot.value!.serial} />
          <OtherStocks />
          <PlaytestFigures />
          <div class={details.answer.value && details.stale.value ? "stale" : ""}>
            <Blocks blocks={details.answer.value?.blocks ?? []} />
          </div>
        </>
      )}
    </div>
  );
}
