// Every card at a glance. Each leads to the place where it is written.

import { useState } from "preact/hooks";
import { Link } from "../../shell/link";
import { Refused } from "../../shell/refused";
import { counted } from "../../shell/words";
import * as work from "../../work";
import { SmallFace, widest } from "./small-cards";
import { Steps } from "./task";

export function WholeDeck() {
  const [side, setSide] = useState<"front" | "back">("front");
  const { answer, refusal, stale, progress } = work.useAnswer("faces", { side });
  const cards = refusal.value ? [] : (answer.value ?? []);
  const against = widest(cards);
  const count = cards.reduce((sum, { copies }) => sum + copies, 0);
  return (
    <>
      <div class="buttons">
        <div class="segments" role="group" aria-label="Side">
          <button aria-pressed={side === "front"} onClick={() => setSide("front")}>
            Fronts
          </button>
          <button aria-pressed={side === "back"} onClick={() => setSide("back")}>
            Backs
          </button>
        </div>
        {stale.value ? (
          <Steps progress={progress.value} doing="Drawing the cards" />
        ) : (
          count > 0 && <span class="help">{counted(count, "card")}</span>
        )}
      </div>
      {refusal.value && <Refused refusal={refusal.value} />}
      {cards.flatMap(({ path, overflows }) =>
        overflows.map((text) => (
          <p key={text} class="finding error">
            <Link path={[...path, "text"]}>{text}</Link>
          </p>
        )),
      )}
      <ul class={`whole-deck ${stale.value ? "stale" : ""}`}>
        {cards.map((card, at) => (
          <li key={at} class={card.overflows.length > 0 ? "too-long" : ""}>
            <Link path={[...card.path, "text"]}>
              <SmallFace card={card} at={0} alt="" against={against} />
              {card.name}
              {card.copies > 1 && ` × ${card.copies}`}
              {card.overflows.length > 0 && ": too long"}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
