// One modal dialog at a time, asked for as a promise.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Open {
  title: string;
  content: ComponentChildren;
  close: () => void;
}

const open = signal<Open | null>(null);

/** Resolves to what the content answers, or to nothing where the writer closes the dialog. */
export function askInDialog<Answer>(
  title: string,
  content: (answer: (given?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  open.value?.close();
  return new Promise((resolve) => {
    const answer = (given?: Answer) => {
      // Closing it by hand gives the focus back to where it was.
      if (open.value === mine) {
        document.querySelector<HTMLDialogElement>("dialog.asking")?.close();
        open.value = null;
      }
      resolve(given);
    };
    const mine: Open = { title, content: content(answer), close: () => answer() };
    open.value = mine;
  });
}

export function Dialogs() {
  return open.value && <Dialog key={open.value} {...open.value} />;
}

function Dialog({ title, content, close }: Open) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="asking" aria-labelledby="dialog-title" onCancel={close}>
      <h2 id="dialog-title">{title}</h2>
      {content}
    </dialog>
  );
}
