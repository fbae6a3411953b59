// The forms of a story, its clue, and its options with their fates.

import { addBlank, change, removeIfSure } from "../../case/edits";
import { type Path, pathKey } from "../../case/paths";
import { savedAt } from "../../case/values";
import type { OptionView, StoryView } from "../../core/bridge";
import { Field, More } from "../../fields/field";
import { useDrop } from "../../fields/files";
import { ItemFindings } from "../../shell/finding";
import { counted } from "../../shell/words";
import { restructure } from "../board/restructuring";
import { relabel } from "./relabelling";

const ROLES = { decision: "A decision", aside: "No decision", death: "The death" };

/** Makes an element stand for a card: links lead to it, and it takes a dropped picture. */
export function useCard(card: Path) {
  return { "data-card": pathKey(card), "data-path": pathKey(card), ...useDrop([...card, "image"]) };
}

export function Story({ story }: { story: StoryView }) {
  const path = ["stories", story.at];
  const shown = ["when", "where", "text", "reveals", "death", "decision", "needs", "options"];
  return (
    <section class={`card-form ${story.role === "death" ? "death" : "story"}`} {...useCard(path)}>
      <div class="heading">
        <h1>Story {story.number}</h1>
        <span class="help">{counted(story.words, "word")} with its clue and fates</span>
        <Role story={story} />
      </div>
      <div class="pair">
        <Field path={[...path, "when"]} />
        <Field path={[...path, "where"]} />
      </div>
      <Field path={[...path, "text"]} class="long" />
      <Field path={[...path, "reveals"]} />
      <ItemFindings item={path} keys={["death", "decision"]} />
      <More of={[[path, shown]]} summary="Title, picture, notes" />
    </section>
  );
}

function Role({ story: { at, role } }: { story: StoryView }) {
  const choose = (next: string) =>
    change(
      "changing the kind of a story",
      { action: "set", path: ["stories", at, "death"], value: next === "death" || null },
      { action: "set", path: ["stories", at, "decision"], value: next === "aside" ? false : null },
    );
  return (
    <div class="segments" role="group" aria-label="Kind of story">
      {Object.entries(ROLES).map(([each, name]) => (
        <button key={each} aria-pressed={each === role} onClick={() => void choose(each)}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function Clue({ story }: { story: StoryView }) {
  if (story.clue !== null) return <ClueForm path={["clues", story.clue]} number={story.number} />;
  return (
    <section class="card-form clue">
      <h2>Clue {story.number}</h2>
      <button onClick={() => void addBlank(["stories", story.at, "clue"], "adding a clue")}>
        Add the clue
      </button>
    </section>
  );
}

function ClueForm({ path, number }: { path: Path; number: number }) {
  return (
    <section class="card-form clue" {...useCard(path)}>
      <h2>Clue {number}</h2>
      <Field path={[...path, "title"]} class="short" />
      <Field path={[...path, "text"]} />
      <Field path={[...path, "reveals"]} />
      <ItemFindings item={path} />
      <More of={[[path, ["title", "text", "reveals"]]]} summary="Picture, notes" />
    </section>
  );
}

export function Decision({ story }: { story: StoryView }) {
  const path = ["stories", story.at];
  const needs = [...path, "needs"];
  if (story.role !== "decision" && story.options.length === 0 && !savedAt(needs)) return null;
  return (
    <section
      class="card-form fate"
      data-card={pathKey(path)}
      data-path={pathKey([...path, "options"])}
    >
      <h2>The decision</h2>
      <Field path={needs} hasHelp={!savedAt(needs)} />
      {story.options.map((option, at) => (
        <Option key={at} story={story} option={option} at={at} />
      ))}
      <ItemFindings item={[...path, "options"]} />
      <button class="add" onClick={() => void addBlank([...path, "options"], "adding an option")}>
        Add an option
      </button>
    </section>
  );
}

function Option({ story, option, at }: { story: StoryView; option: OptionView; at: number }) {
  const path = ["stories", story.at, "options", at];
  const name = `${story.number}${option.label}`;
  const others = story.options.filter((other) => other !== option);
  return (
    <div class="option" role="group" aria-label={`Option ${name}`} data-path={pathKey(path)}>
      <b class="letter" aria-hidden="true">
        {option.label}
      </b>
      <div>
        <Field path={[...path, "text"]} label={`Option ${name}`} isBare />
        <ItemFindings item={path} />
        {option.fate === null ? (
          <button onClick={() => void addBlank([...path, "fate"], "adding a fate")}>
            Add the fate
          </button>
        ) : (
          <Fate path={["fates", option.fate]} name={name} />
        )}
        <div class="mores">
          <More of={[[path, ["text"]]]} summary="What rules it out or makes it tempting">
            <div class="buttons">
              {others.map(({ label }) => (
                <button
                  key={label}
                  onClick={() =>
                    void restructure(["swap", name, `${story.number}${label}`], "swapping options")
                  }
                >
                  Swap with {label}
                </button>
              ))}
              <button onClick={() => void relabel(name)}>Another label…</button>
              <button onClick={() => void removeIfSure("remove", { path }, `option ${name}`)}>
                Remove this option
              </button>
            </div>
          </More>
          {option.fate !== null && <MoreOnFate path={["fates", option.fate]} />}
        </div>
      </div>
    </div>
  );
}

function Fate({ path, name }: { path: Path; name: string }) {
  return (
    <div class="fate-form" {...useCard(path)}>
      <div class="outcome">
        <Field path={[...path, "points"]} />
        <Field path={[...path, "text"]} label={`Fate ${name}`} />
      </div>
      <ItemFindings item={path} keys={["card"]} />
      {savedAt([...path, "reveals"]) !== undefined && <Field path={[...path, "reveals"]} />}
    </div>
  );
}

/** Most fates tell no fact, so that field waits here until one does. */
function MoreOnFate({ path }: { path: Path }) {
  const shown = ["card", "points", "text", ...(savedAt([...path, "reveals"]) ? ["reveals"] : [])];
  return (
    <div data-card={pathKey(path)}>
      <More of={[[path, shown]]} summary="More on its fate" />
    </div>
  );
}
