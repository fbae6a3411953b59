// The cases that the browser keeps a copy of.

import { useEffect, useState } from "preact/hooks";
import { askInDialog } from "../../shell/dialog";
import { dateAndTime } from "../../shell/words";
import { type DraftSummary, listDrafts, openDraft } from "../../work/opening";
import { deleteDraft } from "../../work/storage";
import { whileBusy } from "./bringing";

async function forget({ id, title, isInFile }: DraftSummary): Promise<void> {
  const isSure = await askInDialog<boolean>(`Forget “${title}”?`, (answer) => (
    <>
      <p>
        {isInFile
          ? "Its file stays as it is. The earlier versions that the browser keeps are lost."
          : "It has changes that are in no file. They are lost for good, with its earlier versions."}
      </p>
      <div class="buttons">
        <button autofocus onClick={() => answer(false)}>
          Keep it
        </button>
        <button class="danger" onClick={() => answer(true)}>
          Forget
        </button>
      </div>
    </>
  ));
  const isInUse = (await listDrafts()).some((each) => each.id === id && each.isOpen);
  if (isSure && !isInUse) await deleteDraft(id);
}

export function Drafts() {
  const [all, setAll] = useState<DraftSummary[]>([]);
  const refresh = () => void listDrafts().then(setAll);
  useEffect(() => {
    refresh();
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  const list = (heading: string, about: string, drafts: DraftSummary[]) =>
    drafts.length > 0 && (
      <section class={`drafts ${heading.toLowerCase()}`}>
        <h2>{heading}</h2>
        <p class="about">{about}</p>
        <ul>
          {drafts.map((draft) => (
            <li key={draft.id}>
              <button
                class="choice"
                onClick={() => void whileBusy("Opening…", () => openDraft(draft.id))}
              >
                <b>{draft.title}</b>
                <span>
                  {draft.casePath} · {dateAndTime(draft.time)}
                  {draft.isOpen && " · open in another tab"}
                </span>
              </button>
              {!draft.isOpen && (
                <button
                  class="quiet"
                  aria-label={`Forget ${draft.title}`}
                  onClick={() => void forget(draft).then(refresh)}
                >
                  Forget
                </button>
              )}
            </li>
          ))}
        </ul>
      </section>
    );
  return (
    <>
      {list(
        "Recovered",
        "This work is in no file. Only this browser has it, so open it and save it.",
        all.filter((draft) => !draft.isInFile),
      )}
      {list(
        "Recent",
        "As this browser last saw them.",
        all.filter((draft) => draft.isInFile),
      )}
    </>
  );
}
