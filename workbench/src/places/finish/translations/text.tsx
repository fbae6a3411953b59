// One text of the case beside its translation.

import { useRef } from "preact/hooks";
import { ItemList } from "../../../blocks";
import { samePath } from "../../../case/paths";
import { caseView, factNamed, language as own, plainText, savedAt } from "../../../case/values";
import type { Form, Prose, SideBySide, Telling, TextPair } from "../../../core/bridge";
import { Editor } from "../../../prose/editor";
import { Marked, ShownProse } from "../../../prose/shown";
import { Link } from "../../../shell/link";
import * as work from "../../../work";
import { wantedText } from "./state";

const PROGRESS: Record<TextPair["progress"], [words: string, tone: string] | null> = {
  done: null,
  missing: ["To translate", ""],
  stale: ["Needs another look", "warning"],
  flawed: ["To mend", "error"],
  copied: ["Still the source", "warning"],
  optional: ["Can wait", ""],
  unwritten: ["Not written yet", ""],
};

interface Props {
  text: TextPair;
  live: work.Live<SideBySide>;
}

/** What this text must tell. A fact without evidence belongs to its card's main text. */
function tellingsIn({ path }: TextPair): Telling[] {
  return caseView.value!.tellings.filter((telling) =>
    samePath(telling.path ?? [...telling.card, "text"], path),
  );
}

export function Text({ text, live }: Props) {
  const { key, label, path, progress, forms } = text;
  const evidence = tellingsIn(text).filter((telling) => telling.path);
  const [words, tone] = PROGRESS[progress] ?? [];
  return (
    <section class="text-pair" data-key={key} aria-label={label}>
      <h3>
        {path.length > 0 ? <Link path={path}>{label}</Link> : label}
        {words && <span class={`pill ${tone}`}>{words}</span>}
      </h3>
      {forms.map((form) => (
        <div key={form.number} class="both">
          <div>
            <div class="original" lang={own.value}>
              {form.counts && <small lang="en">For {form.counts}</small>}
              <ShownProse prose={form.source} marks={evidence} />
            </div>
            {form === forms.at(-1) && <Notes text={text} />}
          </div>
          <div>
            <Translated text={text} form={form} live={live} />
            {form === forms.at(-1) && <Faults text={text} live={live} />}
          </div>
        </div>
      ))}
    </section>
  );
}

function Notes({ text }: { text: TextPair }) {
  // The first keystroke makes the translation current, and the change must stay in sight.
  const changed = useRef(text.changed);
  const shown = changed.current?.new.map((passage) => passage.text).join("");
  if (text.changed || shown !== plainText(text.forms[0]!.source)) changed.current = text.changed;
  return (
    <>
      {changed.current && (
        <div class="help was">
          <p>
            It was translated from: <Marked passages={changed.current.old} as="del" />
          </p>
          <p>
            Now it says: <Marked passages={changed.current.new} as="ins" />
          </p>
        </div>
      )}
      <Facts tellings={tellingsIn(text)} />
      {text.notes.map((note, at) => (
        <div key={at} class="help">
          <ShownProse prose={note} />
        </div>
      ))}
    </>
  );
}

function Faults({ text: { key, progress, findings, comments }, live }: Props) {
  const confirm = () => {
    const request = { language: live.answer.value!.language, key, value: null };
    wantedText.value = key; // The button is about to go, and the focus must not go with it.
    return work.attempt(() => work.apply("translate_text", request, "accepting a translation"));
  };
  return (
    <div class="blocks">
      {progress === "stale" && <button onClick={() => void confirm()}>It fits as it is</button>}
      <ItemList items={findings} />
      {comments.length > 0 && <p class="help">The translator noted: {comments.join(" ")}</p>}
    </div>
  );
}

function Facts({ tellings }: { tellings: Telling[] }) {
  const facts = [...new Set(tellings.map(({ fact }) => factNamed(fact)))];
  return facts.map(
    (fact) =>
      fact && (
        <p key={fact.id} class="help must-tell">
          <b>
            Players must {savedAt(["facts", fact.at, "refuted_by"]) ? "be led to believe" : "learn"}
            :
          </b>{" "}
          {fact.sentence}
        </p>
      ),
  );
}

function Translated({ text, form, live }: Props & { form: Form }) {
  const { language, tag } = live.answer.value!;
  const field = `translation ${language} ${text.key} ${form.number}`;
  const label = `${text.label}${form.counts && ` for ${form.counts}`}, translated`;
  // What was typed stands until this page's own answer holds it.
  const typed = work.typed(field);
  const held = useRef<Prose | undefined>(undefined);
  if (typed || !live.stale.value) held.current = typed?.value as Prose | undefined;
  const value = held.current ?? form.translation;
  const type = (prose: Prose) => {
    const given = text.shape === "plain" ? plainText(prose) : prose;
    const request = { language, key: text.key, form: form.number, value: given };
    work.typeWith(field, prose, "translate_text", request, "typing in a translation");
  };
  const length = plainText(value).length;
  return (
    <div>
      {text.shape === "plain" ? (
        <textarea
          aria-label={label}
          lang={tag}
          dir="auto"
          rows={Math.ceil((plainText(form.source).length + 1) / 45)}
          value={plainText(value)}
          onInput={(event) => type({ paragraphs: [[{ text: event.currentTarget.value }]] })}
        />
      ) : (
        <Editor
          path={[field]}
          label={label}
          isLine={text.shape === "line"}
          card={null}
          own={{ value, language: tag, type, edits: live.answered.value?.outsideEdits ?? 0 }}
        />
      )}
      {typed?.refusal && (
        <p class="refusal" role="alert">
          {typed.refusal} The translation does not have this yet.
        </p>
      )}
      {text.room > 0 && length > text.room && (
        <p class="help">
          This has {length} characters, and there is room for about {text.room}.
        </p>
      )}
    </div>
  );
}
