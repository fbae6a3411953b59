// Files that take a while to make. The work goes on while the writer is in another place.

import { type ReadonlySignal, effect, signal } from "@preact/signals";
import { Cancelled, type Files, type Progress, Refusal } from "../../core";
import type { Notice } from "../../core/bridge";
import { route } from "../../shell/route";
import * as work from "../../work";

const WHERE = "“Paper”, under Finish,";

export type Thing = "deck" | "report" | "manuscript";

export type Making =
  | { kind: "running"; progress: ReadonlySignal<Progress | null>; stop(): void }
  | { kind: "refused"; refusal: Refusal; from: Files }
  | { kind: "made"; name: string; content: Blob; notices: Notice[]; from: Files };

export const making = signal<Partial<Record<Thing, Making>>>({});

const note = (thing: Thing, state?: Making) =>
  (making.value = { ...making.peek(), [thing]: state });

effect(() => {
  void [work.openings.value, work.isOpen.value];
  for (const each of Object.values(making.peek())) if (each?.kind === "running") each.stop();
  making.value = {};
});

export const isOnPaper = () =>
  route.value.place === "finish" && ["", "paper"].includes(route.value.detail);

/** Makes the thing and downloads it. Resolves to the case that it was made from, if it was. */
export async function make<Job extends Thing>(
  thing: Job,
  request: work.Request<Job>,
  attach?: Files,
): Promise<work.CaseFiles | undefined> {
  const { progress, stop, done } = work.startTask(thing, request, { attach });
  const begun = work.settled().then(() => work.snapshot.peek()!);
  const running: Making = { kind: "running", progress, stop };
  note(thing, running);
  const end = (state?: Making, news?: string) => {
    if (making.peek()[thing] !== running) return false; // Another case is open by now.
    note(thing, state);
    if (news && !isOnPaper()) work.tell(news, state?.kind === "made" ? "note" : "error");
    return true;
  };
  try {
    const [{ files, notices }, from] = [await done, await begun];
    const [name, content] = await asOneFile(new Map(files.map((f) => [f.path, f.content])));
    const hasWarnings = notices.some(({ level }) => level === "warning");
    const news = `The ${thing} is in your downloads.${hasWarnings ? ` ${WHERE} has warnings.` : ""}`;
    if (!end({ kind: "made", name, content, notices, from: from.files }, news)) return undefined;
    work.download(name, content);
    return from;
  } catch (error) {
    if (error instanceof Refusal) {
      const news = `The ${thing} could not be made. ${WHERE} says why.`;
      end({ kind: "refused", refusal: error, from: (await begun)?.files }, news);
    } else end();
    if (error instanceof Refusal || error instanceof Cancelled) return undefined;
    throw error;
  }
}

/** Several files become a zip that is named after what their paths have in common. */
async function asOneFile(files: Files): Promise<[string, Blob]> {
  const [path, bytes] = [...files][0]!;
  if (files.size === 1) return [path, new Blob([bytes])];
  return [path.replace(/(\/.*|-[\d.]+x[\d.]+\.pdf)$/, ".zip"), await work.zipped(files)];
}
