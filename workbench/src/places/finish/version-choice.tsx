// Choosing a version, and asking the core about one against another.

import { useEffect, useState } from "preact/hooks";
import { type AnswerOf, Cancelled, Refusal } from "../../core";
import { dateAndTime } from "../../shell/words";
import * as work from "../../work";

/** Stands for the case as it is, in place of a version's id. */
export const NOW = "now";
/** The name of the version that is kept when a deck is made. */
export const PRINTED = "Deck made";
const EARLIER = ".earlier/";

export const nameOf = ({ name }: work.Version): string => name || "Kept by the workbench";

interface Props {
  label: string;
  value: string;
  onChange: (id: string) => void;
  hasNow?: boolean;
}

export function VersionChoice({ label, value, onChange, hasNow }: Props) {
  return (
    <label class="inline version-choice">
      {label}
      <select value={value} onChange={(e) => onChange(e.currentTarget.value)}>
        {hasNow && <option value={NOW}>The case as it is now</option>}
        {work.listVersions().map((version) => (
          <option key={version.id} value={version.id}>
            {nameOf(version)}, {dateAndTime(version.time)}
          </option>
        ))}
      </select>
    </label>
  );
}

const filesOf = async (id: string): Promise<work.CaseFiles> =>
  id === NOW ? work.snapshot.peek()! : work.loadVersion(id);

/** Does a job on the `later` version, with the `earlier` one attached. It gives no old answer. */
export function useAgainst<Job extends "compare" | "reprint">(
  earlier: string | undefined,
  later: string,
  job: Job,
  request: Omit<work.Request<Job>, "earlier">,
): { answer?: AnswerOf<Job>; refusal?: Refusal } {
  const serial = [earlier, later].includes(NOW) && work.snapshot.value?.serial;
  const question = JSON.stringify([earlier, later, serial, request]);
  const [last, setLast] = useState<{
    question: string;
    answer?: AnswerOf<Job>;
    refusal?: Refusal;
  }>();
  useEffect(() => {
    const outdated = new AbortController();
    const ask = async (id: string) => {
      const [old, now] = [await filesOf(id), await filesOf(later)];
      const attach = new Map([...old.files].map(([path, bytes]) => [EARLIER + path, bytes]));
      const whole = { ...request, earlier: EARLIER + old.casePath } as work.Request<Job>;
      return work.askOf(now, job, whole, { attach, signal: outdated.signal });
    };
    if (earlier) {
      ask(earlier).then(
        (answer) => setLast({ question, answer }),
        (error) => {
          if (error instanceof Refusal) setLast({ question, refusal: error });
          else if (!(error instanceof Cancelled)) throw error;
        },
      );
    }
    return () => outdated.abort();
  }, [question]);
  return last?.question === question ? last : {};
}
