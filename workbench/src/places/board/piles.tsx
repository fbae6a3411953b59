// The cards that belong to no scene: endings, solutions, instructions, and loose clues and fates.

import { useState } from "preact/hooks";
import { addBlank, removeIfSure } from "../../case/edits";
import { type Path, pathKey } from "../../case/paths";
import { caseView, fieldAt, fieldsOf, itemsAt } from "../../case/values";
import { Field, More } from "../../fields/field";
import { PrintedCard } from "../../fields/printed-card";
import { ItemFindings } from "../../shell/finding";
import { useCard } from "../scene/cards";

const NOUNS: Record<string, string> = {
  endings: "ending",
  solutions: "solution",
  instructions: "instruction",
  clues: "clue",
  fates: "fate",
};
const IN_A_ROW = ["number", "card", "min", "max", "saved", "points"];
const BELOW = ["title", "text", "reveals"];

export function Pile({ pile }: { pile: string }) {
  const cards = itemsAt([pile]);
  const noun = NOUNS[pile]!;
  const isUsual = pile === "endings" && cards.length === 0;
  return (
    <Cards cards={cards} help={cards.length === 0 ? fieldAt([pile])?.help : ""}>
      <div data-path={pathKey([pile])}>
        <ItemFindings item={[pile]} />
        <button onClick={() => void addBlank([pile], `adding to the ${pile}`)}>
          {isUsual ? "Write endings of your own" : `Add ${/^[ei]/.test(noun) ? "an" : "a"} ${noun}`}
        </button>
      </div>
    </Cards>
  );
}

export function LooseCards() {
  const help = "These belong to no story or option. Give each the number of one, or remove it.";
  return <Cards cards={caseView.value!.loose} help={help} />;
}

function Cards({
  cards,
  help,
  children,
}: {
  cards: Path[];
  help?: string;
  children?: preact.ComponentChildren;
}) {
  const [focused, setFocused] = useState("");
  const shown = cards.find((card) => pathKey(card) === focused) ?? cards[0];
  return (
    <div class="desk">
      <div class="writing">
        <p class="help">{help}</p>
        {cards.map((card) => (
          <Card key={pathKey(card)} card={card} onFocusIn={() => setFocused(pathKey(card))} />
        ))}
        {children}
      </div>
      <div class="beside">{shown && <PrintedCard card={shown} />}</div>
    </div>
  );
}

function Card({ card, onFocusIn }: { card: Path; onFocusIn: () => void }) {
  const noun = NOUNS[card[0]!]!;
  const isLoose = noun === "clue" || noun === "fate";
  const name = isLoose ? `loose ${noun}` : `${noun} ${Number(card[1]) + 1}`;
  const own = (keys: string[]) =>
    keys
      .filter((key) => fieldsOf(card).some((field) => field.key === key))
      .map((key) => <Field key={key} path={[...card, key]} />);
  return (
    <section class={`card-form ${noun}`} {...useCard(card)} onFocusIn={onFocusIn}>
      <div class="heading">
        <h2 class="capitalised">{name}</h2>
        <button
          class="quiet"
          onClick={() =>
            void removeIfSure("remove", { path: card }, isLoose ? `this ${noun}` : name)
          }
        >
          Remove
        </button>
      </div>
      <div class="record-fields">{own(IN_A_ROW)}</div>
      {own(BELOW)}
      <ItemFindings item={card} />
      <More of={[[card, [...IN_A_ROW, ...BELOW]]]} summary="Picture, notes" />
    </section>
  );
}
