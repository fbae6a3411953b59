// The choice between the case as it is written and its translations.

import { language } from "../case/values";
import * as work from "../work";

/** Those that a menu offers. */
export const LANGUAGES = "cs da de el en es fi fr hu it nb nl pl pt ro ru sv tr uk".split(" ");
const NAMES = new Intl.DisplayNames("en", { type: "language" });

export function languageName(tag: string): string {
  try {
    return NAMES.of(tag.replaceAll("_", "-")) ?? tag;
  } catch {
    return tag; // Such as gettext's `sr@latin`.
  }
}

interface Props {
  /** Null is the case's own language. */
  value: string | null;
  onChange: (tag: string | null) => void;
}

/** It shows nothing for a case without translations. */
export function LanguageChoice({ value, onChange }: Props) {
  const files = work.useAnswer("translations", {}).answer.value ?? [];
  if (files.length === 0 && value === null) return null;
  return (
    <label class="inline">
      Language
      <select value={value ?? ""} onChange={(e) => onChange(e.currentTarget.value || null)}>
        <option value="">{languageName(language.value)}</option>
        {files.map(({ language: tag, done, total }) => (
          <option key={tag} value={tag}>
            {languageName(tag)}
            {done < total && " (unfinished)"}
          </option>
        ))}
      </select>
    </label>
  );
}
