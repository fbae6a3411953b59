// A condition, put together from facts' sentences: all of them, any one, or a number between.

import { set } from "../case/edits";
import { savedAt } from "../case/values";
import { Sentence, sentenceOf, TakeOut } from "./choices";
import { type Picked, pickFact } from "./fact-picker";
import type { InputProps } from "./field";

interface Group {
  at_least: number;
  of: Part[];
}
type Part = Picked | Group;

const isGroup = (part: Part): part is Group => typeof part === "object" && "of" in part;

/** The same kind of group with other parts: one that wanted them all still does. */
function withParts(group: Group, of: Part[]): Part | null {
  const wanted = group.at_least === group.of.length ? of.length : group.at_least;
  return of.length > 1 ? { at_least: Math.min(wanted, of.length), of } : (of[0] ?? null);
}

export function ConditionInput({ path, field, named }: InputProps) {
  const saved = savedAt(path) as Part | undefined;
  const parts = saved === undefined ? [] : [saved];
  const group = saved && isGroup(saved) ? saved : { at_least: parts.length, of: parts };
  const replace = (part: Part | null) => void set(path, part, `a change to “${field.label}”`);
  return (
    <div role="group" {...named}>
      <GroupInput group={group} title={`${field.label}…`} replace={replace} />
    </div>
  );
}

interface Props {
  group: Group;
  title: string;
  replace: (part: Part | null) => void;
}

function GroupInput({ group, title, replace }: Props) {
  const { of, at_least: wanted } = group;
  const isAll = wanted === of.length;
  const put = (at: number, part: Part | null) =>
    replace(withParts(group, of.toSpliced(at, 1, ...(part ? [part] : []))));
  const pick = async (then: (fact: Picked) => void) => {
    const fact = await pickFact(title, { but: of });
    if (fact) then(fact);
  };
  return (
    <div class={`facts ${of.length > 1 ? "condition" : ""}`}>
      {of.length > 1 && (
        <select
          aria-label="How many of these players must know"
          value={wanted}
          onChange={(event) => replace({ at_least: Number(event.currentTarget.value), of })}
        >
          {of.map((_, at) => (
            <option key={at} value={at + 1}>
              {at === 0 ? "Any one" : at + 1 === of.length ? "All" : `At least ${at + 1}`} of these
            </option>
          ))}
        </select>
      )}
      {of.map((part, at) =>
        isGroup(part) ? (
          <GroupInput key={at} group={part} title={title} replace={(next) => put(at, next)} />
        ) : (
          <div key={at} class="chosen">
            <Sentence id={part as string} />
            <button
              class="quiet"
              title={
                isAll ? "Another fact will do in its place" : "It counts only with another fact"
              }
              onClick={() => pick((fact) => put(at, { at_least: isAll ? 1 : 2, of: [part, fact] }))}
            >
              {isAll ? "or…" : "and…"}
            </button>
            <TakeOut name={sentenceOf(part as string)} onClick={() => put(at, null)} />
          </div>
        ),
      )}
      <button class="add" onClick={() => pick((fact) => replace(withParts(group, [...of, fact])))}>
        {of.length === 0 ? "Add a fact" : isAll ? "And another" : "Or another"}
      </button>
    </div>
  );
}
