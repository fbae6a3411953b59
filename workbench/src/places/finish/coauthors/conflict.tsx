// What both sides changed differently, side by side, and the choice between them.

import type { ConflictView, Passage } from "../../../core/bridge";
import { Marked } from "../../../prose/shown";

export type Choice = NonNullable<ConflictView["chosen"]>;

interface Props {
  conflict: ConflictView;
  chosen: Choice | undefined;
  choose: (side: Choice) => void;
}

/** Where the other side has nothing, marking every word would tell nothing. */
function Words({ passages, hasRival }: { passages: Passage[]; hasRival: boolean }) {
  if (passages.length === 0) return <i>Nothing</i>;
  return <Marked passages={passages} as={hasRival ? "mark" : undefined} />;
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
            <Words passages={value[side]} hasRival={value.case.length * value.sheets.length > 0} />
          </span>
        ))}
    </label>
  );
  const exported = (!deeds && differences[0]?.exported) || [];
  return (
    <fieldset class="conflict">
      <legend class="capitalised">{about}</legend>
      <div class="versions-of">
        {version("case", "Yours", deeds?.[0])}
        {version("sheets", "Theirs", deeds?.[1])}
      </div>
      {conflict.may_keep_both && <label class="version">{option("both", "Keep both")}</label>}
      {exported.length > 0 && (
        <details class="more">
          <summary>As it was when you sent it</summary>
          <span class="value">
            <Marked passages={exported} />
          </span>
        </details>
      )}
    </fieldset>
  );
}
