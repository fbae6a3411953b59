// Source: the text of the case file, with its findings and their fixes.

import "./source.css";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { useComputed, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { FindingView, Mark } from "../../core/bridge";
import * as work from "../../work";
import { goToOffset, newEditor, offsetOf, showText } from "./editor";

const FIELD = "source";
const SEVERITIES = { error: "Error", warning: "Warning", hint: "Hint" };
const MOST_LISTED = 100;
const END_OF_LINE = 10 ** 6;

const onTyping = (text: string) => work.typeWith(FIELD, text, "rewrite", { text });

function mend({ rule, about, line }: FindingView): void {
  void work.attempt(() => work.apply("fix", { rule, about, line }, "mending a finding"));
}

/** The findings that take a search come with the odds, and have only a line. */
function marksFromOdds(): Mark[] {
  const found = work.odds.stale.value ? [] : (work.odds.answer.value?.findings ?? []);
  return found.map((finding) => ({
    finding,
    extent: [finding.line, 1, finding.line, END_OF_LINE],
  }));
}

function diagnosticOf({ state }: EditorView, { finding, extent }: Mark): Diagnostic {
  const [line = 1, column = 1, endLine = 1, endColumn = 1] = extent;
  return {
    from: offsetOf(state.doc, line, column),
    to: offsetOf(state.doc, endLine, endColumn),
    severity: finding.severity,
    message: `${finding.message}\n${finding.help}`,
    actions: finding.fix ? [{ name: finding.fix, apply: () => mend(finding) }] : [],
  };
}

export function Source() {
  const source = work.useAnswer("source", {});
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const marks = useComputed(() => [...(source.answer.value?.marks ?? []), ...marksFromOdds()]);
  const refusal = useComputed(() => work.typed(FIELD)?.refusal);
  const goTo = (mark: Mark) =>
    editor.current && goToOffset(editor.current, diagnosticOf(editor.current, mark).from);

  useSignalEffect(() => {
    // Typing into a text that is out of date would undo what it lacks.
    if (source.stale.value || source.refusal.value) return;
    const text = refusal.value ? String(work.typed(FIELD)!.value) : source.answer.value?.text;
    if (typeof text !== "string") return;
    const isFirst = !editor.current;
    const view = (editor.current ??= newEditor(holder.current!, text, onTyping));
    showText(view, text);
    const diagnostics = refusal.value ? [] : marks.value.map((mark) => diagnosticOf(view, mark));
    view.dispatch(setDiagnostics(view.state, diagnostics));
    const error = marks.value.find(({ finding }) => finding.severity === "error");
    if (isFirst && error) goTo(error);
  });
  useEffect(() => () => editor.current?.destroy(), []);

  const text = source.answer.value?.text;
  return (
    <div class="source">
      <div class="source-text" ref={holder}>
        {text === undefined && <p>{source.refusal.value?.message ?? "Reading the file…"}</p>}
        {text === null && (
          <p>
            This file has no text to show, and it is untouched. <a href="#start">Open another</a>.
          </p>
        )}
      </div>
      <div class="source-findings" tabIndex={0} role="group" aria-label="Findings in the text">
        <h1>{work.snapshot.value?.casePath}</h1>
        {work.view.answer.value === null && (
          <p>This file cannot be read as a case. The cards come back once this is mended:</p>
        )}
        <p class="refused" role="alert">
          {refusal.value && `Your latest typing is not in the file. ${refusal.value}`}
        </p>
        {text !== undefined && marks.value.length === 0 && <p>No findings.</p>}
        <ul>
          {marks.value.slice(0, MOST_LISTED).map((mark, at) => (
            <Listed key={at} finding={mark.finding} onGo={() => goTo(mark)} />
          ))}
        </ul>
        {marks.value.length > MOST_LISTED && (
          <p>{marks.value.length - MOST_LISTED} more are marked in the text.</p>
        )}
      </div>
    </div>
  );
}

function Listed({ finding, onGo }: { finding: FindingView; onGo(): void }) {
  return (
    <li class={finding.severity}>
      <button class="place" onClick={onGo}>
        {SEVERITIES[finding.severity]} in line {finding.line}
      </button>
      <p>{withCode(finding.message)}</p>
      <p class="help">{withCode(finding.help)}</p>
      {finding.fix && <button onClick={() => mend(finding)}>{finding.fix}</button>}
    </li>
  );
}

function withCode(text: string) {
  return text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}
