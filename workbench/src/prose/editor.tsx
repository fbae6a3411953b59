// The editor of one text of the case.

import "./prose.css";
import { type Command, type EditorState, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Path, samePath } from "../case/paths";
import { caseView, language, savedAt, valueAt } from "../case/values";
import type { Prose } from "../core/bridge";
import { tellFact } from "../fields/tellings";
import { wantedWords } from "../shell/route";
import { counted } from "../shell/words";
import * as work from "../work";
import { selectedWords, withEvidence } from "./evidence";
import { toggleList } from "./lists";
import { lineSchema, proseSchema, rangeOf, textOf, toDocument, toProse } from "./schema";
import { editorView, replaceContent, toggleStyle } from "./view";

interface Props {
  path: Path;
  label: string;
  isLine: boolean;
  /** The card on which players read this text, if that can tell them facts. */
  card: Path | null;
  /** For a text that is no value of the case, such as a translation. */
  own?: { value: Prose; language: string; edits: number; type: (prose: Prose) => void };
}

/** It is made for one path, so give it that as its `key`. */
export function Editor({ path, label, isLine, card, own }: Props) {
  const mount = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const [state, setState] = useState<EditorState | null>(null);
  const [hasFocus, setFocus] = useState(false);
  const schema = isLine ? lineSchema : proseSchema;
  const value = own?.value ?? (valueAt(path) as Prose | undefined);
  const type = own?.type ?? ((prose: Prose) => work.type(path, prose, `typing in “${label}”`));
  const tell = () => {
    const view = editor.current!;
    const selected = selectedWords(view.state);
    if (!card || !selected.words) return;
    // Otherwise the next key would replace the words that have just been marked.
    view.dispatch(view.state.tr.setSelection(TextSelection.near(view.state.selection.$to, -1)));
    view.focus();
    void tellFact(card, selected);
  };

  useLayoutEffect(() => {
    const view = (editor.current = editorView(mount.current!, toDocument(schema, value), {
      typed: (doc) => type(toProse(doc)),
      moved: setState,
      tell,
    }));
    setState(view.state);
    return () => view.destroy();
  }, []);

  // While the writer types, the editor is ahead of the core, and only undo and the like replace it.
  const edits = own?.edits ?? work.outsideEdits.value;
  const editsSeen = useRef(edits);
  useLayoutEffect(() => {
    const view = editor.current!;
    const isTyping = hasFocus && editsSeen.current === edits;
    editsSeen.current = edits;
    if (!isTyping && !view.composing) replaceContent(view, toDocument(schema, value));
  }, [value, edits]);

  const tellings = caseView.value?.tellings;
  useLayoutEffect(() => {
    const view = editor.current!;
    if (!card || !tellings || view.composing) return;
    const told = tellings.filter((telling) => samePath(telling.card, card));
    view.dispatch(withEvidence(view.state, told, (t) => t.path !== null && samePath(t.path, path)));
  }, [tellings]);

  const wanted = wantedWords.value;
  useLayoutEffect(() => {
    const view = editor.current!;
    if (!wanted || !samePath(wanted.path, path)) return;
    const range = rangeOf(view.state.doc, wanted.words, wanted.near);
    if (range)
      view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, ...range)));
    view.focus();
    wantedWords.value = null;
  }, [wanted]);

  const prompt = (savedAt(path) as Prose | undefined)?.prompt;
  useLayoutEffect(() => {
    const attributes = {
      role: "textbox",
      "aria-label": label,
      "aria-multiline": String(!isLine),
      "aria-placeholder": prompt ?? "",
      spellcheck: "true",
      lang: own?.language ?? language.value,
    };
    editor.current!.setProps({ attributes });
  }, [label, prompt, language.value]);

  const text = state ? textOf(state.doc) : "";
  const run = (command: Command) => {
    const view = editor.current!;
    command(view.state, view.dispatch);
    view.focus();
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent) =>
    setFocus((currentTarget as Node).contains(relatedTarget as Node) || !document.hasFocus());
  return (
    <div
      class={`editor ${isLine ? "line" : "prose"} ${prompt === undefined || text ? "" : "unwritten"}`}
      onFocusIn={() => setFocus(true)}
      onFocusOut={leave}
    >
      {prompt && !text && (
        <span class="prompt" aria-hidden="true">
          {prompt}
        </span>
      )}
      <div ref={mount} />
      {hasFocus && state && selectedWords(state).words ? (
        <Toolbar view={editor.current!} run={run} isLine={isLine} tell={card && tell} />
      ) : null}
      {hasFocus && !isLine && (
        <span class="count">{counted(text.match(/\S+/g)?.length ?? 0, "word")}</span>
      )}
    </div>
  );
}

interface ToolbarProps {
  view: EditorView;
  run: (command: Command) => void;
  isLine: boolean;
  tell: (() => void) | null;
}

/** It floats above the selected words. */
function Toolbar({ view, run, isLine, tell }: ToolbarProps) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style, offsetWidth } = bar.current!;
    const [box, start] = [
      view.dom.getBoundingClientRect(),
      view.coordsAtPos(view.state.selection.from),
    ];
    style.top = `${start.top - box.top}px`;
    style.left = `${Math.max(0, Math.min(start.left - box.left, box.width - offsetWidth))}px`;
  });
  return (
    <div
      ref={bar}
      class="toolbar"
      role="group"
      aria-label="The selected words"
      onMouseDown={(e) => e.preventDefault()}
    >
      {tell && (
        <button title="Ctrl+K" onClick={tell}>
          This tells players…
        </button>
      )}
      <button aria-label="Bold" title="Bold (Ctrl+B)" onClick={() => run(toggleStyle("bold"))}>
        <b>B</b>
      </button>
      <button
        aria-label="Italic"
        title="Italic (Ctrl+I)"
        onClick={() => run(toggleStyle("italic"))}
      >
        <i>I</i>
      </button>
      {!isLine && <button onClick={() => run(toggleList)}>List</button>}
    </div>
  );
}
