// Adds a person or renames one, from wherever the writer is.

import { change } from "../../case/edits";
import { askInDialog } from "../../shell/dialog";
import { restructure } from "../board/restructuring";

type Answers = Record<string, string>;

function askFor(
  title: string,
  inputs: [key: string, label: string, value?: string][],
  button: string,
  help: string,
) {
  return askInDialog<Answers>(title, (answer) => (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        answer(Object.fromEntries(new FormData(event.currentTarget)) as Answers);
      }}
    >
      {inputs.map(([key, label, value], at) => (
        <label key={key}>
          {label}
          <input
            name={key}
            defaultValue={value}
            required={at === 0}
            autofocus={at === 0}
            autocomplete="off"
            data-own-undo
          />
        </label>
      ))}
      <p class="help">{help}</p>
      <div class="buttons">
        <button type="button" onClick={() => answer()}>
          Cancel
        </button>
        <button class="primary">{button}</button>
      </div>
    </form>
  ));
}

/** What the core refuses is asked for again, so that nothing typed is lost. */
export async function addPerson(before: Answers = {}): Promise<void> {
  const given = await askFor(
    "A new person",
    [
      ["name", "Name", before.name],
      ["born", "Born", before.born],
    ],
    "Add",
    "Use the name by which the cards call them. With a year or a date of birth, each scene shows their age.",
  );
  if (!given) return;
  const value = { [given.name!.trim()]: { born: given.born } };
  if (!(await change("adding a person", { action: "add", path: ["people"], value })))
    await addPerson(given);
}

export async function renamePerson(old: string, before = old): Promise<void> {
  const help = "The name changes in all prose, facts and translations. You will see each place.";
  const given = await askFor(`Rename ${old}`, [["name", "New name", before]], "Rename", help);
  if (!given || given.name === old) return;
  if (!(await restructure(() => ["rename person", old, given.name!], `renaming ${old}`))) {
    await renamePerson(old, given.name);
  }
}
