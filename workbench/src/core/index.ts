// The page's one way to the Python core.

import { Refusal } from "./errors";
import type { AnswerOf, JobName, RequestOf } from "./jobs";
import type { Progress } from "./lane";
import { LANES, type LaneName, usualLane } from "./lanes";
import type { Files } from "./messages";

export { Cancelled, Refusal, type Path } from "./errors";
export type { Bytes, Files } from "./messages";
export type { AnswerOf, JobName, LaneName, Progress, RequestOf };
export { usualLane };

export interface CallOptions {
  /** The folder that the job sees. */
  files?: Files;
  lane?: LaneName;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Does a job of the bridge. Rejects with a Refusal, or with Cancelled after the signal. */
export async function call<Name extends JobName>(
  job: Name,
  request: RequestOf<Name>,
  { files = new Map(), lane = usualLane(job), signal, onProgress }: CallOptions = {},
): Promise<AnswerOf<Name>> {
  const order = { job, request: JSON.stringify(request), files, signal, onProgress };
  const { json, bytes } = await LANES[lane].run(order);
  const withBytes = (_: string, value: { $bytes?: unknown } | null) =>
    typeof value?.$bytes === "number" ? bytes[value.$bytes] : value;
  const { answer, refusal } = JSON.parse(json, bytes.length > 0 ? withBytes : undefined);
  if (refusal) throw new Refusal(refusal.message, refusal.field, refusal.causes);
  return answer;
}

/** Starts Python before the first job needs it. The workers start in turn, the quick one first. */
export function startCore(): void {
  call("forms", {}).then(
    () => LANES.quick.idle().then(() => LANES.odds.start()),
    () => {}, // The first real job meets the same obstacle, and names it.
  );
}
