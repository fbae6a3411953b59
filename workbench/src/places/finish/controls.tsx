// The small controls of the forms for paper. Each changes one signal.

import { type Signal, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Bytes, Files } from "../../core";
import { TakeOut } from "../../fields/choices";
import * as work from "../../work";

/** A choice that lasts until another case is opened. */
export function choice<Value>(usual: Value): Signal<Value> {
  const chosen = signal(usual);
  effect(() => {
    void work.openings.value;
    chosen.value = usual;
  });
  return chosen;
}

export function Tick({ of, children }: { of: Signal<boolean>; children: ComponentChildren }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={of.value}
        onChange={(e) => (of.value = e.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface OneOf<Value extends string> {
  label: string;
  of: Signal<Value>;
  names: Record<Value, string>;
}

export function Radios<Value extends string>({ label, of, names }: OneOf<Value>) {
  const name = useId();
  return (
    <fieldset class="radios">
      <legend class="label">{label}</legend>
      {(Object.keys(names) as Value[]).map((value) => (
        <label key={value} class="tick">
          <input
            type="radio"
            name={name}
            checked={of.value === value}
            onChange={() => (of.value = value)}
          />
          {names[value]}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<Value extends string>({ label, of, names }: OneOf<Value>) {
  return (
    <label class="inline">
      {label}
      <select value={of.value} onChange={(e) => (of.value = e.currentTarget.value as Value)}>
        {Object.entries<string>(names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface LengthProps {
  label: string;
  /** As typed. While it is empty, the usual length counts. */
  of: Signal<string>;
  usual?: number;
  min?: number;
  max?: number;
}

export function Millimetres({ label, of, usual, min, max }: LengthProps) {
  return (
    <label class="inline">
      {label}
      <input
        type="number"
        step="any"
        min={min}
        max={max}
        placeholder={usual?.toString()}
        defaultValue={of.peek()}
        onInput={(e) => (of.value = e.currentTarget.value)}
        onInvalid={(e) => (e.currentTarget.closest("details")!.open = true)}
      />
      mm
    </label>
  );
}

const SPARE_FOLDER = ".fonts/";

/** Fonts that only stand in for missing characters. They are not kept with the case. */
export const spareFonts = choice<Files>(new Map());

export function SpareFonts() {
  const input = useRef<HTMLInputElement>(null);
  const add = async () => {
    const files = [...input.current!.files!];
    input.current!.value = "";
    for (const file of files) {
      const bytes: Bytes = new Uint8Array(await file.arrayBuffer());
      spareFonts.value = new Map([...spareFonts.value, [SPARE_FOLDER + file.name, bytes]]);
    }
  };
  const takeOut = (path: string) =>
    (spareFonts.value = new Map([...spareFonts.value].filter(([other]) => other !== path)));
  return (
    <div class="chips">
      {[...spareFonts.value.keys()].map((path) => (
        <div key={path} class="chosen">
          {path.slice(SPARE_FOLDER.length)}
          <TakeOut name={path.slice(SPARE_FOLDER.length)} onClick={() => takeOut(path)} />
        </div>
      ))}
      <button class="add" onClick={() => input.current!.click()}>
        Add a font for missing characters
      </button>
      <input ref={input} hidden type="file" multiple accept=".ttf,.otf,.ttc" onChange={add} />
    </div>
  );
}
