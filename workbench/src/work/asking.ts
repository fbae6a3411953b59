// Jobs on the open case whose answers change nothing by themselves.

import { type ReadonlySignal, batch, computed, effect, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import * as core from "../core";
import type { AnswerOf, Files, JobName, RequestOf } from "../core";
import type { CaseFiles } from "./files";
import { type Snapshot, snapshot } from "./history";
import { unsent } from "./unsent";

// Slow jobs wait for a longer pause in the typing than the findings do.
const LONGER_PAUSE = 200;

export type Request<Name extends JobName> = Omit<RequestOf<Name>, "case">;

export interface AskOptions extends Omit<core.CallOptions, "files"> {
  /** Files that only this job sees, beside those of the case. */
  attach?: Files;
}

/** An answer that follows the case. The last good one stays while a newer one is on its way. */
export interface Live<Answer> {
  answer: ReadonlySignal<Answer | undefined>;
  refusal: ReadonlySignal<core.Refusal | undefined>;
  stale: ReadonlySignal<boolean>;
  /** Of the answer that is on its way. */
  progress: ReadonlySignal<core.Progress | null>;
  /** The snapshot that was last answered or refused. */
  answered: ReadonlySignal<Snapshot | undefined>;
}

/** Does a job on any state of a case, such as an earlier version. */
export function askOf<Name extends JobName>(
  { casePath, files }: CaseFiles,
  job: Name,
  request: Request<Name>,
  { attach = new Map(), ...options }: AskOptions = {},
): Promise<AnswerOf<Name>> {
  const whole = { case: casePath, ...request } as RequestOf<Name>;
  return core.call(job, whole, { ...options, files: new Map([...files, ...attach]) });
}

/** Asks anew whenever the case or the request changes, from `start()` until its result is called. */
export function follow<Name extends JobName>(
  job: Name,
  request: ReadonlySignal<Request<Name> | null>,
  lane = core.usualLane(job),
  attach?: Files,
): Live<AnswerOf<Name>> & { start(): () => void } {
  const last = signal<{ of: Snapshot; request: object; answer?: AnswerOf<Name> }>();
  const refusal = signal<core.Refusal>();
  const progress = signal<core.Progress | null>(null);
  const latest = computed(() =>
    last.value?.of.opening === snapshot.value?.opening ? last.value : undefined,
  );

  function ask(): (() => void) | void {
    const [of, asked] = [snapshot.value, request.value];
    if (!of || !asked) return;
    const outdated = new AbortController();
    const settle = (answer?: AnswerOf<Name>, error?: core.Refusal) =>
      batch(() => {
        last.value = { of, request: asked, answer };
        refusal.value = error;
      });
    const onProgress = (now: core.Progress) => void (progress.value = now);
    progress.value = null;
    const send = () =>
      void askOf(of, job, asked, { lane, attach, signal: outdated.signal, onProgress }).then(
        settle,
        (error) => {
          if (error instanceof core.Refusal) settle(latest.peek()?.answer, error);
          else if (!(error instanceof core.Cancelled)) throw error;
        },
      );
    if (of.wasTyped && lane !== "quick") setTimeout(send, LONGER_PAUSE);
    else send();
    return () => outdated.abort();
  }

  return {
    answer: computed(() => latest.value?.answer),
    refusal: computed(() => latest.value && refusal.value),
    progress,
    answered: computed(() => latest.value?.of),
    stale: computed(
      () =>
        latest.value?.of !== snapshot.value ||
        latest.value?.request !== request.value ||
        unsent.value.length > 0,
    ),
    start: () => effect(ask),
  };
}

/** An answer that follows the case while a component is shown. A null request asks nothing. */
export function useAnswer<Name extends JobName>(
  job: Name,
  request: Request<Name> | null,
  { lane, attach }: Pick<AskOptions, "lane" | "attach"> = {},
): Live<AnswerOf<Name>> {
  const [asked, live] = useMemo(() => {
    const first = signal<Request<Name> | null>(null);
    return [first, follow(job, first, lane, attach)] as const;
  }, [job, lane, attach]);
  const text = JSON.stringify(request);
  useEffect(() => void (asked.value = JSON.parse(text)), [asked, text]);
  useEffect(() => live.start(), [live]);
  return live;
}
