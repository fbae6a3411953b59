// A story with its clue, options and fates, beside the card as it will print.

import "./scene.css";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Path, pathKey } from "../../case/paths";
import { caseView, textAt } from "../../case/values";
import type { StoryView } from "../../core/bridge";
import { PrintedCard } from "../../fields/printed-card";
import { sceneAddress } from "../../shell/route";
import { NextStep } from "../board/guide";
import { worstFindings } from "../board/marks";
import { TestersHere } from "../test/shown";
import { Clue, Decision, Story } from "./cards";
import { Margin } from "./margin";

/** The place in the row of the story that was shown last. */
export const lastScene = signal(0);

export function Scene({ detail }: { detail: string }) {
  const { stories } = caseView.value!;
  const story = stories[Math.min(Number(detail) || 1, stories.length) - 1];
  useLayoutEffect(() => void (lastScene.value = story?.at ?? 0), [story?.at]);
  if (!story) {
    return (
      <div class="page">
        <h1>There is no story yet</h1>
        <a href="#board">Add one on the board.</a>
      </div>
    );
  }
  return (
    <div class="scene">
      <Rail now={story} />
      <Desk key={story.at} story={story} />
    </div>
  );
}

function Rail({ now }: { now: StoryView }) {
  const rail = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    rail.current!.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [now.at]);
  return (
    <nav ref={rail} class="rail" aria-label="Stories">
      {caseView.value!.stories.map(({ at, number, role, unwritten }) => (
        <a
          key={at}
          href={sceneAddress(at)}
          class={`${role} ${unwritten ? "unwritten" : ""} has-${worstFindings.value.get(at)?.severity}`}
          aria-label={`Story ${number}`}
          aria-current={at === now.at ? "page" : undefined}
          title={[textAt(["stories", at, "when"]), textAt(["stories", at, "where"])].join("\n")}
        >
          {number}
        </a>
      ))}
    </nav>
  );
}

function Desk({ story }: { story: StoryView }) {
  const own: Path = ["stories", story.at];
  const [focused, setFocused] = useState(pathKey(own));
  const cards: Path[] = [
    ["clues", story.clue!],
    ...story.options.map(({ fate }) => ["fates", fate!]),
  ];
  const follow = ({ target }: FocusEvent) =>
    setFocused((target as Element).closest<HTMLElement>("[data-card]")?.dataset.card ?? focused);
  return (
    <>
      <div class="writing" onFocusIn={follow}>
        <Story story={story} />
        <Clue story={story} />
        <Decision story={story} />
        <TestersHere story={story} />
        {story.unwritten === 0 && <NextStep />}
      </div>
      <section class="beside" aria-label="The card and the margin">
        <PrintedCard card={cards.find((card) => pathKey(card) === focused) ?? own} />
        <Margin story={story} />
      </section>
    </>
  );
}
