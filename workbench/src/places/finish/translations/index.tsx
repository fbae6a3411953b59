// Translations: the PO files beside the case, written here or by a translator elsewhere.

import "./translations.css";
import type { TranslationFile } from "../../../core/bridge";
import { languageName } from "../../../fields/language";
import { counted } from "../../../shell/words";
import * as work from "../../../work";
import { useDroppedFiles } from "../../../work/brought";
import { addLanguage, downloadFor, remove, takeFiles, TakeFile } from "./files";
import { SideBySide } from "./side-by-side";
import { chosenLanguage } from "./state";

export function Translations() {
  const files = work.useAnswer("translations", {}).answer.value;
  const dropping = useDroppedFiles(takeFiles);
  const file = files?.find(({ language }) => language === chosenLanguage.value) ?? files?.[0];
  return (
    <div class="translations" {...dropping}>
      {!files ? (
        <p role="status">Looking for translations…</p>
      ) : file ? (
        <>
          <Bar files={files} file={file} />
          <SideBySide key={file.language} language={file.language} />
        </>
      ) : (
        <div class="no-translation">
          <h2>The case in another language</h2>
          <p>
            Translate it here, card by card, or send a file to a translator, who opens it in a
            program such as Poedit. When you rewrite a card later, its translation is marked for
            another look.
          </p>
          <div class="buttons">
            <button class="primary" onClick={() => void addLanguage([])}>
              Add a language…
            </button>
            <TakeFile />
          </div>
        </div>
      )}
    </div>
  );
}

function Bar({ files, file }: { files: TranslationFile[]; file: TranslationFile }) {
  const name = languageName(file.language);
  return (
    <div class="buttons translation-bar">
      <h2 class="spoken">The translation into {name}</h2>
      <select
        aria-label="Translation"
        value={file.language}
        onChange={(event) => (chosenLanguage.value = event.currentTarget.value)}
      >
        {files.map(({ language }) => (
          <option key={language} value={language}>
            {languageName(language)}
          </option>
        ))}
      </select>
      <span class={`pill ${file.done === file.total ? "good" : ""}`}>
        {file.done} of {counted(file.total, "text")} done
      </span>
      <span class="gap" />
      <button title="A PO file, as Poedit opens it" onClick={() => void downloadFor(file)}>
        Download for a translator
      </button>
      <TakeFile />
      <button class="add" onClick={() => void addLanguage(files)}>
        Add a language…
      </button>
      <button class="quiet" aria-label={`Remove ${name}`} onClick={() => void remove(file)}>
        Remove
      </button>
    </div>
  );
}
