// A list on a card is lines that start with a mark, so the editor shows just that.

import type { ResolvedPos } from "prosemirror-model";
import type { Command } from "prosemirror-state";

export const BULLET = "• ";
const MARK = /^(?:[-*•]|(\d+)\.) /;

/** The line in which a position lies, and where it starts. */
function lineAt(at: ResolvedPos): { start: number; text: string } {
  const text = at.parent.textBetween(0, at.parent.content.size);
  const start = text.slice(0, at.parentOffset).lastIndexOf("\n") + 1;
  return { start: at.start() + start, text: text.slice(start).split("\n")[0]! };
}

export const breakLine: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(state.schema.node("lineBreak")).scrollIntoView());
  return true;
};

/** Enter in a list starts its next item, or a paragraph where the item is empty. */
export const continueList: Command = (state, dispatch) => {
  const { $from } = state.selection;
  const line = lineAt($from);
  const mark = MARK.exec(line.text);
  if (!mark || $from.pos < line.start + mark[0].length) return false;
  const { tr } = state;
  if (line.text === mark[0]) {
    const start = Math.max(line.start - 1, $from.start());
    tr.delete(start, line.start + mark[0].length);
    if (start < line.start) tr.split(start);
  } else {
    tr.replaceSelectionWith(state.schema.node("lineBreak"), false);
    tr.replaceSelectionWith(
      state.schema.text(mark[1] ? `${Number(mark[1]) + 1}. ` : mark[0]),
      false,
    );
  }
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** Makes the selected lines a list, or plain lines again. */
export const toggleList: Command = (state, dispatch) => {
  const { from, to, $from } = state.selection;
  const starts = new Set($from.parent.isTextblock ? [lineAt($from).start] : []);
  state.doc.nodesBetween(from, to, (node, at) => {
    if (!node.isText && at >= from && at + 1 < to) starts.add(at + 1);
  });
  const lines = [...starts].map((start) => lineAt(state.doc.resolve(start)));
  const isList = lines.every(({ text }) => MARK.test(text));
  const { tr } = state;
  for (const { start, text } of lines.reverse()) {
    const mark = MARK.exec(text);
    if (isList) tr.delete(start, start + mark![0].length);
    else if (!mark) tr.insert(start, state.schema.text(BULLET));
    const isLaterParagraph =
      start !== lines.at(-1)!.start && !state.doc.resolve(start).parentOffset;
    if (!isList && isLaterParagraph) {
      tr.delete(start - 2, start).insert(start - 2, state.schema.node("lineBreak"));
    }
  }
  dispatch?.(tr);
  return true;
};
