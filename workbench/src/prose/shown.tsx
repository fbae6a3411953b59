// Prose that is only read.

import { plainText } from "../case/values";
import type { Passage, Prose } from "../core/bridge";
import { nearest } from "./schema";

interface Mark {
  words: string;
  /** About where they start, in the text without its markup. */
  start: number;
}

export function ShownProse({ prose, marks = [] }: { prose: Prose; marks?: Mark[] }) {
  const whole = plainText(prose);
  const ranges = marks.flatMap(({ words, start }) => {
    const at = nearest(whole, words, start);
    return at === undefined ? [] : [[at, at + words.length] as const];
  });
  let offset = -2;
  return prose.paragraphs.map((runs, place) => {
    offset += 2;
    const pieces = runs.flatMap(({ text, bold, italic }) => {
      const [from, to] = [offset, (offset += text.length)];
      const inside = ranges.flat().filter((at) => from < at && at < to);
      const cuts = [...new Set([from, ...inside, to])].sort((one, other) => one - other);
      return cuts.slice(0, -1).map((start, at) => {
        const piece = emphasised(whole.slice(start, cuts[at + 1]), bold, italic);
        const isMarked = ranges.some(([first, last]) => first <= start && start < last);
        return isMarked ? <mark class="evidence">{piece}</mark> : piece;
      });
    });
    return (
      <p key={place} dir="auto">
        {pieces}
      </p>
    );
  });
}

/** A value with the words marked in which it differs from another. */
export function Marked({
  passages,
  as: Tag,
}: {
  passages: Passage[];
  as?: "mark" | "del" | "ins";
}) {
  return passages.map(({ text, differs, bold, italic }, at) => {
    const piece = emphasised(text, bold, italic);
    return differs && Tag ? <Tag key={at}>{piece}</Tag> : piece;
  });
}

function emphasised(text: string, bold?: boolean, italic?: boolean) {
  const piece = italic ? <em>{text}</em> : text;
  return bold ? <strong>{piece}</strong> : piece;
}
