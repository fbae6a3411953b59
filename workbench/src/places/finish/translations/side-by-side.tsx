// One scene of a translation at a time, beside the card as it will print.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ItemList } from "../../../blocks";
import { language as sourceLanguage } from "../../../case/values";
import type { Section } from "../../../core/bridge";
import { languageName } from "../../../fields/language";
import { PrintedCard } from "../../../fields/printed-card";
import { Refused } from "../../../shell/refused";
import * as work from "../../../work";
import { chosenLanguage, chosenSection, isToDo, wantedText } from "./state";
import { Text } from "./text";

export function SideBySide({ language }: { language: string }) {
  const live = work.useAnswer("translation", { language });
  const [focused, setFocused] = useState("");
  const rows = useRef<HTMLDivElement>(null);
  const translation = live.answer.value;
  const sections = translation?.sections ?? [];
  const all = sections.flatMap(({ title, texts }) => texts.map((text) => ({ title, text })));
  const section = sections.find(({ title }) => title === chosenSection.value) ?? sections[0];
  const wanted = wantedText.value;
  // It runs twice where it must first turn to the text's section.
  useLayoutEffect(() => {
    if (wanted === null || !translation || language !== (chosenLanguage.value || language)) return;
    const found =
      all.find(({ text }) => text.key.toLowerCase() === wanted.toLowerCase()) ??
      all.find(({ text }) => isToDo(text));
    if (found && found.title !== section!.title) return void (chosenSection.value = found.title);
    wantedText.value = null;
    const row = found && rows.current!.querySelector(`[data-key=${CSS.escape(found.text.key)}]`);
    row?.querySelector<HTMLElement>("[contenteditable=true], textarea")?.focus();
    row?.scrollIntoView({ block: "nearest" });
  }, [wanted, !translation, section?.title]);
  if (live.refusal.value) return <Refused refusal={live.refusal.value} />;
  if (!translation) return <p role="status">Reading the translation…</p>;

  const inFocus = section?.texts.find(({ key }) => key === focused);
  const shown = inFocus ?? section?.texts[0];
  const at = all.findIndex(({ text }) => text === shown) + Number(inFocus !== undefined);
  const next = [...all.slice(at), ...all.slice(0, at)].find(({ text }) => isToDo(text));
  const goOn = () => void (wantedText.value = next?.text.key ?? null);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    goOn();
  };
  const follow = ({ target }: FocusEvent) =>
    setFocused((target as Element).closest<HTMLElement>("[data-key]")?.dataset.key ?? focused);
  return (
    <>
      <div class="blocks">
        <ItemList items={translation.findings} />
      </div>
      {section && shown && (
        <>
          <Sections sections={sections} now={section} />
          <div class="translation-desk">
            <div ref={rows} onFocusIn={follow} onKeyDownCapture={onKeyDown}>
              <div class="languages" aria-hidden="true">
                <b>{languageName(sourceLanguage.value)}</b>
                <b>{languageName(language)}</b>
              </div>
              {section.texts.map((text) => (
                <Text key={text.key} text={text} live={live} />
              ))}
            </div>
            <section class="beside" aria-label="The card">
              {next && (
                <button class="primary next" title="Ctrl+Enter" onClick={goOn}>
                  Next text to do
                </button>
              )}
              {shown.path.length > 1 ? (
                <PrintedCard card={shown.path.slice(0, 2)} language={language} />
              ) : (
                shown.path.length === 0 && (
                  <p class="help">
                    These are the game’s own words. The deck needs those for print, and the pages
                    for testers those for the browser. You can leave a part that you do not use.
                  </p>
                )
              )}
            </section>
          </div>
        </>
      )}
    </>
  );
}

function Sections({ sections, now }: { sections: Section[]; now: Section }) {
  return (
    <div class="sections" role="group" aria-label="Parts of the translation">
      {sections.map(({ title, texts }) => {
        const left = texts.filter(isToDo).length;
        const name = left ? `${title}, ${left} to do` : title;
        return (
          <button
            key={title}
            class={left ? "to-do" : ""}
            aria-label={name}
            aria-pressed={title === now.title}
            title={name}
            onClick={() => (chosenSection.value = title)}
          >
            {title.replace(/^Story /, "")}
          </button>
        );
      })}
    </div>
  );
}
