// A few inputs in a dialog.

import { useState } from "preact/hooks";
import { Refusal } from "../core";

export type Answers = Record<string, string>;

interface Props {
  inputs: [key: string, label: string, value?: string][];
  help: string;
  button: string;
  /** Tries the answers. The form stays open if the core refuses them. */
  attempt: (given: Answers) => Promise<unknown>;
  answer: (given?: Answers) => void;
}

export function Form({ inputs, help, button, attempt, answer }: Props) {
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
