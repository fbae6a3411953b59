// Which place is shown. It stands in the address, so that Back and Forward work.

import { signal } from "@preact/signals";
import { type Path, pathKey } from "../case/paths";
import { caseView } from "../case/values";

export interface Route {
  place: string;
  /** A story's place in the row, a tab or the like. */
  detail: string;
}

function fromAddress(): Route {
  const [place = "", detail = ""] = location.hash.slice(1).split("/");
  return { place: place || "board", detail };
}

export const route = signal(fromAddress());
addEventListener("hashchange", () => {
  const now = fromAddress();
  if (now.place !== route.value.place || now.detail !== route.value.detail) route.value = now;
});

export function show(address: string): void {
  location.hash = address;
  route.value = fromAddress();
}

export const sceneAddress = (story: number): string => `#scene/${story + 1}`;

/** The place among the stories of the one that a path leads into, also by its clue or a fate. */
export function storyOf([pile, at]: Path): number | undefined {
  return caseView.value?.stories.find(
    (story) =>
      (pile === "stories" && story.at === at) ||
      (pile === "clues" && story.clue === at) ||
      (pile === "fates" && story.options.some(({ fate }) => fate === at)),
  )?.at;
}

export function addressOf(path: Path): string {
  const [pile, at] = path;
  const story = storyOf(path);
  if (story !== undefined) return sceneAddress(story);
  switch (pile) {
    case "facts":
    case "people":
      return typeof at === "number" ? `#${pile}/${at + 1}` : `#${pile}`;
    case "clues":
    case "fates":
      return "#board/loose";
    case "endings":
    case "solutions":
    case "instructions":
      return `#board/${pile}`;
    case "deck":
      return "#finish/look";
    case "stories":
      return "#board";
    default:
      return "#board/box";
  }
}

/** Words that the editor of a field is to select, once it is shown. */
export const wantedWords = signal<{ path: Path; words: string; near: number } | null>(null);

/** Shows the place of a value, and puts the cursor into its field. */
export function goTo(path: Path, words?: string, near = 0): void {
  show(addressOf(path));
  wantedWords.value = words ? { path, words, near } : null;
  // The place is drawn before the next frame, and its editors are made just after that.
  requestAnimationFrame(() => setTimeout(() => focusOn(path)));
}

const CONTROLS = "[contenteditable=true], input, textarea, select, button";

function focusOn(path: Path): void {
  for (let length = path.length; length > 0; length--) {
    const key = CSS.escape(pathKey(path.slice(0, length)));
    const field = document.querySelector<HTMLElement>(`main [data-path=${key}]`);
    if (!field) continue;
    for (let up = field.closest("details"); up; up = up.parentElement!.closest("details")) {
      up.open = true;
    }
    const control = field.querySelector<HTMLElement>("[contenteditable=true]");
    (control ?? field.querySelector<HTMLElement>(CONTROLS))?.focus({ preventScroll: true });
    field.scrollIntoView({ block: field.offsetHeight > innerHeight / 2 ? "start" : "center" });
    return;
  }
}
