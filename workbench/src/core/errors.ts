import type { Cause } from "./bridge";

export type Path = (string | number)[];

/** The job was not done. The message is for the writer. */
export class Refusal extends Error {
  /** The key path of the value at fault. */
  readonly field: Path | null;
  /** What must be mended first, each with its place. */
  readonly causes: Cause[];

  constructor(message: string, field: Path | null = null, causes: Cause[] = []) {
    super(message);
    this.field = field;
    this.causes = causes;
  }
}

/** The caller no longer wanted the answer. */
export class Cancelled extends Error {}
