// Which drafts are open in other tabs. A tab holds a lock on its own, which ends with the tab.

const PREFIX = "undo-author draft ";
let release = () => {};

/** Lets go of the draft held before. Returns false if another tab holds this one. */
export function hold(id: string): Promise<boolean> {
  letGo();
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((answer) => {
    const keep = (lock: Lock | null) => {
      answer(lock !== null);
      return lock && new Promise<void>((resolve) => (release = resolve));
    };
    // A tab that was just reloaded may still hold it for a moment.
    const signal = AbortSignal.timeout(1000);
    navigator.locks
      .request(PREFIX + id, { signal }, keep)
      .catch((error: DOMException) => answer(error.name === "SecurityError"));
  });
}

export function letGo(): void {
  release();
}

export async function heldDrafts(): Promise<Set<string>> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const names = locks?.held?.map((lock) => lock.name ?? "") ?? [];
  return new Set(names.filter((n) => n.startsWith(PREFIX)).map((n) => n.slice(PREFIX.length)));
}
