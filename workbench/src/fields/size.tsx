// A size of card: one with a name, or millimetres of the writer's own.

import { useState } from "preact/hooks";
import { forms, valueAt } from "../case/values";
import * as work from "../work";
import type { InputProps } from "./field";
import { TextInput } from "./inputs";

const OWN = "own";

export function SizeInput(props: InputProps) {
  const { path, field, named } = props;
  const { sizes, usual_sizes } = forms.value!;
  const size = String(valueAt(path) ?? "");
  const [wantsOwn, setWantsOwn] = useState(false);
  const isOwn = wantsOwn || (size !== "" && !(size in sizes));
  const usual = usual_sizes[field.key]!;
  const choose = (chosen: string) => {
    setWantsOwn(chosen === OWN);
    const own = sizes[size]?.join(" x ") ?? usual;
    work.type(path, chosen === OWN ? own : chosen || null, `the size of “${field.label}”`);
  };
  return (
    <div class="chips">
      <select {...named} value={isOwn ? OWN : size} onChange={(e) => choose(e.currentTarget.value)}>
        <option value="">Usual, {usual.replace("x", "×")} mm</option>
        {Object.entries(sizes).map(([name, sides]) => (
          <option key={name} value={name}>
            {name[0]!.toUpperCase() + name.slice(1)}, {sides.map(Math.round).join(" × ")} mm
          </option>
        ))}
        <option value={OWN}>Another size…</option>
      </select>
      {isOwn && (
        <span class="own-size" onFocusIn={() => setWantsOwn(true)}>
          <TextInput {...props} placeholder={usual} /> mm, width first
        </span>
      )}
    </div>
  );
}
