// Lists whose items are chosen and never typed: facts, fates and rules.

import type { ComponentChildren } from "preact";
import { change } from "../case/edits";
import { factNamed, forms, listAt } from "../case/values";
import { askInDialog } from "../shell/dialog";
import { Link } from "../shell/link";
import { pickFact } from "./fact-picker";
import type { InputProps } from "./field";

/** A fact's sentence, which leads to the fact. */
export function Sentence({ id }: { id: string }) {
  const fact = factNamed(id);
  if (!fact) return <span class="sentence unknown">{id} (no such fact)</span>;
  return (
    <Link class="sentence" path={["facts", fact.at, "text"]}>
      {fact.sentence}
    </Link>
  );
}

export const sentenceOf = (id: string): string => factNamed(id)?.sentence ?? id;

export function TakeOut({ name, onClick }: { name: string; onClick: () => unknown }) {
  return (
    <button
      class="quiet take-out"
      aria-label={`Take out: ${name}`}
      title="Take out"
      onClick={onClick}
    >
      ×
    </button>
  );
}

function Chosen({ path, field, named, children }: InputProps & { children: ComponentChildren }) {
  const isFacts = field.type === "fact";
  const takeOut = (item: string) =>
    change(`a removal from “${field.label}”`, { action: "remove", path: [...path, item] });
  return (
    <div role="group" {...named} class={isFacts ? "facts" : "chips"}>
      {listAt<string>(path).map((item) => (
        <div key={item} class="chosen">
          {isFacts ? <Sentence id={item} /> : item}
          <TakeOut name={isFacts ? sentenceOf(item) : item} onClick={() => takeOut(item)} />
        </div>
      ))}
      {children}
    </div>
  );
}

const add = ({ path, field }: InputProps, value: unknown) =>
  change(`an addition to “${field.label}”`, { action: "add", path, value });

export function FactList(props: InputProps) {
  const choose = async () => {
    const fact = await pickFact(`${props.field.label}…`, { but: listAt(props.path) });
    if (fact) await add(props, fact);
  };
  return (
    <Chosen {...props}>
      <button class="add" onClick={choose}>
        Add a fact
      </button>
    </Chosen>
  );
}

export function ChoiceList(props: InputProps) {
  const { path, field } = props;
  const fates = listAt<{ card?: string }>(["fates"]).flatMap(({ card }) => card ?? []);
  const all = field.type === "rule" ? (forms.value?.rules ?? []) : fates;
  const choose = async () => {
    const item = await pickOne(
      `${field.label}…`,
      all.filter((each) => !listAt(path).includes(each)),
    );
    if (item) await add(props, item);
  };
  return (
    <Chosen {...props}>
      <button class="add" onClick={choose}>
        {field.type === "rule" ? "Add a rule" : "Add a fate"}
      </button>
    </Chosen>
  );
}

const pickOne = (title: string, choices: string[]) =>
  askInDialog<string>(title, (answer) => (
    <>
      <div class="chips choices">
        {[...new Set(choices)].map((choice) => (
          <button key={choice} onClick={() => answer(choice)}>
            {choice}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={() => answer()}>Cancel</button>
      </div>
    </>
  ));
