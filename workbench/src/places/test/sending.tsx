// The two pages that testers get.

import { useState } from "preact/hooks";
import { Refusal } from "../../core";
import type { Outcome } from "../../core/bridge";
import { LanguageChoice } from "../../fields/language";
import { Notices, Refused } from "../../shell/refused";
import * as work from "../../work";
import { showTranslation } from "../finish/translations/state";

export function Sending() {
  const [language, setLanguage] = useState<string | null>(null);
  return (
    <section>
      <h2>Send it out</h2>
      <p>
        Each is one file that works in any browser, with no network. Send it to people who have not
        seen the case. They send back a code or a small file.
      </p>
      <LanguageChoice value={language} onChange={setLanguage} />
      <Page key={`game ${language}`} name="Download the game" language={language}>
        The whole case, for one group. It asks them why they chose as they did.
      </Page>
      <Page key={`cold ${language}`} name="Download the cold read" language={language} isColdRead>
        Only the options, shuffled: a quiz of five minutes. It shows whether your wording gives the
        answers away.
      </Page>
    </section>
  );
}

interface PageProps {
  name: string;
  language: string | null;
  isColdRead?: boolean;
  children: string;
}

function Page({ name, language, isColdRead = false, children }: PageProps) {
  const [state, setState] = useState<Outcome | Refusal | "busy" | null>(null);
  const make = async (allow_untranslated: boolean) => {
    if (state === "busy") return;
    setState("busy");
    try {
      const made = await work.ask("share", { cold_read: isColdRead, language, allow_untranslated });
      for (const { path, content } of made.files) work.download(path, content);
      setState(made);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setState(error);
    }
  };
  const lacksTexts =
    state instanceof Refusal && language !== null && state.causes.every(({ path }) => !path);
  return (
    <div class="for-testers">
      <button class={isColdRead ? "" : "primary"} onClick={() => void make(false)}>
        {name}
      </button>
      <p class="help">{children}</p>
      {state instanceof Refusal && <Refused refusal={state} />}
      {lacksTexts && (
        <div class="buttons">
          <a href="#finish/translations" onClick={() => showTranslation(language)}>
            Go to the translation
          </a>
          <button onClick={() => void make(true)}>Let the source stand in</button>
        </div>
      )}
      <div role="status">
        {state === "busy" ? (
          <p>Making the page…</p>
        ) : state && "files" in state ? (
          <>
            <p class="tone-good">{state.files[0]!.path} is among your downloads.</p>
            <Notices notices={state.notices} />
          </>
        ) : null}
      </div>
    </div>
  );
}
