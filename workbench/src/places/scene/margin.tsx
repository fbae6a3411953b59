// Who is in a scene and how old they are, and how often players arrive prepared.

import { caseView } from "../../case/values";
import type { StoryView } from "../../core/bridge";
import { Link } from "../../shell/link";
import * as work from "../../work";
import { addPerson } from "../people/naming";
import { TestersVerdict } from "../test/shown";

export function Margin({ story }: { story: StoryView }) {
  const prepared = work.odds.answer.value?.prepared[story.number];
  const present = caseView.value!.people.flatMap((person) => {
    const scene = person.scenes.find((each) => each.story === story.number);
    return scene?.cards.length ? [{ person, age: scene.age }] : [];
  });
  return (
    <div class="margin">
      {prepared && (
        <>
          <h2>Arriving prepared</h2>
          <p class={work.odds.stale.value ? "stale" : ""}>{prepared}</p>
        </>
      )}
      <TestersVerdict story={story} />
      <h2>Who is here</h2>
      <ul>
        {present.map(({ person, age }) => (
          <li key={person.at}>
            <Link path={["people", person.at]}>{person.name}</Link>
            {age && `, ${age}`}
          </li>
        ))}
      </ul>
      <button class="add" onClick={() => void addPerson()}>
        Add a person
      </button>
    </div>
  );
}
