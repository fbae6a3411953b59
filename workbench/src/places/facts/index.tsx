// The facts: each with the words that tell it and what it bears on, and all of them as a graph.

import "./facts.css";
import { useState } from "preact/hooks";
import { edit, removeIfSure } from "../../case/edits";
import { mistakes } from "../../case/findings";
import { pathKey, startsWith } from "../../case/paths";
import { caseView, savedAt } from "../../case/values";
import type { FactView } from "../../core/bridge";
import { pickFact } from "../../fields/fact-picker";
import { Field, More } from "../../fields/field";
import { Words } from "../../fields/tellings";
import { ItemFindings } from "../../shell/finding";
import { Link } from "../../shell/link";
import { goTo } from "../../shell/route";
import { Tabs } from "../../shell/tabs";
import { NextStep } from "../board/guide";
import { Graph, WholeGraph } from "./graph";

const TABS: [string, string][] = [
  ["#facts", "Each fact"],
  ["#facts/graph", "What bears on each decision"],
];

export function Facts({ detail }: { detail: string }) {
  const { facts } = caseView.value!;
  const fact = facts[Math.min(Number(detail) || 1, facts.length) - 1];
  return (
    <div class="page wide">
      <h1>Facts</h1>
      <Tabs
        label="Views of the facts"
        tabs={TABS}
        now={detail === "graph" ? "#facts/graph" : "#facts"}
      />
      {detail === "graph" ? (
        <WholeGraph />
      ) : (
        <div class="facts-place">
          <List now={fact} />
          {fact ? (
            <Fact key={fact.at} fact={fact} />
          ) : (
            <p>
              A fact is something that players can find out. Make one here, or in a scene by
              selecting the words that tell it.
            </p>
          )}
        </div>
      )}
    </div>
  );
}

async function addFact(): Promise<void> {
  const fact = await pickFact("A new fact", { isNewOnly: true });
  if (typeof fact !== "object") return;
  const added = await edit("add_fact", { sentence: fact.new_fact }, "adding a fact");
  if (added?.path) goTo(added.path);
}

function List({ now }: { now: FactView | undefined }) {
  const [filter, setFilter] = useState("");
  const shown = caseView.value!.facts.filter(({ sentence }) =>
    sentence.toLowerCase().includes(filter.toLowerCase()),
  );
  return (
    <nav class="fact-list" aria-label="Facts" data-path={pathKey(["facts"])}>
      <div class="buttons">
        <button onClick={addFact}>New fact</button>
        <input
          type="search"
          data-own-undo
          aria-label="Find a fact"
          placeholder="Find a fact"
          onInput={(e) => setFilter(e.currentTarget.value)}
        />
      </div>
      <ul>
        {shown.map(({ at, sentence }) => {
          const worst = mistakes.value.find(({ path }) => startsWith(path, ["facts", at]));
          return (
            <li key={at}>
              <a href={`#facts/${at + 1}`} aria-current={at === now?.at ? "page" : undefined}>
                {sentence}
                {savedAt(["facts", at, "refuted_by"]) !== undefined && <small> red herring</small>}
                {savedAt(["facts", at, "follows_from"]) !== undefined && <small> deduced</small>}
                {worst && <span class={`pill ${worst.severity}`}>{worst.severity}</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}

function Fact({ fact }: { fact: FactView }) {
  const path = ["facts", fact.at];
  const told = fact.uses.filter(({ key }) => key === "reveals");
  const used = fact.uses.filter(({ key }) => key !== "reveals");
  const tellings = caseView.value!.tellings.filter((telling) => telling.fact === fact.id);
  return (
    <section class="fact" data-path={pathKey(path)} aria-label="The chosen fact">
      <Field path={[...path, "text"]} />
      <ItemFindings item={path} />
      <div class="pair">
        <div>
          <h2 class="label">Told by</h2>
          {told.length === 0 && <p class="help">No card tells it.</p>}
          {told.map((use) => (
            <div key={pathKey(use.path)} class="told">
              <Link path={use.path}>{use.item}</Link>
              {tellings
                .filter(({ card }) => startsWith(use.path, card))
                .map((telling) => (
                  <Words key={telling.quote} telling={telling} />
                ))}
            </div>
          ))}
        </div>
        <div>
          <h2 class="label">Bears on</h2>
          {used.length === 0 && <p class="help">Nothing rests on it yet.</p>}
          {used.map((use) => (
            <p key={pathKey(use.path)} class="told">
              <Link path={use.path}>{use.item}</Link> <span class="help">{use.relation}</span>
            </p>
          ))}
        </div>
        <Field path={[...path, "follows_from"]} hasHelp />
        <Field path={[...path, "refuted_by"]} hasHelp />
      </div>
      <More of={[[path, ["text", "follows_from", "refuted_by"]]]} summary="Notes" />
      <button class="quiet" onClick={() => void removeIfSure("remove", { path }, "this fact")}>
        Remove this fact
      </button>
      <NextStep />
      <Graph focus={path} />
    </section>
  );
}
