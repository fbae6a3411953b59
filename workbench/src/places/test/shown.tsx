// What the logs show, where it matters: in Odds, and at a scene.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Blocks, ItemList, Tiles } from "../../blocks";
import { change } from "../../case/edits";
import type { AtStory, Change, StoryView } from "../../core/bridge";
import { route } from "../../shell/route";
import * as work from "../../work";
import { hasLogs, live, playtests } from "./logs";

export function SkillOffer() {
  const offer = playtests.value?.skill;
  if (!offer) return null;
  const changes = Object.entries(offer.suggested).map(([key, value]): Change => ({
    action: "set",
    path: ["skill", key],
    value,
  }));
  const takeOver = () => change("taking over the testers’ skill", ...changes);
  return (
    <div class="skill-offer">
      <p>
        {offer.text} <span class="tone-doubt">{offer.caution}</span>
      </p>
      <button aria-disabled={offer.is_taken} onClick={() => offer.is_taken || void takeOver()}>
        {offer.is_taken ? "The odds use this skill" : "Use this skill for the odds"}
      </button>
    </div>
  );
}

export function PlaytestFigures() {
  const { answer, stale } = work.useAnswer("playtest_figures", hasLogs.value ? {} : null);
  const section = useRef<HTMLElement>(null);
  const isShown = playtests.value !== null && answer.value !== undefined;
  const isWanted = isShown && route.value.detail === "playtests";
  useLayoutEffect(() => void (isWanted && section.current!.scrollIntoView()), [isWanted]);
  if (!isShown) return null;
  return (
    <section ref={section} class={`playtest-figures ${stale.value ? "stale" : ""}`}>
      <h2>What the playtests showed</h2>
      <SkillOffer />
      <Blocks blocks={answer.value} level={2} />
    </section>
  );
}

function testedAt({ number }: StoryView): AtStory | undefined {
  return playtests.value?.stories.find((story) => story.number === number);
}

/** It waits for the scene to be drawn, since a link may only just lead there. */
export function showTestersHere(): void {
  const focus = () => document.getElementById("testers-here")?.focus();
  setTimeout(() => requestAnimationFrame(() => setTimeout(focus)));
}

/** For the margin, which is always in sight. */
export function TestersVerdict({ story }: { story: StoryView }) {
  const advice = testedAt(story)?.advice ?? [];
  if (advice.length === 0) return null;
  return (
    <>
      <h2>With testers</h2>
      {advice.map(({ lead, tone }) => (
        <p key={lead} class={`tone-${tone}`}>
          {lead}
        </p>
      ))}
      <button class="quiet" onClick={showTestersHere}>
        Show why
      </button>
    </>
  );
}

export function TestersHere({ story }: { story: StoryView }) {
  const { advice = [], counts = [], quotes = [] } = testedAt(story) ?? {};
  if (counts.length + quotes.length === 0) return null;
  return (
    <section
      id="testers-here"
      tabIndex={-1}
      class={`card-form blocks testers-here ${live.stale.value ? "stale" : ""}`}
    >
      <h2>What testers did here</h2>
      <ItemList items={advice} />
      <Tiles tiles={counts} />
      <div class="quotes">
        <ItemList items={quotes} />
      </div>
    </section>
  );
}
