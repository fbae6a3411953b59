// Naming the present state, comparing any two, and going back to one.

import { useState } from "preact/hooks";
import { askInDialog } from "../../shell/dialog";
import { Refused } from "../../shell/refused";
import { dateAndTime } from "../../shell/words";
import * as work from "../../work";
import { Comparison } from "./comparison";
import { choice } from "./controls";
import { Steps } from "./task";
import { NOW, VersionChoice, nameOf, useAgainst } from "./version-choice";

const [from, to] = [choice(""), choice(NOW)];

export function Versions() {
  const versions = work.listVersions();
  const isKnown = (id: string) => id === NOW || versions.some((each) => each.id === id);
  const earlier = isKnown(from.value) ? from.value : versions[0]?.id;
  const later = isKnown(to.value) ? to.value : NOW;
  const { answer, refusal } = useAgainst(earlier, later, "compare", {});
  return (
    <div class="versions">
      <section aria-label="The versions">
        <Naming />
        <ul>
          {versions.map((version) => (
            <Row key={version.id} version={version} />
          ))}
        </ul>
        <p class="help">
          Versions are kept in this browser, and not in the case’s file. While you write, the
          workbench keeps one by itself now and then.
        </p>
      </section>
      {earlier && (
        <section aria-label="Comparison">
          <div class="buttons">
            <VersionChoice
              label="From"
              value={earlier}
              onChange={(id) => (from.value = id)}
              hasNow
            />
            <VersionChoice label="to" value={later} onChange={(id) => (to.value = id)} hasNow />
          </div>
          {refusal && <Refused refusal={refusal} />}
          {answer && <Comparison compared={answer} hasLinks={later === NOW} />}
          {!answer && !refusal && <Steps progress={null} doing="Comparing" />}
        </section>
      )}
    </div>
  );
}

function Naming() {
  const [name, setName] = useState("");
  const keep = async (event: Event) => {
    event.preventDefault();
    const given = name.trim();
    if (!given) return;
    setName("");
    if (!(await work.attempt(() => work.nameVersion(given).then(() => true)))) setName(name);
  };
  return (
    <form class="naming" onSubmit={keep}>
      <label class="label" for="version-name">
        Name the case as it is now
      </label>
      <input
        id="version-name"
        data-own-undo
        required
        maxLength={80}
        autocomplete="off"
        placeholder="Sent to the testers"
        value={name}
        onInput={(e) => setName(e.currentTarget.value)}
      />
      <button class="primary">Keep</button>
    </form>
  );
}

function Row({ version }: { version: work.Version }) {
  const [name, time] = [nameOf(version), dateAndTime(version.time)];
  const goBack = () =>
    work.attempt(async () => {
      await work.restoreVersion(version.id);
      work.tell(`The case is as it was on ${time}. Undo takes that back.`);
    });
  const forget = async () => {
    if (!(await isSureToForget(name))) return;
    await work.deleteVersion(version.id);
    document.getElementById("version-name")?.focus();
  };
  return (
    <li>
      <b class={version.name ? "" : "unnamed"}>{name}</b>
      <span class="help">{time}</span>
      <button class="quiet" aria-label={`Go back to it: ${name}, ${time}`} onClick={goBack}>
        Go back to it
      </button>
      <button class="quiet" aria-label={`Delete: ${name}, ${time}`} onClick={forget}>
        Delete
      </button>
    </li>
  );
}

const isSureToForget = (name: string) =>
  askInDialog<boolean>(`Delete the version “${name}”?`, (answer) => (
    <>
      <p>The case stays as it is. Undo cannot bring a version back.</p>
      <div class="buttons">
        <button autofocus onClick={() => answer(false)}>
          Keep it
        </button>
        <button class="danger" onClick={() => answer(true)}>
          Delete
        </button>
      </div>
    </>
  ));
