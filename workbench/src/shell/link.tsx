import type { ComponentChildren } from "preact";
import type { Path } from "../case/paths";
import { addressOf, goTo } from "./route";

interface Props {
  path: Path;
  /** Words to select there, and about where they stand. */
  words?: string;
  near?: number;
  class?: string;
  children: ComponentChildren;
}

/** A link to the field of a value. */
export function Link({ path, words, near, children, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    event.preventDefault();
    goTo(path, words, near);
  };
  return (
    <a href={addressOf(path)} onClick={follow} {...rest}>
      {children}
    </a>
  );
}
