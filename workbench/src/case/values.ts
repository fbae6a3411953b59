// The open case as the core last read it, and the table of its keys.

import { computed, signal } from "@preact/signals";
import { call } from "../core";
import type { FactView, Field, Forms, Prose } from "../core/bridge";
import * as work from "../work";
import type { Path } from "./paths";

export const caseView = computed(() => work.view.answer.value ?? null);
export const forms = signal<Forms | null>(null);

export async function loadForms(): Promise<void> {
  forms.value ??= await call("forms", {});
}

/** What the file holds. */
export function savedAt(path: Path): unknown {
  let value: unknown = caseView.value?.values;
  for (const step of path) value = (value as Record<string | number, unknown> | undefined)?.[step];
  return value;
}

/** What the writer has typed, or else what the file holds. */
export function valueAt(path: Path): unknown {
  const typed = work.typed(path);
  return typed ? typed.value : savedAt(path);
}

export const listAt = <Item>(path: Path): Item[] => (savedAt(path) as Item[] | undefined) ?? [];

/** The paths of the items of a list. */
export const itemsAt = (path: Path): Path[] => listAt(path).map((_, at) => [...path, at]);

export const plainText = (prose: Prose | undefined): string =>
  prose?.paragraphs.map((runs) => runs.map((run) => run.text).join("")).join("\n\n") ?? "";

export const textAt = (path: Path): string => plainText(valueAt(path) as Prose | undefined);

export function fieldAt(path: Path): Field | undefined {
  let field: Field | undefined;
  for (const step of path.filter((step) => typeof step === "string")) {
    field = (field?.fields ?? forms.value?.fields)?.find(({ key }) => key === step);
    if (!field) break;
  }
  return field;
}

export const fieldsOf = (record: Path): Field[] =>
  (record.length ? fieldAt(record)?.fields : forms.value?.fields) ?? [];

const factsById = computed(() => new Map(caseView.value?.facts.map((fact) => [fact.id, fact])));

export const factNamed = (id: string): FactView | undefined => factsById.value.get(id);

export const language = computed(() => String(caseView.value?.values.language ?? "en"));
