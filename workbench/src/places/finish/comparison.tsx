// What differs between two versions: the odds, and the words side by side.

import { Blocks } from "../../blocks";
import type { ChangedCard, Compared, Passage, Remark } from "../../core/bridge";
import { Marked } from "../../prose/shown";
import { Link } from "../../shell/link";

interface Props {
  compared: Compared;
  /** The later version is the open case, so its paths lead somewhere. */
  hasLinks: boolean;
  hasWordsFirst?: boolean;
}

export function Comparison({ compared, hasLinks, hasWordsFirst }: Props) {
  const { is_same, verdicts, figures, moves, cards, unchecked, gained, lost } = compared;
  if (is_same) return <p class="verdict good">No difference in cards, findings or figures.</p>;
  const odds = (
    <>
      <h2>The odds</h2>
      {verdicts[0] === verdicts[1] ? (
        <p>Both times: {verdicts[1]}</p>
      ) : (
        <div class="sides">
          {["Old", "New"].map((side, at) => (
            <p key={side}>
              <b>{side}:</b> {verdicts[at]}
            </p>
          ))}
        </div>
      )}
      <Blocks blocks={figures} level={2} />
      <Remarks title="New findings" remarks={gained} hasLinks={hasLinks} />
      <Remarks title="Findings that are gone" remarks={lost} />
      <Remarks title="To read again" remarks={unchecked} hasLinks={hasLinks} />
    </>
  );
  return (
    <div class="comparison">
      {!hasWordsFirst && odds}
      <Remarks title="Moves" remarks={moves.map((text) => ({ text, path: null }))} />
      {cards.length > 0 && <h2>What has changed</h2>}
      {cards.map((card, at) => (
        <Card key={at} card={card} hasLinks={hasLinks} />
      ))}
      {hasWordsFirst && odds}
    </div>
  );
}

export function Remarks({
  title,
  remarks,
  hasLinks,
}: {
  title: string;
  remarks: Remark[];
  hasLinks?: boolean;
}) {
  if (remarks.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="remarks">
        {remarks.map(({ text, path }, at) => (
          <li key={at}>{path && hasLinks ? <Link path={path}>{text}</Link> : text}</li>
        ))}
      </ul>
    </>
  );
}

function Card({
  card: { name, change, path, values },
  hasLinks,
}: {
  card: ChangedCard;
  hasLinks: boolean;
}) {
  return (
    <section>
      <h3>
        {path && hasLinks ? <Link path={path}>{name}</Link> : name}{" "}
        {change !== "changed" && (
          <span class={`pill ${change === "added" ? "good" : "bad"}`}>{change}</span>
        )}
      </h3>
      {values.map((value) => (
        <div key={value.label} class="sides">
          <span class="label">
            {value.label}
            {value.changes_play && " · changes the play"}
          </span>
          <Side name="Old" mark="del" passages={value.old} />
          <Side name="New" mark="ins" passages={value.new} />
        </div>
      ))}
    </section>
  );
}

function Side({
  name,
  mark,
  passages,
}: {
  name: string;
  mark: "del" | "ins";
  passages: Passage[];
}) {
  return (
    <p class="words">
      <span class="spoken">{name}: </span>
      {passages.length === 0 && <span class="help">Nothing</span>}
      <Marked passages={passages} as={mark} />
    </p>
  );
}
