// The look of the deck, with a card of each pile that changes as it is chosen.

import { fieldsOf } from "../../case/values";
import type { Field as Key, SmallCard } from "../../core/bridge";
import { Field, Fields } from "../../fields/field";
import { useDrop } from "../../fields/files";
import { ItemFindings } from "../../shell/finding";
import { Refused } from "../../shell/refused";
import * as work from "../../work";
import { SmallFace, widest } from "./small-cards";

const SIZES = ["deck", "sizes"];
const FONTS = ["deck", "fonts"];

export function Look() {
  const { answer, refusal, stale } = work.useAnswer("faces", { samples: true });
  return (
    <div class="look">
      <section aria-label="All cards" data-path='["deck"]'>
        <Fields record={SIZES} />
        <Fields record={FONTS} />
        <p class="help">Add a font’s bold and italic files too, or emphasis will not show.</p>
        <Fields record={["deck"]} but={["sizes", "fonts", "colours", "backs"]} hasHelp />
        <ItemFindings item={["deck"]} keys={["sizes", "fonts", "colours", "backs"]} />
      </section>
      <section aria-label="Each pile" aria-busy={stale.value}>
        {refusal.value && <Refused refusal={refusal.value} />}
        <div class="piles">
          {fieldsOf(["deck", "colours"]).map((pile) => (
            <Pile key={pile.key} pile={pile} samples={answer.value} isStale={stale.value} />
          ))}
        </div>
      </section>
    </div>
  );
}

interface PileProps {
  pile: Key;
  samples: SmallCard[] | undefined;
  isStale: boolean;
}

function Pile({ pile: { key, label }, samples, isStale }: PileProps) {
  const card = samples?.find(({ style }) => style === key);
  const back = ["deck", "backs", key];
  return (
    <section class="pile" aria-label={label} {...useDrop(back)}>
      <h2>{label}</h2>
      <div class={`sample ${card && isStale ? "stale" : ""}`}>
        {card ? (
          <>
            <SmallFace card={card} at={1} alt={`${card.name}, back`} against={widest(samples!)} />
            <SmallFace card={card} at={0} alt={`${card.name}, front`} against={widest(samples!)} />
          </>
        ) : (
          <p class="help">
            {samples ? "The case has no such card." : isStale && "Setting the cards…"}
          </p>
        )}
      </div>
      <div class="record-fields">
        <Field path={["deck", "colours", key]} label="Colour" />
        <Field path={back} label="Back" />
      </div>
      {card?.overflows.map((text) => (
        <p key={text} class="finding warning">
          {text}
        </p>
      ))}
    </section>
  );
}
