// What both sides changed differently, side by side, and the choice between them.

import type { Conflict, Stretch } from "../../../core/bridge";
import { Marked } from "../../../prose/shown";

export type Choice = NonNullable<Conflict["chosen"]>;

interface Props {
  conflict: Conflict;
  chosen: Choice | undefined;
  choose: (side: Choice) => void;
}

/** Where the other side has nothing, marking every word would tell nothing. */
function Words({ stretches, hasRival }: { stretches: Stretch[]; hasRival: boolean }) {
  if (stretches.length === 0) return <i>Nothing</i>;
  return hasRival ? <Marked stretches={stretches} as="mark" /> : stretches.map(({ text }) => text);
}

export function ConflictChoice({ conflict, chosen, choose }: Props) {
  const { id, about, deeds, differences } = conflict;
  const option = (side: Choice, words: string) => (
    <span class="tick">
      <input type="radio" name={id} checked={chosen === side} onChange={() => choose(side)} />
      <b>{words}</b>
    </span>
  );
  const version = (side: "case" | "sheets", words: string, deed?: string) => (
    <label class="version">
      {option(side, deed ? `${words}: ${deed}` : words)}
      {differences
        .filter((value) => !deeds || value[side].length > 0)
        .map((value) => (
          <span key={value.label} class="value" dir="auto">
            {value.label && <small class="capitalised">{value.label}</small>}
            <Words stretches={value[side]} hasRival={value.case.length * value.sheets.length > 0} />
          </span>
        ))}
    </label>
  );
  const exported = !deeds && differences[0]?.exported;
  return (
    <fieldset class="conflict">
      <legend class="capitalised">{about}</legend>
      <div class="versions-of">
        {version("case", "Yours", deeds?.[0])}
        {version("sheets", "Theirs", deeds?.[1])}
      </div>
      {conflict.may_keep_both && <label class="version">{option("both", "Keep both")}</label>}
      {exported && (
        <details class="more">
          <summary>As it was when you sent it</summary>
          <span class="value">{exported}</span>
        </details>
      )}
    </fieldset>
  );
}
