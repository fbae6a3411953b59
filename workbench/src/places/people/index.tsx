// Who appears where along the years, and how old they are there.

import "./people.css";
import { removeIfSure } from "../../case/edits";
import { pathKey } from "../../case/paths";
import { caseView, textAt } from "../../case/values";
import type { Appearance, PersonView } from "../../core/bridge";
import { Fields } from "../../fields/field";
import { ItemFindings } from "../../shell/finding";
import { Link } from "../../shell/link";
import { sceneAddress } from "../../shell/route";
import { addPerson, renamePerson } from "./naming";

export function People({ detail }: { detail: string }) {
  const { people } = caseView.value!;
  const person = people[Math.min(Number(detail) || 1, people.length) - 1];
  return (
    <div class="page wide">
      <div class="heading" data-path={pathKey(["people"])}>
        <h1>People</h1>
        <button onClick={() => void addPerson()}>Add a person</button>
      </div>
      {person ? (
        <>
          <Years chosen={person} />
          <Person key={person.at} person={person} />
        </>
      ) : (
        <p>
          Add the people of the case. This page then shows on which cards each is named, and how old
          they are there. A misspelt name gets a hint.
        </p>
      )}
    </div>
  );
}

function Years({ chosen }: { chosen: PersonView }) {
  const { people, stories } = caseView.value!;
  const row = stories.filter(({ number }, at) => number !== stories[at - 1]?.number);
  return (
    <>
      <div class="scrolls" tabIndex={0} role="group" aria-label="Who appears where">
        <table class="years">
          <thead>
            <tr>
              <th scope="col">Story</th>
              {row.map(({ at, number }) => (
                <th key={at} scope="col">
                  <a href={sceneAddress(at)}>{number}</a>
                  <small>{textAt(["stories", at, "when"])}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map(({ at, name, scenes }) => (
              <tr key={at}>
                <th scope="row">
                  <a
                    href={`#people/${at + 1}`}
                    aria-current={at === chosen.at ? "true" : undefined}
                  >
                    {name}
                  </a>
                </th>
                {row.map(({ number }) => (
                  <Cell key={number} scene={scenes.find(({ story }) => story === number)} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="help">
        A filled mark: named on the story, its clue or a fate. The number is the age, where both
        dates can be read for certain. † is after their death.
      </p>
    </>
  );
}

function Cell({ scene }: { scene: Appearance | undefined }) {
  if (!scene) return <td />;
  const { cards, age, absence } = scene;
  const names = cards.map(({ name }) => name).join(", ");
  const mark = age || (absence === "dead" ? "†" : "");
  return (
    <td class={absence ? "" : "alive"}>
      {cards[0] ? (
        <Link path={cards[0].path} class="named">
          <span title={names}>{mark || "●"}</span>
          <span class="spoken">, named on {names}</span>
        </Link>
      ) : (
        <span>{mark}</span>
      )}
    </td>
  );
}

function Person({ person: { at, name, scenes, other_cards } }: { person: PersonView }) {
  const path = ["people", at];
  const cards = [...scenes.flatMap((scene) => scene.cards), ...other_cards];
  return (
    <section class="card-form story person" data-path={pathKey(path)}>
      <div class="heading">
        <h2>{name}</h2>
        <div class="buttons">
          <button onClick={() => void renamePerson(name)}>Rename</button>
          <button
            class="quiet"
            onClick={() => void removeIfSure("remove", { path }, `${name} from this list`)}
          >
            Remove
          </button>
        </div>
      </div>
      <ItemFindings item={path} />
      <div class="person-fields">
        <Fields record={path} hasHelp />
      </div>
      <h3 class="label">Named on</h3>
      <p class="chips">
        {cards.map((card) => (
          <Link key={card.name} path={card.path}>
            {card.name}
          </Link>
        ))}
        {cards.length === 0 && <span class="help">No card yet.</span>}
      </p>
    </section>
  );
}
