// The fact graph. Pointing at a box lights up what it is tied to, and choosing it goes there.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Path } from "../../case/paths";
import { caseView, textAt } from "../../case/values";
import type { Drawing } from "../../core/bridge";
import { goTo } from "../../shell/route";
import * as work from "../../work";

export function WholeGraph() {
  const decisions = caseView.value!.stories.filter(({ role }) => role === "decision");
  const [chosen, setChosen] = useState(decisions[0]?.at ?? -1);
  return (
    <>
      <label class="inline">
        Show what bears on
        <select value={chosen} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
          <option value={-1}>every decision</option>
          {decisions.map(({ at, number }) => (
            <option key={at} value={at}>
              story {number}{" "}
              {textAt(["stories", at, "when"]) && `(${textAt(["stories", at, "when"])})`}
            </option>
          ))}
        </select>
      </label>
      <Graph
        focus={chosen < 0 ? null : ["stories", chosen]}
        empty="No fact bears on this yet. In a scene, say what players need to choose well."
      />
    </>
  );
}

export function Graph({ focus, empty }: { focus: Path | null; empty?: string }) {
  const { answer, refusal, stale } = work.useAnswer("graph", { focus });
  const holder = useRef<HTMLDivElement>(null);
  const drawing = answer.value;
  useLayoutEffect(() => holder.current?.replaceChildren(lively(drawing!)), [drawing?.svg]);
  if (!drawing?.svg)
    return <p class="help">{refusal.value?.message ?? (drawing ? empty : "Drawing…")}</p>;
  return <div ref={holder} class={`graph on-paper ${stale.value ? "stale" : ""}`} />;
}

/** The core builds the drawing as an XML tree, so the writer's words in it are only text. */
function lively({ svg, boxes }: Drawing): Element {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const nodes = [...root.querySelectorAll<SVGElement>(".node")];
  const edges = [...root.querySelectorAll<SVGElement>(".edge")];
  root.setAttribute("role", "group");
  // Its type is made for paper, so on a screen it is shown larger and never smaller.
  const width = Number(root.getAttribute("viewBox")!.split(" ")[2]);
  Object.assign(root.style, { minWidth: `${1.1 * width}px`, maxWidth: `${1.35 * width}px` });
  const follow = (start: SVGElement, here: string, there: string) => {
    const reached = new Set([start.dataset.node!]);
    for (const id of reached) {
      nodes[Number(id)]!.classList.add("lit");
      for (const edge of edges.filter(({ dataset }) => dataset[here] === id)) {
        edge.classList.add("lit");
        reached.add(edge.dataset[there]!);
      }
    }
  };
  const light = (node: SVGElement | null) => {
    for (const each of [...nodes, ...edges]) each.classList.remove("lit");
    root.classList.toggle("has-choice", node !== null);
    if (!node) return;
    follow(node, "to", "from");
    follow(node, "from", "to");
  };
  nodes.forEach((node, at) => {
    const path = boxes[at];
    for (const type of ["pointerenter", "focus"]) node.addEventListener(type, () => light(node));
    for (const type of ["pointerleave", "blur"]) node.addEventListener(type, () => light(null));
    if (!path) return;
    node.setAttribute("tabindex", "0");
    node.setAttribute("role", "link");
    node.addEventListener("click", () => goTo(path));
    node.addEventListener("keydown", ({ key }) => key === "Enter" && goTo(path));
  });
  return root;
}
