// Chooses one of the case's facts by its sentence, or makes a new one.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { caseView, language } from "../case/values";
import type { NewFact } from "../core/bridge";
import { askInDialog } from "../shell/dialog";

export type Picked = string | NewFact;

interface Wish {
  /** The words on a card that are to tell it. */
  words?: string;
  /** Facts that would make no sense here. */
  but?: unknown[];
  /** Facts that are most likely meant. */
  first?: string[];
  isNewOnly?: boolean;
}

export const pickFact = (title: string, wish: Wish = {}): Promise<Picked | undefined> =>
  askInDialog<Picked>(title, (answer) => <Picker {...wish} answer={answer} />);

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function choicesFor(typed: string, { words = "", but = [], first = [], isNewOnly }: Wish) {
  const wanted = wordsOf(typed);
  const hints = wordsOf(words).filter((word) => word.length > 3);
  const old = (isNewOnly ? [] : (caseView.value?.facts ?? []))
    .filter(({ id }) => !but.includes(id))
    .map(({ id, sentence }) => ({ fact: id as Picked, sentence, own: wordsOf(sentence) }))
    .filter(({ own }) => wanted.every((word) => own.some((each) => each.startsWith(word))));
  const likeness = ({ fact, own }: (typeof old)[number]) =>
    hints.filter((word) => own.includes(word)).length + (first.includes(fact as string) ? 100 : 0);
  old.sort((one, other) => likeness(other) - likeness(one));
  const sentence = typed.trim() || words;
  const known = old.findIndex(({ own }) => own.join() === wordsOf(sentence).join());
  if (known > 0 && typed.trim()) old.unshift(...old.splice(known, 1));
  const fresh = sentence && known < 0 ? [{ fact: { new_fact: sentence }, sentence }] : [];
  // A whole sentence is no search: “The lamp is old.” must not pick “The lamp is not old.”
  const isOldMeant = typed.trim() ? !/[.!?。]\s*$/.test(typed) : first.length > 0;
  return isOldMeant ? [...old, ...fresh] : [...fresh, ...old];
}

function Picker({ answer, ...wish }: Wish & { answer: (fact?: Picked) => void }) {
  const [typed, setTyped] = useState("");
  const [at, setAt] = useState(0);
  const list = useRef<HTMLUListElement>(null);
  const choices = choicesFor(typed, wish);
  useLayoutEffect(() => list.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (step) setAt((at + step + choices.length) % Math.max(1, choices.length));
    else if (choices[at]) answer(choices[at].fact);
  };
  return (
    <div class="picker">
      {wish.words && <blockquote>{wish.words}</blockquote>}
      <label>
        {wish.isNewOnly
          ? "The fact, in one sentence"
          : "Find a fact, or write a new one as a sentence"}
        <input
          autofocus
          data-own-undo
          role="combobox"
          aria-expanded={choices.length > 0}
          aria-controls="facts-to-pick"
          aria-activedescendant={choices[at] && `fact-to-pick-${at}`}
          autocomplete="off"
          spellcheck
          lang={language.value}
          onInput={(event) => (setTyped(event.currentTarget.value), setAt(0))}
          onKeyDown={onKeyDown}
        />
      </label>
      <ul ref={list} id="facts-to-pick" role="listbox" aria-label="Facts" hidden={!choices.length}>
        {choices.map(({ fact, sentence }, place) => (
          <li
            key={place}
            id={`fact-to-pick-${place}`}
            role="option"
            aria-selected={place === at}
            onClick={() => answer(fact)}
          >
            {typeof fact !== "string" && <b>New fact: </b>}
            {sentence}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <button onClick={() => answer()}>Cancel</button>
      </div>
    </div>
  );
}
