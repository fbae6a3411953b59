// CodeMirror, set up for a case file. It has no history of its own.

import { defaultKeymap, indentLess, indentMore } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const fromTheCase = Annotation.define<true>();

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--accent)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export function newEditor(
  parent: HTMLElement,
  text: string,
  onTyping: (text: string) => void,
): EditorView {
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightSpecialChars(),
    yaml(),
    syntaxHighlighting(COLOURS),
    search({ top: true }),
    // Escape and then Tab leaves the editor.
    keymap.of([
      ...defaultKeymap,
      ...searchKeymap,
      { key: "Tab", run: indentMore, shift: indentLess },
    ]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "The text of the case file", tabindex: "0" }),
    EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = transactions.some((each) => each.docChanged && !each.annotation(fromTheCase));
      if (isTyped) onTyping(state.doc.toString());
    }),
  ];
  return new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) });
}

/** Replaces only the stretch that differs, and moves the cursor there. */
export function showText(editor: EditorView, text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (kept < most - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  editor.dispatch({
    changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
    selection: { anchor: text.length - kept },
    scrollIntoView: true,
    annotations: fromTheCase.of(true),
  });
}

/** The core counts lines and columns from 1, and a character beyond the basic plane as one. */
export function offsetOf(text: Text, line: number, column: number): number {
  const row = text.line(Math.max(1, Math.min(line, text.lines)));
  return row.from + [...row.text].slice(0, column - 1).join("").length;
}

export function goToOffset(editor: EditorView, anchor: number): void {
  editor.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  editor.focus();
}
