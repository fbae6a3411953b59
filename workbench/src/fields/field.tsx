// One field of a form. Its label, help and kind of input come from the table of keys.

import "./fields.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { addBlank, change } from "../case/edits";
import { mistakes } from "../case/findings";
import { type Path, pathKey, startsWith } from "../case/paths";
import { fieldAt, fieldsOf, itemsAt, savedAt } from "../case/values";
import type { Field as Key } from "../core/bridge";
import { Editor } from "../prose/editor";
import { Findings } from "../shell/finding";
import * as work from "../work";
import { ChoiceList, FactList } from "./choices";
import { ConditionInput } from "./condition";
import { FileInput } from "./files";
import { ColourInput, NotesInput, TextInput, Tick } from "./inputs";
import { SizeInput } from "./size";
import { Tellings } from "./tellings";

export interface InputProps {
  path: Path;
  field: Key;
  /** For the control itself. */
  named: { "aria-labelledby": string; "aria-describedby"?: string };
}

interface Props {
  path: Path;
  label?: string;
  /** The label is only for screen readers, since what stands around the field says enough. */
  isBare?: boolean;
  hasHelp?: boolean;
  class?: string;
}

const CAN_TELL = ["stories", "clues", "fates"];

export function Field({ path, label, isBare, hasHelp, class: extra = "" }: Props) {
  const id = useId();
  const field = fieldAt(path);
  if (!field) return null;
  const title = label ?? field.label;
  if (field.type === "record") return <RecordField path={path} field={field} />;
  const refusal = work.typed(path)?.refusal;
  const named = { "aria-labelledby": id, "aria-describedby": `${id}-help` };
  const isProse = field.type === "prose" || field.type === "line";
  const card = CAN_TELL.includes(String(path[0])) ? path.slice(0, 2) : null;
  return (
    <div class={`field is-${field.type} ${extra}`} data-path={pathKey(path)}>
      <span id={id} class={isBare ? "spoken" : "label"} title={field.help}>
        {title}
      </span>
      {isProse ? (
        <Editor
          key={pathKey(path)}
          path={path}
          label={title}
          isLine={field.type === "line"}
          card={card}
        />
      ) : (
        <Input key={pathKey(path)} path={path} field={field} named={named} />
      )}
      <p id={`${id}-help`} class="help" hidden={!hasHelp}>
        {field.help}
      </p>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal} The case does not have this value yet.
        </p>
      )}
      <Findings
        where={({ path: at, rule }) => startsWith(at, path) && !ASKED_BY_TELLINGS.includes(rule)}
      />
    </div>
  );
}

/** The list of what a card tells shows these by itself, with its own buttons. */
const ASKED_BY_TELLINGS = ["lost-evidence", "no-evidence"];

function Input(props: InputProps) {
  const { type, many, key } = props.field;
  switch (type) {
    case "reveals":
      return <Tellings {...props} />;
    case "condition":
      return <ConditionInput {...props} />;
    case "fact":
      return <FactList {...props} />;
    case "file":
      return <FileInput {...props} />;
    case "size":
      return <SizeInput {...props} />;
    case "flag":
      return <Tick {...props} />;
    case "colour":
      return <ColourInput {...props} />;
    default:
      if (many && type !== "name") return <ChoiceList {...props} />;
      return key === "notes" ? <NotesInput {...props} /> : <TextInput {...props} />;
  }
}

function RecordField({ path, field }: { path: Path; field: Key }) {
  const isOwn = ({ path: at }: { path: Path }) => startsWith(at, path) && at.length === path.length;
  return (
    <fieldset class="record" data-path={pathKey(path)}>
      <legend>{field.label}</legend>
      <p class="help">{field.help}</p>
      {field.many ? (
        <Items path={path} noun={field.label} />
      ) : (
        <div class="record-fields">
          <Fields record={path} />
        </div>
      )}
      <Findings where={isOwn} />
    </fieldset>
  );
}

function Items({ path, noun }: { path: Path; noun: string }) {
  return (
    <>
      {itemsAt(path).map((item) => (
        <div key={pathKey(item)} class="record-fields" data-path={pathKey(item)}>
          <Fields record={item} />
          <button
            class="quiet"
            onClick={() =>
              void change(`a removal from “${noun}”`, { action: "remove", path: item })
            }
          >
            Remove
          </button>
          <Findings where={({ path: at }) => startsWith(at, item) && at.length === item.length} />
        </div>
      ))}
      <button class="add" onClick={() => void addBlank(path, `an addition to “${noun}”`)}>
        Add one
      </button>
    </>
  );
}

/** The fields of a record, but for those that are shown elsewhere. */
export function Fields({
  record,
  but = [],
  hasHelp,
}: {
  record: Path;
  but?: string[];
  hasHelp?: boolean;
}) {
  return fieldsOf(record)
    .filter(({ key }) => !but.includes(key))
    .map(({ key }) => <Field key={key} path={[...record, key]} hasHelp={hasHelp} />);
}

interface MoreProps {
  /** Each record, with the keys that are shown elsewhere. */
  of: [Path, string[]][];
  summary?: string;
  children?: ComponentChildren;
}

/** The rarer fields, folded away. It names those that are filled, so that nothing lies hidden. */
export function More({ of, summary = "More", children }: MoreProps) {
  const [isOpen, setOpen] = useState(false);
  const rest = of.flatMap(([record, but]) =>
    fieldsOf(record)
      .filter(({ key }) => !but.includes(key))
      .map(({ key, label }) => ({ label, path: [...record, key] })),
  );
  const filled = rest.filter(({ path }) => savedAt(path) !== undefined && path.at(-1) !== "number");
  const faulty = rest.some(({ path }) => mistakes.value.some((f) => startsWith(f.path, path)));
  return (
    <details class="more" open={isOpen || faulty} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        {summary}
        {filled.length > 0 && <b>: {filled.map(({ label }) => label).join(", ")}</b>}
      </summary>
      {of.map(([record, but]) => (
        <Fields key={pathKey(record)} record={record} but={but} hasHelp />
      ))}
      {children}
    </details>
  );
}
