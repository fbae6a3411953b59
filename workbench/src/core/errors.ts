/** The job was not done. The message is for the writer, and `field` is the key path at fault. */
export class Refusal extends Error {
  readonly field: (string | number)[] | null;

  constructor(message: string, field: (string | number)[] | null = null) {
    super(message);
    this.field = field;
  }
}

/** The caller no longer wanted the answer. */
export class Cancelled extends Error {}
