// The button of a long job, its progress, and how it ended.

import type { ComponentChildren } from "preact";
import type { Progress } from "../../core";
import { Notices, Refused } from "../../shell/refused";
import * as work from "../../work";
import { type Making, type Thing, isOnPaper, making } from "./making";

/** `doing` stands until the job tells of a step, and again after the last that it knew of. */
export function Steps({ progress, doing }: { progress: Progress | null; doing: string }) {
  const known = progress && progress.done < progress.total ? progress : null;
  return (
    <label class="inline help">
      {known ? (
        <progress key="known" value={known.done} max={known.total} />
      ) : (
        <progress key="unknown" />
      )}
      {known?.doing ?? doing}…
    </label>
  );
}

interface Props {
  thing: Thing;
  label: string;
  isPrimary?: boolean;
  isDisabled?: boolean;
  /** Shown below a refusal. */
  children?: ComponentChildren;
}

/** Its button submits the form around it. That is one button throughout, so it keeps the focus. */
export function Task({ thing, label, isPrimary, isDisabled, children }: Props) {
  const state = making.value[thing];
  const running = state?.kind === "running" ? state : undefined;
  const stop = (event: MouseEvent) => {
    event.preventDefault();
    if (event.detail < 2) running!.stop(); // The second half of a double click is not meant so.
  };
  return (
    <div class="task">
      <div class="buttons">
        <button
          class={isPrimary && !running ? "primary" : ""}
          disabled={isDisabled && !running}
          onClick={running && stop}
        >
          {running ? "Stop" : label}
        </button>
        {running && <Steps progress={running.progress.value} doing={`Making the ${thing}`} />}
      </div>
      <div role="status">
        {running && <p class="help">You can go on writing meanwhile.</p>}
        {state?.kind === "made" && <Made {...state} />}
      </div>
      {state?.kind === "refused" && (
        <>
          <Refused refusal={state.refusal} />
          {children}
        </>
      )}
      {state && state.kind !== "running" && state.from !== work.snapshot.value?.files && (
        <p class="help">That was before your last changes to the case.</p>
      )}
    </div>
  );
}

function Made({ name, content, notices }: Making & { kind: "made" }) {
  const written = notices.filter(({ level }) => level === "written").map(({ text }) => text);
  return (
    <>
      <p>
        <b>It is in your downloads.</b> {written.join(" ")}{" "}
        <button type="button" class="quiet" onClick={() => work.download(name, content)}>
          Download again
        </button>
      </p>
      <Notices notices={notices} />
    </>
  );
}

/** For the head of the page, while the writer is elsewhere. */
export function RunningTask() {
  const [thing] = Object.entries(making.value).find(([, each]) => each?.kind === "running") ?? [];
  return thing && !isOnPaper() ? (
    <a class="pill" href="#finish/paper">
      Making the {thing}…
    </a>
  ) : null;
}
