import { followTheCase } from "./answers";
import { redo, undo } from "./editing";
import { snapshot } from "./history";
import { attempt } from "./messages";
import { hasUnsavedWork, reopen } from "./opening";
import { storeNow, watchForRecovery } from "./recovery";
import { save, watchForSaving } from "./saving";

/** A dialog's inputs, and those marked `data-own-undo`, are no part of the case. */
function hasOwnUndo(target: EventTarget | null): boolean {
  const element = target instanceof Element ? target : null;
  return !snapshot.peek() || element?.closest("[data-own-undo], dialog, .cm-panels") != null;
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
  // On a keyboard without Latin letters, the key's place tells.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter === "s") void attempt(save);
  else if (!["z", "y"].includes(letter) || hasOwnUndo(event.target)) return;
  else void (letter === "y" || event.shiftKey ? redo() : undo());
  event.preventDefault();
}

/** Undo and redo from the browser's menu, or by a gesture. */
function onInput(event: InputEvent): void {
  if (!event.inputType.startsWith("history") || hasOwnUndo(event.target)) return;
  event.preventDefault();
  void (event.inputType === "historyUndo" ? undo() : redo());
}

export function startWork(): void {
  followTheCase();
  watchForRecovery();
  watchForSaving();
  window.addEventListener("keydown", onKey, { capture: true });
  window.addEventListener("beforeinput", onInput, { capture: true });
  window.addEventListener("beforeunload", (event) => {
    void storeNow();
    if (hasUnsavedWork()) event.preventDefault();
  });
  // A file that is dropped beside its target would replace the page.
  for (const type of ["dragover", "drop"] as const) {
    window.addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  void attempt(reopen);
}
