// What is always in sight: the places, undo, where the work is saved, the verdict and the findings.

import { mistakes } from "../case/findings";
import { textAt } from "../case/values";
import { PLACES } from "../places";
import { RunningTask } from "../places/finish/task";
import { lastScene } from "../places/scene";
import * as work from "../work";
import { SaveStatus } from "../work/ui";
import { drawer, toggleDrawer } from "./drawer";
import { findingsCount } from "./findings-list";
import { sceneAddress } from "./route";

export function Header({ place }: { place: string }) {
  return (
    <header class="top">
      <div class="bar">
        <nav aria-label="Places">
          {Object.entries(PLACES).map(([name, { title }]) => (
            <a
              key={name}
              href={name === "scene" ? sceneAddress(lastScene.value) : `#${name}`}
              aria-current={name === place ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <div class="tools">
          <History name="Undo" label={work.undoLabel.value} run={work.undo} />
          <History name="Redo" label={work.redoLabel.value} run={work.redo} />
          <button
            id="open-find"
            aria-expanded={drawer.value === "find"}
            title="Find and replace (Ctrl+F)"
            onClick={() => toggleDrawer("find")}
          >
            Find
          </button>
        </div>
      </div>
      <div class="status">
        <b class="case-title">{textAt(["title"])}</b>
        <SaveStatus />
        <RunningTask />
        <Verdict />
        <button
          id="open-findings"
          class={`pill ${mistakes.value[0]?.severity ?? ""}`}
          aria-expanded={drawer.value === "findings"}
          onClick={() => toggleDrawer("findings")}
        >
          {findingsCount()}
        </button>
      </div>
    </header>
  );
}

function History({ name, label, run }: { name: string; label: string | null; run: () => unknown }) {
  return (
    <button disabled={label === null} title={label ? `${name} ${label}` : undefined} onClick={run}>
      {name}
    </button>
  );
}

function Verdict() {
  const { answer, stale, refusal } = work.odds;
  const odds = refusal.value ? undefined : answer.value;
  return (
    <a href="#odds" class={`pill verdict-pill ${odds?.tone ?? ""} ${stale.value ? "stale" : ""}`}>
      {odds?.headline ?? (refusal.value ? "No odds" : "Working out the odds…")}
      {odds && stale.value && <span class="spoken"> (out of date)</span>}
    </a>
  );
}
