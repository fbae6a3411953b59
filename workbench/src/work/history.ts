// The open case, and the one undo and redo over all its files.

import { batch, computed, signal } from "@preact/signals";
import type { Files } from "../core";
import type { CaseFiles } from "./files";

const MOST_STEPS = 200;
const MOST_BYTES = 200 * 2 ** 20; // Of contents that only earlier steps hold.
const PAUSE_BETWEEN_STEPS = 3000;

export interface Snapshot extends CaseFiles {
  /** Grows with each snapshot. */
  serial: number;
  wasTyped: boolean;
  /** Grows with each change that was not typed. */
  outsideEdits: number;
  /** Grows with each case that is opened. */
  opening: number;
}

/** What was typed into one field, and the job that writes it into the files. */
export interface Typed {
  key: string;
  value: unknown;
  job: string;
  request: object;
  label: string;
  /** The place at which it was typed, which the writer may have left since. */
  address?: string;
  /** Why the core did not take it. */
  refusal?: string;
}

export interface State {
  files: Files;
  refused: readonly Typed[];
}

interface Step extends State {
  label: string;
  /** The place at which it was made. */
  address: string;
}

const current = signal<Snapshot | null>(null);
const refusedNow = signal<readonly Typed[]>([]);
const done = signal<readonly Step[]>([]);
const undone = signal<readonly Step[]>([]);
const counts = { serial: 0, outsideEdits: 0, opening: 0 };
let lastTyping = { key: "", time: 0 };

export const snapshot = computed(() => current.value);
export const isOpen = computed(() => current.value !== null);
export const openings = computed(() => current.value?.opening ?? 0);
export const refused = computed(() => refusedNow.value);
export const undoLabel = computed(() => done.value.at(-1)?.label ?? null);
export const redoLabel = computed(() => undone.value.at(-1)?.label ?? null);

export function openCase(): Snapshot {
  const open = current.peek();
  if (!open) throw new Error("No case is open.");
  return open;
}

export function begin(opened: CaseFiles | null): void {
  counts.opening++;
  batch(() => {
    done.value = undone.value = refusedNow.value = [];
    if (opened) show(opened, false);
    else current.value = null;
  });
}

/** Makes one step. Typing that goes on in the same field, named by `typedInto`, joins the last. */
export function commit(next: State, label: string, typedInto = "", address = location.hash): void {
  const before = { files: openCase().files, refused: refusedNow.peek(), label, address };
  if (next.files === before.files && next.refused.length + before.refused.length === 0) return;
  const time = performance.now();
  const goesOn =
    typedInto && typedInto === lastTyping.key && time - lastTyping.time < PAUSE_BETWEEN_STEPS;
  batch(() => {
    if (!goesOn) done.value = withinLimits([...done.value, before], next.files);
    undone.value = [];
    refusedNow.value = next.refused;
    if (next.files !== before.files || !typedInto) {
      show({ ...openCase(), files: next.files }, typedInto !== "");
    }
  });
  lastTyping = { key: typedInto, time };
}

export const stepBack = () => step(done, undone);
export const stepForward = () => step(undone, done);

/** Gives the case file another name, in every step. */
export function renameCase(casePath: string): void {
  const old = openCase().casePath;
  const renamed = (files: Files) =>
    new Map([...files].map(([path, bytes]) => [path === old ? casePath : path, bytes]));
  batch(() => {
    for (const steps of [done, undone]) {
      steps.value = steps.value.map((each) => ({ ...each, files: renamed(each.files) }));
    }
    show({ casePath, files: renamed(openCase().files) }, false);
  });
}

function step(from: typeof done, to: typeof done): void {
  const target = from.peek().at(-1);
  if (!target) return;
  batch(() => {
    to.value = [...to.value, { ...target, files: openCase().files, refused: refusedNow.value }];
    from.value = from.value.slice(0, -1);
    refusedNow.value = target.refused;
    show({ ...openCase(), files: target.files }, false);
  });
  // The writer must see what has changed, which Source always shows.
  if (location.hash !== "#source") location.hash = target.address;
}

function show({ casePath, files }: CaseFiles, wasTyped: boolean): void {
  counts.serial++;
  if (!wasTyped) {
    counts.outsideEdits++;
    lastTyping = { key: "", time: 0 };
  }
  current.value = { casePath, files, wasTyped, ...counts };
}

function withinLimits(steps: Step[], present: Files): Step[] {
  const counted = new Set(present.values());
  let bytes = 0;
  const lastTooMany = steps.findLastIndex(({ files }, index) => {
    for (const content of files.values()) {
      if (!counted.has(content)) bytes += content.length;
      counted.add(content);
    }
    return index < steps.length - 1 && (bytes > MOST_BYTES || steps.length - index > MOST_STEPS);
  });
  return steps.slice(lastTooMany + 1);
}
