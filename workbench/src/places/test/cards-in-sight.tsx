// Links from the cards that the game shows to the places where they are written.

import type { Path } from "../../case/paths";
import { caseView, listAt, textAt } from "../../case/values";
import { Link } from "../../shell/link";

interface Card {
  name: string;
  path: Path;
  /** A few of its words, to know it by. */
  words: string;
}

/** `name` is the game's, such as `fate:4B`. */
function cardNamed(name: string): Card | undefined {
  const [, kind, digits, label] = /^(\w+):(\d+)(.*)$/.exec(name) ?? [];
  const number = Number(digits);
  const story = caseView.value!.stories.find((each) => each.number === number);
  const card = (title: string, pile: string, at: number | null | undefined, key: string) =>
    at == null
      ? undefined
      : { name: title, path: [pile, at, "text"], words: textAt([pile, at, key]) };
  switch (kind) {
    case "story":
      return card(`Story ${number}`, "stories", story?.at, "where");
    case "clue":
      return card(`Clue ${number}`, "clues", story?.clue, "title");
    case "fate": {
      const fate = story?.options.find((option) => option.label === label)?.fate;
      return card(`Fate ${number}${label}`, "fates", fate, "text");
    }
    case "ending":
    case "solution":
    case "instruction": {
      const [pile, title] = [`${kind}s`, `${kind[0]!.toUpperCase()}${kind.slice(1)} ${number}`];
      return listAt([pile])[number - 1]
        ? card(title, pile, number - 1, "text")
        : { name: title, path: [pile], words: "The usual one. You can write your own." };
    }
  }
}

export function CardsInSight({ names }: { names: string[] }) {
  const cards = [...new Set(names)].flatMap((name) => cardNamed(name) ?? []);
  return (
    <>
      <h2>Rewrite a card</h2>
      <p class="help">
        {cards.length > 0
          ? "The game waits for you here."
          : "The cards on the table will stand here, each as a link to its text."}
      </p>
      <ul class="in-sight">
        {cards.map(({ name, path, words }) => (
          <li key={name}>
            <Link path={path}>
              <b>{name}</b> {words}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
