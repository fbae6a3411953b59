// What a card's text can hold: paragraphs, line breaks, bold and italics. Pasting drops the rest.

import { type MarkSpec, type Node, type NodeSpec, Schema } from "prosemirror-model";
import type { Prose, Styled } from "../core/bridge";

const marks: Record<string, MarkSpec> = {
  bold: {
    toDOM: () => ["strong", 0],
    parseDOM: [
      { tag: "strong" },
      // Google Docs wraps all that it copies in a <b> that is not bold.
      { tag: "b", getAttrs: (element) => element.style.fontWeight !== "normal" && null },
      { style: "font-weight", getAttrs: (weight) => /^(bold(er)?|[6-9]00)$/.test(weight) && null },
      { style: "font-weight=normal", clearMark: (mark) => mark.type.name === "bold" },
      { style: "font-weight=400", clearMark: (mark) => mark.type.name === "bold" },
    ],
  },
  italic: {
    toDOM: () => ["em", 0],
    parseDOM: [
      { tag: "em" },
      { tag: "i" },
      { style: "font-style=italic" },
      { style: "font-style=normal", clearMark: (mark) => mark.type.name === "italic" },
    ],
  },
};

const paragraph: NodeSpec = {
  content: "inline*",
  toDOM: () => ["p", { dir: "auto" }, 0],
  parseDOM: [{ tag: "p" }],
};

export const proseSchema = new Schema({
  marks,
  nodes: {
    doc: { content: "paragraph+" },
    paragraph,
    text: { group: "inline" },
    lineBreak: {
      group: "inline",
      inline: true,
      selectable: false,
      linebreakReplacement: true,
      leafText: () => "\n",
      toDOM: () => ["br"],
      parseDOM: [{ tag: "br" }],
    },
  },
});

/** For a title, a time or a place. */
export const lineSchema = new Schema({
  marks,
  nodes: { doc: { content: "paragraph" }, paragraph, text: { group: "inline" } },
});

export function toDocument(schema: Schema, prose: Prose | undefined): Node {
  const { lineBreak } = schema.nodes;
  const inline = ({ text, ...styles }: Styled) => {
    const styled = (["bold", "italic"] as const).flatMap((s) => (styles[s] ? schema.mark(s) : []));
    return text.split(/(\n)/).flatMap((part) => {
      if (part === "\n") return lineBreak?.create(null, null, styled) ?? schema.text(" ", styled);
      return part ? schema.text(part, styled) : [];
    });
  };
  let paragraphs = prose?.paragraphs ?? [];
  if (!lineBreak) paragraphs = [paragraphs.flatMap((p, at) => (at ? [{ text: " " }, ...p] : p))];
  const nodes = paragraphs.map((runs) => schema.node("paragraph", null, runs.flatMap(inline)));
  return schema.node("doc", null, nodes.length > 0 ? nodes : schema.node("paragraph"));
}

export function toProse(document: Node): Prose {
  const has = (node: Node, mark: string) => node.marks.some(({ type }) => type.name === mark);
  return {
    paragraphs: document.children.map(({ children }) =>
      children.map((node) => ({
        text: node.text ?? "\n",
        bold: has(node, "bold"),
        italic: has(node, "italic"),
      })),
    ),
  };
}

/** A character at offset n of this text stands at position n + 1 of the document. */
export const textOf = (document: Node): string =>
  document.children.map((each) => each.textBetween(0, each.content.size)).join("\n\n");

/** Where these words start in a text, nearest to an offset. */
export function nearest(text: string, words: string, near: number): number | undefined {
  const starts = [text.indexOf(words, near), text.lastIndexOf(words, near)].filter((at) => at >= 0);
  return starts.sort((one, other) => Math.abs(one - near) - Math.abs(other - near))[0];
}

/** The place of these words in the document, nearest to an offset. */
export function rangeOf(document: Node, words: string, near: number): [number, number] | null {
  const start = nearest(textOf(document), words, near);
  return start === undefined ? null : [start + 1, start + 1 + words.length];
}
