// Prose that is only read.

import { plainText } from "../case/values";
import type { Prose, Stretch } from "../core/bridge";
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
        let piece = <>{whole.slice(start, cuts[at + 1])}</>;
        if (italic) piece = <em>{piece}</em>;
        if (bold) piece = <strong>{piece}</strong>;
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
  stretches,
  as: Tag,
}: {
  stretches: Stretch[];
  as: "mark" | "del" | "ins";
}) {
  return stretches.map(({ text, differs }, at) => (differs ? <Tag key={at}>{text}</Tag> : text));
}
