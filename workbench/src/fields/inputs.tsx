// The inputs for single values.

import { useLayoutEffect, useState } from "preact/hooks";
import { set } from "../case/edits";
import { type Path, samePath } from "../case/paths";
import { forms, language, valueAt } from "../case/values";
import { addressOf, goTo } from "../shell/route";
import * as work from "../work";
import type { InputProps } from "./field";
import { LANGUAGES, languageName } from "./language";

/** These decide where a card stands in its pile, so half a number must not reach the case. */
const KEYS_THAT_MOVE_CARDS = ["number", "card"];

/** Follows the card, or the writer would go on in the one that has taken its place. */
async function renumber(path: Path, number: string): Promise<void> {
  const address = location.hash;
  const moved = (await set(path, number, "a new number"))?.path;
  if (!moved || location.hash !== address) return;
  if (!samePath(moved, path) || addressOf(moved) !== address) goTo(moved);
}

/** The text in an input: exactly what was typed while it has the focus, and else the case's. */
function useText({ path, field }: InputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => setTyped(null), [work.outsideEdits.value]);
  const saved = valueAt(path) ?? "";
  const value = typed ?? (Array.isArray(saved) ? saved.join(", ") : String(saved));
  const waits = KEYS_THAT_MOVE_CARDS.includes(field.key);
  const enter = (text: string) => {
    setTyped(text);
    const names = text.split(",").flatMap((name) => name.trim() || []);
    if (!waits) work.type(path, field.many ? names : text, `typing in “${field.label}”`);
  };
  const onBlur = () => {
    if (waits && typed !== null && typed !== String(saved)) void renumber(path, typed);
    setTyped(null);
  };
  const onInput = (event: Event) => enter((event.currentTarget as HTMLInputElement).value);
  return { enter, control: { value, onInput, onBlur } };
}

export function TextInput(props: InputProps & { placeholder?: string }) {
  const { path, field, named } = props;
  const { enter, control } = useText(props);
  const choices = field.type === "language" ? LANGUAGES : undefined;
  const list = `${named["aria-labelledby"]}-choices`;
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent) => {
    if (key === "Enter" && KEYS_THAT_MOVE_CARDS.includes(field.key))
      (currentTarget as HTMLElement).blur();
    const step = { ArrowUp: 1, ArrowDown: -1 }[key];
    if (!step || field.type !== "whole") return;
    const next = Number(control.value.replace("−", "-")) + step;
    if (next >= field.lowest! && next <= field.highest!) enter(String(next));
  };
  return (
    <span class="input">
      <input
        {...named}
        {...control}
        placeholder={props.placeholder}
        list={choices && list}
        inputMode={field.type === "whole" && field.lowest! >= 0 ? "numeric" : undefined}
        aria-invalid={work.typed(path)?.refusal ? true : undefined}
        autocomplete="off"
        spellcheck={false}
        onKeyDown={onKeyDown}
      />
      {field.type === "percent" && " %"}
      {choices && (
        <datalist id={list}>
          {choices.map((choice) => (
            <option key={choice} value={choice} label={languageName(choice)} />
          ))}
        </datalist>
      )}
    </span>
  );
}

export function NotesInput(props: InputProps) {
  return <textarea {...props.named} {...useText(props).control} rows={3} lang={language.value} />;
}

export function Tick({ path, field, named }: InputProps) {
  const isOn = valueAt(path) === true;
  const toggle = () => work.type(path, isOn ? null : true, `ticking “${field.label}”`);
  return <input type="checkbox" {...named} checked={isOn} onChange={toggle} />;
}

export function ColourInput({ path, field, named }: InputProps) {
  const colour = (valueAt(path) as string | null | undefined) ?? "";
  const choose = (value: string | null) => work.type(path, value, `the colour of “${field.label}”`);
  return (
    <span class="input">
      <input
        type="color"
        {...named}
        value={colour || forms.value!.colours[field.key]}
        onInput={(e) => choose(e.currentTarget.value)}
      />
      {colour && (
        <button class="quiet" onClick={() => choose(null)}>
          Reset
        </button>
      )}
    </span>
  );
}
