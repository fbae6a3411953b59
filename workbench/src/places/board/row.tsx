// The row of stories. They are moved by dragging, by buttons, or by Alt and an arrow key.

import { useRef, useState } from "preact/hooks";
import { removeIfSure } from "../../case/edits";
import { caseView, savedAt, textAt } from "../../case/values";
import type { StoryView } from "../../core/bridge";
import { useDrop } from "../../fields/files";
import { sceneAddress } from "../../shell/route";
import { counted, signed } from "../../shell/words";
import { worstFindings } from "./marks";
import { restructure } from "./restructuring";

const STORY = "application/x-undo-author-story";

const focusOn = (number: number, control = "a") =>
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(`.row [data-number="${number}"] ${control}`)?.focus(),
  );

async function insert(number: number): Promise<void> {
  if (await restructure(["insert", number], "inserting a story")) focusOn(number);
}

export function Row() {
  const { stories } = caseView.value!;
  const last = stories.at(-1)?.number ?? 0;
  const [drag, setDrag] = useState<{ from: number; over: number } | null>(null);
  // Quick presses of a key go on with the story that the first one moved, wherever that is by then.
  const moving = useRef({ number: 0, waiting: 0 });
  const nudge = async (number: number, step: number, control?: string) => {
    const now = moving.current;
    if (now.waiting++ === 0) now.number = number;
    const [from, to] = [now.number, Math.max(1, Math.min(last, now.number + step))];
    now.number = to;
    const moved = to !== from && (await restructure(["move", from, to], "moving a story"));
    if (--now.waiting === 0 && moved) focusOn(to, control);
  };
  const drop = () => {
    if (drag && drag.from !== drag.over) {
      void restructure(["move", drag.from, drag.over], "moving a story");
    }
    setDrag(null);
  };
  return (
    <>
      <ol class="row" aria-label="The stories, in the order of time">
        {stories.map((story) => {
          const { number } = story;
          const side = drag?.over === number ? Math.sign(number - drag.from) : 0;
          return (
            <li
              key={story.at}
              data-number={number}
              class={
                drag?.from === number ? "dragged" : ["lands-before", "", "lands-after"][side + 1]
              }
              draggable
              onDragStart={({ dataTransfer }) => {
                dataTransfer!.setData(STORY, String(number));
                setDrag({ from: number, over: number });
              }}
              onDragOver={(event) => {
                if (!drag) return;
                event.preventDefault();
                if (drag.over !== number) setDrag({ ...drag, over: number });
              }}
              onDrop={(event) => drag && (event.preventDefault(), drop())}
              onDragEnd={() => setDrag(null)}
              onKeyDown={(event) => {
                const step = event.altKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
                if (!step) return;
                event.preventDefault();
                void nudge(number, step);
              }}
            >
              <Tile story={story} />
              <Tools number={number} nudge={nudge} />
            </li>
          );
        })}
        <li class="new-story">
          <button onClick={() => void insert(last + 1)}>Add a story</button>
        </li>
      </ol>
      <p class="help">
        Drag a story to move it, or press Alt and an arrow key. Clues, fates and prose that names it
        follow.
      </p>
    </>
  );
}

function Tile({ story }: { story: StoryView }) {
  const { at, number, role, clue, options, unwritten } = story;
  const [title, when, where] = ["title", "when", "where"].map((key) =>
    textAt(["stories", at, key]),
  );
  const worst = worstFindings.value.get(at);
  const points = (fate: number | null) => savedAt(["fates", fate!, "points"]) as number | undefined;
  return (
    <a
      href={sceneAddress(at)}
      draggable={false}
      class={`tile ${role} ${unwritten ? "unwritten" : ""}`}
      {...useDrop(["stories", at, "image"])}
    >
      <span class="face">
        <b class="number">
          <span class="spoken">Story </span>
          {number}
          {role === "death" && <span title="The death"> †</span>}
        </b>
        <b>{title || when}</b>
        <i>{title ? when : where}</i>
        <span class="notes">
          {worst && (
            <span class={`pill ${worst.severity}`}>{counted(worst.count, worst.severity)}</span>
          )}
          {unwritten > 0 && <span class="to-write">{unwritten} to write</span>}
        </span>
      </span>
      <span class="clue-tab">
        {clue === null ? "No clue" : textAt(["clues", clue, "title"]) || "Clue"}
      </span>
      <span class="fates">
        {options.map(({ label, fate }) => (
          <span key={label} class={`sign${Math.sign(points(fate) ?? 0)}`}>
            <small>{label}</small> {points(fate) === undefined ? "?" : signed(points(fate)!)}
          </span>
        ))}
        {options.length === 0 && <small>{role === "death" ? "The death" : "No decision"}</small>}
      </span>
    </a>
  );
}

function Tools({
  number,
  nudge,
}: {
  number: number;
  nudge: (number: number, step: number, control: string) => unknown;
}) {
  const name = `story ${number}`;
  const remove = async () => {
    if (await removeIfSure("restructure", { request: ["remove", String(number)] }, name)) {
      focusOn(Math.max(1, number - 1));
    }
  };
  const tools: [string, string, () => unknown][] = [
    ["←", `Move ${name} earlier`, () => nudge(number, -1, "button:nth-child(1)")],
    ["→", `Move ${name} later`, () => nudge(number, 1, "button:nth-child(2)")],
    ["+", `Insert a story before ${name}`, () => insert(number)],
    ["×", `Remove ${name}`, remove],
  ];
  return (
    <div class="story-tools">
      {tools.map(([sign, label, run]) => (
        <button key={sign} class="quiet" aria-label={label} title={label} onClick={run}>
          {sign}
        </button>
      ))}
    </div>
  );
}
