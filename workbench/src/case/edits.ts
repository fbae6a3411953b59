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

let earlier: Promise<unknown> = Promise.resolve();

/**
 * Runs a job as one step of undo. Resolves to nothing where the core refuses it.
 *
 * A request that is a function is made only once the earlier edits show, so that a quick second
 * click builds on the first.
 */
export function edit<Job extends Changing>(
  job: Job,
  request: Request<Job> | (() => Request<Job>),
  label: string,
  attach?: Files,
): Promise<Changed | undefined> {
  const done = earlier.then(() =>
    work.attempt(async () => {
      const asked = typeof request === "function" ? request() : request;
      const changed = (await work.apply(job, asked as never, label, { attach })) as Changed;
      await shown();
      lastChange.value = changed.summary ? changed : null;
      return changed;
    }),
  );
  earlier = done.catch(() => undefined);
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
