// The deck, the report and the manuscript, as files.

import { useEffect } from "preact/hooks";
import { call } from "../../core";
import { LanguageChoice } from "../../fields/language";
import * as work from "../../work";
import { Select, SpareFonts } from "./controls";
import { DeckForm } from "./deck-form";
import { language, paper } from "./for-all";
import { ManuscriptForm, ReportForm } from "./report-forms";

export function Paper() {
  useEffect(() => void work.attempt(() => call("load_press", {})), []);
  return (
    <>
      <div class="buttons for-all">
        <Select label="Paper" of={paper} names={{ a4: "A4", letter: "US Letter" }} />
        <LanguageChoice value={language.value} onChange={(tag) => (language.value = tag)} />
        <SpareFonts />
      </div>
      <div class="paper">
        <DeckForm />
        <div>
          <ReportForm />
          <ManuscriptForm />
        </div>
      </div>
    </>
  );
}
