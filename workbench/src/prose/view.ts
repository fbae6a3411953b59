// Sets up ProseMirror for one text. Undo is the page's, so the editor keeps no history.

import { baseKeymap, toggleMark } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import { type Command, EditorState, TextSelection } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-view/style/prosemirror.css";
import { evidencePlugin } from "./evidence";
import { breakLine, continueList } from "./lists";
import { onOneLine, withPlainLists } from "./pasting";

interface Listeners {
  typed: (document: Node) => void;
  /** The text or the selection has changed. */
  moved: (state: EditorState) => void;
  tell: () => void;
}

const NOT_TYPED = "not typed";

export const toggleStyle =
  (style: "bold" | "italic"): Command =>
  (state, dispatch) =>
    toggleMark(state.schema.marks[style]!)(state, dispatch);

export function editorView(mount: HTMLElement, doc: Node, on: Listeners): EditorView {
  const { schema } = doc.type;
  const isLine = !schema.nodes.lineBreak;
  const onward: Command = () => (focusNext(mount), true);
  const keys = keymap({
    "Mod-b": toggleStyle("bold"),
    "Mod-i": toggleStyle("italic"),
    "Mod-k": () => (on.tell(), true),
    Enter: isLine ? onward : continueList,
    "Shift-Enter": isLine ? onward : breakLine,
  });
  const plugins = [keys, keymap(baseKeymap), evidencePlugin];
  const view: EditorView = new EditorView(
    { mount },
    {
      state: EditorState.create({ doc, plugins }),
      transformPastedHTML: withPlainLists,
      transformPasted: (slice) => (isLine ? onOneLine(slice, schema) : slice),
      dispatchTransaction(tr) {
        view.updateState(view.state.apply(tr));
        if (tr.docChanged && !tr.getMeta(NOT_TYPED)) on.typed(view.state.doc);
        on.moved(view.state);
      },
    },
  );
  return view;
}

function focusNext(editor: HTMLElement): void {
  const all = [...document.querySelectorAll<HTMLElement>("main [contenteditable=true]")];
  all[all.indexOf(editor) + 1]?.focus();
}

/** Puts in only what differs, and leaves the cursor at the end of that. */
export function replaceContent(view: EditorView, next: Node): void {
  const { doc, tr } = view.state;
  const start = doc.content.findDiffStart(next.content);
  if (start === null) return;
  const ends = doc.content.findDiffEnd(next.content)!;
  const overlap = Math.max(0, start - Math.min(ends.a, ends.b));
  tr.replace(start, ends.a + overlap, next.slice(start, ends.b + overlap));
  if (!tr.doc.eq(next)) tr.replaceWith(0, tr.doc.content.size, next.content);
  if (view.hasFocus()) tr.setSelection(TextSelection.near(tr.doc.resolve(ends.b + overlap), -1));
  view.dispatch(tr.setMeta(NOT_TYPED, true));
}
