// Adds a person or renames one, from wherever the writer is.

import { edit } from "../../case/edits";
import { caseView } from "../../case/values";
import { askInDialog } from "../../shell/dialog";
import { type Answers, Form } from "../../shell/form";
import { goTo, route } from "../../shell/route";
import * as work from "../../work";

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
