// A translation as a whole: begun, handed to a translator, taken back and removed.

import { useRef, useState } from "preact/hooks";
import { language as ownLanguage } from "../../../case/values";
import type { TranslationFile } from "../../../core/bridge";
import { LANGUAGES, languageName } from "../../../fields/language";
import { askInDialog } from "../../../shell/dialog";
import { counted } from "../../../shell/words";
import * as work from "../../../work";
import { foundInInput } from "../../../work/brought";
import { type Found, readAsTheyAre } from "../../../work/reading";
import { chosenLanguage } from "./state";

const ATTACHED = ".attached";

export async function addLanguage(files: TranslationFile[]): Promise<void> {
  const taken = [ownLanguage.value, ...files.map((file) => file.language)];
  const offered = LANGUAGES.filter((tag) => !taken.includes(tag));
  const language = await askInDialog<string>("Translate the case", (answer) => (
    <WhichLanguage offered={offered} answer={answer} />
  ));
  if (!language) return;
  const label = `adding ${languageName(language)}`;
  const begun = await work.attempt(() => work.apply("translate", { language }, label));
  if (!begun) return;
  chosenLanguage.value = language;
  for (const { text } of begun.notices) work.tell(text);
}

function WhichLanguage({ offered, answer }: { offered: string[]; answer: (tag?: string) => void }) {
  const named = offered.map((tag) => [languageName(tag), tag] as const).toSorted();
  const [tag, setTag] = useState(named[0]?.[1] ?? "");
  const [code, setCode] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    answer(tag || code.trim());
  };
  return (
    <form onSubmit={submit} data-own-undo>
      <label>
        Into
        <select autofocus value={tag} onChange={(event) => setTag(event.currentTarget.value)}>
          {named.map(([name, each]) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
          <option value="">Another language…</option>
        </select>
      </label>
      {!tag && (
        <label>
          Its code, such as ja or pt-BR
          <input required value={code} onInput={(event) => setCode(event.currentTarget.value)} />
          <span class="help" role="status">
            {languageName(code.trim()) !== code.trim() && languageName(code.trim())}
          </span>
        </label>
      )}
      <div class="buttons">
        <button type="button" onClick={() => answer()}>
          Cancel
        </button>
        <button class="primary">Begin</button>
      </div>
    </form>
  );
}

/** The translator gets today's texts. A file that cannot be brought up to date goes as it is. */
export async function downloadFor({ language, path }: TranslationFile): Promise<void> {
  await work.attempt(() => work.apply("translate", { language }, "updating the translation"));
  const content = work.snapshot.value?.files.get(path);
  if (content) work.download(path, content);
}

export function TakeFile() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current!.click()}>Bring in a translator’s file…</button>
      <input
        ref={input}
        id="choose-translation"
        type="file"
        accept=".po"
        multiple
        hidden
        onChange={(event) => void takeFiles(foundInInput(event.currentTarget))}
      />
    </>
  );
}

export async function takeFiles(found: Found[] | Promise<Found[]>): Promise<void> {
  await work.attempt(async () => {
    for (const [name, content] of await readAsTheyAre(await found)) {
      const [request, attach] = [{ name, attached: ATTACHED }, new Map([[ATTACHED, content]])];
      const { language, summary, replaces } = await work.ask("take_translation", request, {
        attach,
      });
      const question = `Replace your ${languageName(language)} translation?`;
      const loss = `${summary} It lacks, or words differently, what you have for ${replaces}.`;
      if (replaces && !(await isSure(question, loss, "Replace"))) continue;
      await work.apply("take_translation", request, `bringing in ${name}`, { attach });
      chosenLanguage.value = language;
      work.tell(summary);
    }
  });
}

export async function remove({ language, path, done }: TranslationFile): Promise<void> {
  const name = `the ${languageName(language)} translation`;
  if (await isSure(`Remove ${name}?`, `It has ${counted(done, "finished text")}.`, "Remove")) {
    await work.putFiles([[path, null]], `removing ${name}`);
  }
}

function isSure(question: string, loss: string, deed: string): Promise<boolean | undefined> {
  return askInDialog<boolean>(question, (answer) => (
    <>
      <p>{loss}</p>
      <p class="help">Undo brings it back.</p>
      <div class="buttons">
        <button autofocus onClick={() => answer(false)}>
          Keep it
        </button>
        <button class="danger" onClick={() => answer(true)}>
          {deed}
        </button>
      </div>
    </>
  ));
}
