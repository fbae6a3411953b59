// The whole deck, the cards that have changed since a version, or some that the writer picks.

import type { Refusal } from "../../core";
import type { CardName, ToReprint } from "../../core/bridge";
import { Refused } from "../../shell/refused";
import { counted } from "../../shell/words";
import * as work from "../../work";
import { Radios, choice } from "./controls";
import { language } from "./for-all";
import { Steps } from "./task";
import { NOW, PRINTED, VersionChoice, useAgainst } from "./version-choice";

const WHICH = { all: "All of them", changed: "Only those that have changed", chosen: "Only some" };
const MOST_NAMED = 12;

export const which = choice<keyof typeof WHICH>("all");
const since = choice("");
const picked = choice<string[]>([]);

export interface Wanted {
  /** Null for the whole deck, and empty while there is nothing to print. */
  only: string[] | null;
  version?: string;
  reprint?: ToReprint;
  refusal?: Refusal;
}

export function useWantedCards(cards: CardName[]): Wanted {
  const versions = work.listVersions();
  const version = (
    versions.find(({ id }) => id === since.value) ??
    versions.find(({ name }) => name === PRINTED) ??
    versions[0]
  )?.id;
  const earlier = which.value === "changed" ? version : undefined;
  const { answer, refusal } = useAgainst(earlier, NOW, "reprint", { language: language.value });
  if (which.value === "all") return { only: null };
  const wanted =
    which.value === "changed"
      ? answer?.changed
      : cards.filter(({ key }) => picked.value.includes(key));
  return { only: wanted?.map(({ key }) => key) ?? [], version, reprint: answer, refusal };
}

export function WhichCards({ cards, wanted }: { cards: CardName[]; wanted: Wanted }) {
  return (
    <div>
      <Radios label="Cards" of={which} names={WHICH} />
      {which.value === "changed" && <Changed {...wanted} />}
      {which.value === "chosen" && <Picker cards={cards} />}
    </div>
  );
}

function Changed({ version, reprint, refusal }: Wanted) {
  if (!version) {
    return (
      <p class="help">
        There is no earlier version yet. One is kept whenever you make the whole deck, or name one
        under <a href="#finish/versions">Versions</a>.
      </p>
    );
  }
  return (
    <>
      <VersionChoice label="Since" value={version} onChange={(id) => (since.value = id)} />
      <div role="status">
        {refusal && <Refused refusal={refusal} />}
        {!refusal && !reprint && <Steps progress={null} doing="Comparing the cards" />}
        {reprint && (
          <p>
            {reprint.changed.length > 0
              ? `To print again: ${named(reprint.changed)}.`
              : "No card has to be printed again."}
          </p>
        )}
        {reprint && reprint.gone.length > 0 && (
          <p>To take out of the old deck: {named(reprint.gone)}.</p>
        )}
      </div>
    </>
  );
}

function named(cards: CardName[]): string {
  const names = cards.map(({ name }) => name[0]!.toLowerCase() + name.slice(1));
  const rest = names.splice(MOST_NAMED).length;
  return names.join(", ") + (rest > 0 ? ` and ${counted(rest, "other")}` : "");
}

function Picker({ cards }: { cards: CardName[] }) {
  const toggle = (some: CardName[]) => {
    const keys = some.map(({ key }) => key);
    const others = picked.value.filter((key) => !keys.includes(key));
    picked.value = has(some) ? others : [...others, ...keys];
  };
  return (
    <div class="card-picker">
      {[...new Set(cards.map(({ pile }) => pile))].map((pile) => {
        const own = cards.filter((card) => card.pile === pile);
        return (
          <div key={pile} role="group" aria-label={pile}>
            <button type="button" aria-pressed={has(own)} onClick={() => toggle(own)}>
              <b>{pile}</b>
            </button>
            {own
              .filter(({ number }) => number)
              .map((card) => (
                <button
                  key={card.key}
                  type="button"
                  aria-label={card.name}
                  aria-pressed={has([card])}
                  onClick={() => toggle([card])}
                >
                  {card.number}
                </button>
              ))}
          </div>
        );
      })}
    </div>
  );
}

const has = (cards: CardName[]) => cards.every(({ key }) => picked.value.includes(key));
