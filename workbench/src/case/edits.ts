// Changes that are made by a click or a key, and not by typing.

import { effect, signal } from "@preact/signals";
import type { Change, Changed, Jobs } from "../core/bridge";
import type { Files } from "../core";
import { confirmed } from "../shell/confirm";
import { goTo } from "../shell/route";
import * as work from "../work";
import type { Path } from "./paths";

type Changing = {
  [Job in keyof Jobs]: Jobs[Job]["answer"] extends Changed ? Job : never;
}[keyof Jobs];
type Request<Job extends Changing> = Omit<Jobs[Job]["request"], "case">;

/** The last change that has something to tell, until the writer has seen it. */
export const lastChange = signal<Changed | null>(null);

let latest: { key: string; done: Promise<Changed | undefined> } | undefined;

/** Runs a job as one step of undo. Resolves to nothing where the core refuses it. */
export function edit<Job extends Changing>(
  job: Job,
  request: Request<Job>,
  label: string,
  attach?: Files,
): Promise<Changed | undefined> {
  // The second half of a double click would hit the card that has moved into the first one's place.
  const key = JSON.stringify([job, request]);
  const run = async () => {
    const changed = (await work.apply(job, request as never, label, { attach })) as Changed;
    await shown();
    lastChange.value = changed.summary ? changed : null;
    return changed;
  };
  if (latest?.key === key) return latest.done;
  const done: Promise<Changed | undefined> = work
    .attempt(run)
    .finally(() => latest?.done === done && (latest = undefined));
  latest = { key, done };
  return done;
}

/** Resolves once the page shows the case as it is now. */
function shown(): Promise<void> {
  const { serial, opening } = work.snapshot.peek() ?? { serial: 0 };
  let stop: () => void;
  return new Promise<void>((resolve) => {
    stop = effect(() => {
      const isClosed = work.snapshot.value?.opening !== opening;
      if (isClosed || (work.view.answered.value?.serial ?? 0) >= serial) resolve();
    });
  }).then(() => stop());
}

export const change = (label: string, ...changes: Change[]) => edit("change", { changes }, label);

export const set = (path: Path, value: unknown, label: string) =>
  change(label, { action: "set", path, value });

/** Adds what belongs at a path, and goes there. */
export async function addBlank(path: Path, label: string): Promise<void> {
  const added = await edit("add", { path }, label);
  if (added?.path) goTo(added.path);
}

/** Tries a removal, says what it would break, and makes it if the writer agrees. */
export async function removeIfSure<Job extends "remove" | "restructure">(
  job: Job,
  request: Request<Job>,
  name: string,
): Promise<boolean> {
  const tried = (await work.attempt(() => work.ask(job, request as never))) as Changed | undefined;
  if (!tried || !(await confirmed(name, tried))) return false;
  return (await edit(job, request, `removing ${name}`)) !== undefined;
}
