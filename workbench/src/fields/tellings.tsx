// What a card tells players, each fact with the words that tell it.

import { change, edit } from "../case/edits";
import { type Path, samePath } from "../case/paths";
import { caseView, listAt } from "../case/values";
import type { SelectedWords, Telling } from "../core/bridge";
import { rewordings, tellingKey } from "../prose/evidence";
import { Link } from "../shell/link";
import { Sentence, sentenceOf, TakeOut } from "./choices";
import { pickFact } from "./fact-picker";
import type { InputProps } from "./field";

const tellingsOf = (card: Path): Telling[] =>
  caseView.value?.tellings.filter((telling) => samePath(telling.card, card)) ?? [];

const inWholeWords = ({ before, words, after }: SelectedWords): string =>
  (
    (/^\p{L}/u.test(words) ? /\p{sc=Latin}*$/u.exec(before)![0] : "") +
    words +
    (/\p{L}$/u.test(words) ? /^\p{sc=Latin}*/u.exec(after)![0] : "")
  ).trim();

/** Asks which fact the selected words tell, and ties it to them. */
export async function tellFact(card: Path, selected?: SelectedWords): Promise<void> {
  const own = tellingsOf(card);
  const waiting = own.filter(({ quote, is_lost }) => is_lost || !quote).map(({ fact }) => fact);
  const wish = selected
    ? { words: inWholeWords(selected), first: waiting }
    : { but: own.map((t) => t.fact) };
  const fact = await pickFact("This tells players…", wish);
  if (!fact) return;
  const lost = own.find((telling) => telling.fact === fact && telling.is_lost);
  await edit("tell", { card, fact, selected, instead_of: lost?.quote }, "telling a fact");
}

export function Tellings({ path, named }: InputProps) {
  const card = path.slice(0, -1);
  const byFact = Map.groupBy(tellingsOf(card), ({ fact }) => fact);
  const takeOut = (fact: string) =>
    change("taking a fact off a card", { action: "remove", path: [...path, fact] });
  return (
    <div role="group" {...named} class="facts">
      {[...byFact].map(([fact, tellings]) => (
        <div key={fact}>
          <div class="chosen">
            <Sentence id={fact} />
            <TakeOut name={sentenceOf(fact)} onClick={() => takeOut(fact)} />
          </div>
          {tellings.map((telling) =>
            telling.is_lost ? (
              <Question
                key={telling.quote}
                telling={telling}
                isOnly={tellings.length === 1}
                takeOut={() => takeOut(fact)}
              />
            ) : (
              <Words key={telling.quote} telling={telling} canBeUntied />
            ),
          )}
        </div>
      ))}
      <p class="help">
        {listAt(path).length === 0 && "Select the words that tell a fact, or "}
        <button class="add" onClick={() => void tellFact(card)}>
          {listAt(path).length === 0 ? "add one without its words" : "Add a fact"}
        </button>
      </p>
    </div>
  );
}

const untie = ({ card, fact, quote }: Telling) =>
  edit("tell", { card, fact, instead_of: quote }, "untying words from a fact");

/** The words that tell a fact, which lead to their place on the card. */
export function Words({ telling, canBeUntied }: { telling: Telling; canBeUntied?: boolean }) {
  const { path, words, start, is_lost } = telling;
  if (!path) {
    return (
      <p class="quote help">{is_lost ? "Its words are gone." : "No words are tied to it yet."}</p>
    );
  }
  return (
    <p class="quote">
      <Link path={path} words={words} near={start}>
        “{words}”
      </Link>
      {canBeUntied && (
        <button class="quiet" aria-label={`Untie: ${words}`} onClick={() => void untie(telling)}>
          Untie
        </button>
      )}
    </p>
  );
}

function Question({
  telling,
  isOnly,
  takeOut,
}: {
  telling: Telling;
  isOnly: boolean;
  takeOut: () => unknown;
}) {
  const { card, fact, quote } = telling;
  const guess = { before: "", words: telling.words, after: "" };
  const selected = rewordings.value[tellingKey(telling)] ?? guess;
  const agree = () =>
    edit("tell", { card, fact, selected, instead_of: quote }, "keeping a fact's words");
  return (
    <div class="finding warning question" role="status">
      {selected.words ? (
        <p>
          Do these words still tell it? <q>{inWholeWords(selected)}</q>
        </p>
      ) : (
        <p>
          {quote === "TODO" ? "The card does not tell it yet." : "The words that told it are gone."}{" "}
          Write it into the card, select the words, and choose “This tells players…”.
        </p>
      )}
      {quote !== "TODO" && <p class="help">It was told by “{quote}”.</p>}
      <div class="buttons">
        {selected.words && <button onClick={agree}>Yes, they do</button>}
        <button onClick={isOnly ? takeOut : () => untie(telling)}>
          {isOnly ? "No, this card no longer tells it" : "No, the other words are enough"}
        </button>
      </div>
    </div>
  );
}
