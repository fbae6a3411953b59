// Text from a word processor keeps its emphasis, its paragraphs and its lists.

import { Fragment, type Node, type Schema, Slice } from "prosemirror-model";
import { BULLET } from "./lists";

/** A list becomes what it is on a card: one paragraph whose lines start with a mark. */
export function withPlainLists(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const list of [...body.querySelectorAll("ul, ol")].reverse()) {
    const first = Number(list.getAttribute("start") ?? 1);
    const items = [...list.children];
    items.forEach((item, at) => item.prepend(list.tagName === "OL" ? `${first + at}. ` : BULLET));
    list.replaceWith(joined(items, list.parentElement?.closest("li") != null));
  }
  // Word has no lists, but paragraphs whose marks are set in a symbol font.
  let items: Element[] = [];
  for (const item of body.querySelectorAll("p[style*='mso-list']")) {
    const mark = item.querySelector("[style*='mso-list']");
    const number = /[\p{L}\d]+[.)]/u.exec(mark?.textContent ?? "");
    mark?.remove();
    item.prepend(number ? `${number[0]} ` : BULLET);
    items.push(item);
    if (!item.nextElementSibling?.matches("p[style*='mso-list']")) {
      item.after(joined(items, false));
      for (const each of items) each.remove();
      items = [];
    }
  }
  for (const block of body.querySelectorAll("p")) {
    if (!block.textContent.trim() && body.textContent.trim()) block.remove();
  }
  return body.innerHTML;
}

function joined(items: Element[], isNested: boolean): Element {
  const page = items[0]?.ownerDocument ?? document;
  const lines = page.createElement(isNested ? "span" : "p");
  items.forEach((item, at) => {
    for (const block of item.querySelectorAll("p, div")) block.replaceWith(...block.childNodes);
    if (at > 0 || isNested) lines.append(page.createElement("br"));
    lines.append(...item.childNodes);
  });
  return lines;
}

/** Several paragraphs as one line. */
export function onOneLine(slice: Slice, schema: Schema): Slice {
  const words: Node[] = [];
  slice.content.descendants((node) => {
    if (node.isText) words.push(schema.text(node.text!.replaceAll("\n", " "), node.marks));
    else if (words.length > 0) words.push(schema.text(" "));
  });
  return new Slice(Fragment.from(words), 0, 0);
}
