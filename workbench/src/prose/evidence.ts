// Marks the words that tell a fact, and follows them while they are rewritten.

import { signal } from "@preact/signals";
import type { Node } from "prosemirror-model";
import { type EditorState, Plugin, PluginKey, type Transaction } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import { pathKey } from "../case/paths";
import { factNamed } from "../case/values";
import type { SelectedWords, Telling } from "../core/bridge";
import { rangeOf } from "./schema";

interface Marked {
  telling: Telling;
  from: number;
  to: number;
  isRewritten: boolean;
}

const KEY = new PluginKey<Marked[]>("evidence");

export const tellingKey = ({ card, fact, quote }: Telling): string =>
  pathKey([...card, fact, quote]);

/** By `tellingKey`, the words that now stand where rewritten evidence stood. */
export const rewordings = signal<Record<string, SelectedWords>>({});

export const evidencePlugin = new Plugin<Marked[]>({
  key: KEY,
  state: {
    init: () => [],
    apply: (tr, marks) => tr.getMeta(KEY) ?? marks.map((marked) => followed(marked, tr)),
  },
  props: {
    decorations: (state) => DecorationSet.create(state.doc, KEY.getState(state)!.map(decoration)),
  },
  view() {
    let published: Record<string, SelectedWords> = {};
    const publish = (now: Record<string, SelectedWords>) => {
      if (JSON.stringify(now) === JSON.stringify(published)) return;
      const others = Object.entries(rewordings.peek()).filter(([key]) => !(key in published));
      rewordings.value = { ...Object.fromEntries(others), ...(published = now) };
    };
    return { update: ({ state }) => publish(rewritten(state)), destroy: () => publish({}) };
  },
});

function followed(marked: Marked, tr: Transaction): Marked {
  let { from, to, isRewritten } = marked;
  for (const map of tr.mapping.maps) {
    map.forEach((start, end) => (isRewritten ||= start < to && from < end));
    // Typing at an edge joins the mark only as part of a rewrite, which may replace its last word.
    [from, to] = isRewritten
      ? [map.map(from, -1), map.map(to, 1)]
      : [map.map(from), map.map(to, -1)];
  }
  return { ...marked, from, to, isRewritten };
}

function decoration({ telling, from, to }: Marked): Decoration {
  return Decoration.inline(from, to, {
    nodeName: "mark",
    class: telling.is_lost ? "evidence lost" : "evidence",
    title: `Tells players: ${factNamed(telling.fact)?.sentence ?? ""}`,
  });
}

const AROUND = 40;

function wordsIn(doc: Node, from: number, to: number): SelectedWords {
  const between = (start: number, end: number) =>
    doc.textBetween(Math.max(0, start), Math.min(end, doc.content.size), " ", " ").toWellFormed();
  const words = between(from, to);
  return {
    before: between(from - AROUND, from),
    words: words.trim() && words,
    after: between(to, to + AROUND),
  };
}

function rewritten(state: EditorState): Record<string, SelectedWords> {
  const marks = KEY.getState(state)!.filter(({ isRewritten }) => isRewritten);
  return Object.fromEntries(
    marks.map((m) => [tellingKey(m.telling), wordsIn(state.doc, m.from, m.to)]),
  );
}

/** Takes over the core's evidence. A mark whose words are gone stays where they were. */
export function withEvidence(
  state: EditorState,
  tellings: Telling[],
  isHere: (t: Telling) => boolean,
) {
  const old = new Map(KEY.getState(state)!.map((marked) => [tellingKey(marked.telling), marked]));
  const marks = tellings.flatMap((telling): Marked[] => {
    const range = isHere(telling) ? rangeOf(state.doc, telling.words, telling.start) : null;
    if (range) return [{ telling, from: range[0], to: range[1], isRewritten: false }];
    const marked = old.get(tellingKey(telling));
    return marked && (telling.is_lost || isHere(telling)) ? [{ ...marked, telling }] : [];
  });
  return state.tr.setMeta(KEY, marks);
}

export const selectedWords = ({ doc, selection }: EditorState): SelectedWords =>
  wordsIn(doc, selection.from, selection.to);
