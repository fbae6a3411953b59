// Adds a person or renames one, from wherever the writer is.

import { useState } from "preact/hooks";
import { edit } from "../../case/edits";
import { caseView } from "../../case/values";
import { Refusal } from "../../core";
import { askInDialog } from "../../shell/dialog";
import { goTo, route } from "../../shell/route";
import * as work from "../../work";

type Answers = Record<string, string>;

interface Props {
  inputs: [key: string, label: string, value?: string][];
  help: string;
  button: string;
  /** Tries the answers. The form stays open if the core refuses them. */
  attempt: (given: Answers) => Promise<unknown>;
  answer: (given?: Answers) => void;
}

function Form({ inputs, help, button, attempt, answer }: Props) {
  const [refusal, setRefusal] = useState("");
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Answers;
    try {
      await attempt(given);
      answer(given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefusal(error.message);
    }
  };
  return (
    <form onSubmit={submit} data-own-undo>
      {inputs.map(([key, label, value], at) => (
        <label key={key}>
          {label}
          <input
            name={key}
            defaultValue={value}
            required={at === 0}
            autofocus={at === 0}
            autocomplete="off"
          />
        </label>
      ))}
      <p class="help">{help}</p>
      <p class="refusal" role="alert">
        {refusal}
      </p>
      <div class="buttons">
        <button type="button" onClick={() => answer()}>
          Cancel
        </button>
        <button class="primary">{button}</button>
      </div>
    </form>
  );
}

export async function addPerson(): Promise<void> {
  const request = ({ name, born }: Answers) => ({
    changes: [{ action: "add" as const, path: ["people"], value: { [name!.trim()]: { born } } }],
  });
  const given = await askInDialog<Answers>("A new person", (answer) => (
    <Form
      inputs={[
        ["name", "Name"],
        ["born", "Born"],
      ]}
      help="Use the name by which the cards call them. With a year or a date of birth, each scene shows their age."
      button="Add"
      attempt={(typed) => work.ask("change", request(typed))}
      answer={answer}
    />
  ));
  if (!given || !(await edit("change", request(given), "adding a person"))) return;
  // Otherwise the form below would still be another person's.
  if (route.value.place === "people") goTo(["people", caseView.value!.people.length - 1]);
}

export async function renamePerson(old: string): Promise<void> {
  const request = ({ name }: Answers) => ({ request: ["rename person", old, name!] });
  const given = await askInDialog<Answers>(`Rename ${old}`, (answer) => (
    <Form
      inputs={[["name", "New name", old]]}
      help="The name changes in all prose, facts and translations. You will see each place."
      button="Rename"
      attempt={(typed) => work.ask("restructure", request(typed))}
      answer={answer}
    />
  ));
  if (given) await edit("restructure", request(given), `renaming ${old}`);
}
