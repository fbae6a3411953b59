// Changes to the open case. They take turns, so that each sees the result of the one before.

import { batch, signal } from "@preact/signals";
import { Refusal } from "../core";
import type { AnswerOf, Bytes, JobName, Path, Progress } from "../core";
import { view } from "./answers";
import { type AskOptions, type Request, askOf } from "./asking";
import { type FileChanges, withChanges } from "./files";
import * as history from "./history";
import type { Typed } from "./history";
import { strays, unsent, wordsOf } from "./unsent";

const PAUSE_IN_TYPING = 100;

type NewFiles = { files: { path: string; content: Bytes | null }[] };
export type ChangingJob = {
  [Name in JobName]: AnswerOf<Name> extends NewFiles ? Name : never;
}[JobName];

/** Typing that the files hold from the snapshot `serial` on. `view` may not show it yet. */
const taken = signal<readonly (Typed & { serial: number })[]>([]);
let queue: Promise<unknown> = Promise.resolve();
let pauseTimer: number | undefined;

const without = <Each extends Typed>(list: readonly Each[], key: string) =>
  list.filter((each) => each.key !== key);

const changesOf = (answer: unknown): FileChanges =>
  (answer as NewFiles).files.map(({ path, content }) => [path, content]);

/** Does the work after all that was typed or asked for before it. */
export function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  clearTimeout(pauseTimer);
  const typedSoFar = unsent.peek();
  const turn = queue.then(() => send(typedSoFar)).then(work);
  queue = turn.catch(() => {});
  return turn;
}

/** Resolves once the core has taken or refused all that was typed. */
export const settled = () => inTurn(() => {});

async function send(entries: readonly Typed[]): Promise<void> {
  for (const entry of entries) {
    // Newer typing in the same field replaces this, and has a turn of its own.
    const typing = unsent.peek().find((each) => each.key === entry.key);
    if (!typing) continue;
    const before = history.openCase();
    let { files } = before;
    let refused = history.refused.peek();
    const written: Typed[] = [];
    // A lowest score that was refused may fit once the highest has been raised.
    const neighbours = without(refused, typing.key).filter((each) => areNeighbours(each, typing));
    for (const each of [typing, ...neighbours]) {
      refused = without(refused, each.key);
      try {
        const answer = await askOf({ ...before, files }, each.job as JobName, each.request);
        files = withChanges(files, changesOf(answer));
        written.push({ ...each, refusal: undefined });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused = [...refused, { ...each, refusal: error.message }];
      }
    }
    if (history.snapshot.peek()?.opening !== before.opening) return;
    batch(() => {
      history.commit({ files, refused }, typing.label, typing.key, typing.address);
      unsent.value = unsent.value.filter((each) => each !== typing);
      const { serial } = history.openCase();
      const kept = without(taken.value, typing.key).filter(isUnseen);
      taken.value = [...kept, ...written.map((each) => ({ ...each, serial }))];
    });
  }
}

/** Whether both were typed into fields of one record. The key of such a field is its path. */
function areNeighbours(one: Typed, other: Typed): boolean {
  const record = ({ key }: Typed) => String((JSON.parse(key) as Path).slice(0, -1));
  return one.job === "change" && other.job === "change" && record(one) === record(other);
}

function isUnseen({ serial }: { serial: number }): boolean {
  return serial > (view.answered.value?.serial ?? 0);
}

/** Notes typing that `job` will write after a pause. `key` names the field. */
export function typeWith<Name extends ChangingJob>(
  key: string,
  value: unknown,
  job: Name,
  request: Request<Name>,
  label = "typing",
): void {
  const address = location.hash;
  unsent.value = [...without(unsent.peek(), key), { key, value, job, request, label, address }];
  clearTimeout(pauseTimer);
  pauseTimer = window.setTimeout(settled, PAUSE_IN_TYPING);
}

/** Notes a keystroke. An undefined value removes the key. */
export function type(path: Path, value: unknown, label?: string): void {
  const change = { action: value === undefined ? "remove" : "set", path, value } as const;
  typeWith(JSON.stringify(path), value, "change", { changes: [change] }, label);
}

/** What a field must show in place of the value in `view`. */
export function typed(field: Path | string): Pick<Typed, "value" | "refusal"> | undefined {
  const key = typeof field === "string" ? field : JSON.stringify(field);
  const isIt = (each: Typed) => each.key === key;
  return (
    unsent.value.find(isIt) ??
    history.refused.value.find(isIt) ??
    taken.value.filter(isUnseen).find(isIt)
  );
}

/** Makes one step out of a change that was not typed. Call it only in a turn. */
export function commitFiles(changes: FileChanges, label: string): void {
  const before = history.openCase().files;
  const files = withChanges(before, changes);
  if (files === before) return;
  batch(() => {
    // After an undo, a field holds again what is adrift already.
    const isNew = (each: Typed) => !strays.value.includes(each);
    const adrift = history.refused.value.filter((each) => wordsOf(each.value) && isNew(each));
    if (adrift.length > 0) strays.value = [...strays.value, ...adrift];
    history.commit({ files, refused: [] }, label);
  });
}

/** Does a job that answers with files, and keeps them as one step. Rejects with a Refusal. */
export function apply<Name extends ChangingJob>(
  job: Name,
  request: Request<Name>,
  label: string,
  options?: AskOptions,
): Promise<AnswerOf<Name>> {
  return inTurn(async () => {
    const before = history.openCase();
    const answer = await askOf(before, job, request, options);
    if (history.snapshot.peek()?.opening === before.opening) commitFiles(changesOf(answer), label);
    return answer;
  });
}

export function putFiles(changes: FileChanges, label: string): Promise<void> {
  return inTurn(() => commitFiles(changes, label));
}

export const undo = () => inTurn(history.stepBack);
export const redo = () => inTurn(history.stepForward);

/** Does a job on the case with all that was typed so far, and keeps nothing of its answer. */
export async function ask<Name extends JobName>(
  job: Name,
  request: Request<Name>,
  options?: AskOptions,
): Promise<AnswerOf<Name>> {
  return askOf(await inTurn(history.openCase), job, request, options);
}

/** Starts a long job beside the writing. After `stop()`, `done` rejects with Cancelled. */
export function startTask<Name extends JobName>(
  job: Name,
  request: Request<Name>,
  options?: Pick<AskOptions, "attach" | "lane">,
) {
  const stopping = new AbortController();
  const progress = signal<Progress | null>(null);
  const onProgress = (now: Progress) => void (progress.value = now);
  const done = ask(job, request, { lane: "long", ...options, signal: stopping.signal, onProgress });
  return { progress, done, stop: () => stopping.abort() };
}

/** Starts afresh for another case, with the typing that its draft holds. */
export function resumeTyping(entries: readonly Typed[], adrift: readonly Typed[]): void {
  batch(() => {
    taken.value = [];
    strays.value = adrift;
    unsent.value = entries.map((entry) => ({ ...entry, refusal: undefined }));
  });
  void settled();
}
