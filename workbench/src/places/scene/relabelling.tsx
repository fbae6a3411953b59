import { askInDialog } from "../../shell/dialog";
import { type Answers, Form } from "../../shell/form";
import * as work from "../../work";
import { restructure } from "../board/restructuring";

/** Asks for another label for an option such as `4B`. */
export async function relabel(option: string): Promise<void> {
  const request = ({ label }: Answers) => ["relabel", option, label!];
  const given = await askInDialog<Answers>(`Another label for option ${option}`, (answer) => (
    <Form
      inputs={[["label", "New label"]]}
      help="The usual game has A, B and C. The option keeps its fate."
      button="Change it"
      attempt={(typed) => work.ask("restructure", { request: request(typed) })}
      answer={answer}
    />
  ));
  if (given) await restructure(request(given), "a new label");
}
