// Pieces of advice. One that is an edit can be tried without keeping it, and applied.

import { useEffect, useState } from "preact/hooks";
import type { AdviceList as List, Suggestion } from "../../core/bridge";
import { Link } from "../../shell/link";
import * as work from "../../work";
import { applyEdits, Trial } from "./trying";

export function AdviceList({ advice, nothing, isStale }: List & { isStale?: boolean }) {
  if (advice.length === 0) return <p>{nothing}</p>;
  return (
    <ol class="advice">
      {advice.map((piece) => (
        <Piece key={piece.action} piece={piece} isStale={isStale} />
      ))}
    </ol>
  );
}

function Piece({ piece, isStale }: { piece: Suggestion; isStale?: boolean }) {
  const [isTried, setTried] = useState(false);
  const { action, outcome, edits, path, worsens } = piece;
  return (
    <li>
      <p class="action">{action}</p>
      {outcome && <p class={worsens ? "tone-bad" : "help"}>{outcome}</p>}
      <div class="buttons">
        {edits.length > 0 && (
          <>
            <button class="primary" disabled={isStale} onClick={() => void applyEdits(edits)}>
              Apply
            </button>
            <button aria-expanded={isTried} onClick={() => setTried(!isTried)}>
              Try it
            </button>
          </>
        )}
        {path && <Link path={path}>Go to the card</Link>}
      </div>
      {isTried && !isStale && <Trial edits={edits} />}
    </li>
  );
}

type Search = ReturnType<typeof work.startTask<"tune">>;

/** The longer search. It is for one state of the case, so give it that as its `key`. */
export function FurtherAdvice() {
  const [keepsStocks, setKeepsStocks] = useState(false);
  const [search, setSearch] = useState<Search | null>(null);
  const [found, setFound] = useState<List | undefined>();
  useEffect(() => () => search?.stop(), [search]);
  const start = async () => {
    const started = work.startTask("tune", { keeps_stocks: keepsStocks });
    setFound(undefined);
    setSearch(started);
    setFound(await work.attempt(() => started.done));
    setSearch(null);
  };
  return (
    <>
      <div class="buttons">
        <button onClick={search ? search.stop : start}>
          {search ? "Stop searching" : "Search further"}
        </button>
        <label class="tick">
          <input
            type="checkbox"
            checked={keepsStocks}
            onChange={() => setKeepsStocks(!keepsStocks)}
          />
          Leave time cards and magnifiers as they are
        </label>
        {search && <progress aria-label="Trying edits" />}
      </div>
      <div role="status">
        {found && found.advice.length > 1 && (
          <p class="help">These are different ideas. Take one of them.</p>
        )}
        {found && <AdviceList {...found} />}
      </div>
    </>
  );
}
