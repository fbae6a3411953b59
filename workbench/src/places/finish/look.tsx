import { Field } from "../../fields/field";

export function Look() {
  return <Field path={["deck"]} />;
}
