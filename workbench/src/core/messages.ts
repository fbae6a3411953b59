// What the page and a worker say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** Files by their paths from the case's folder. Neither the map nor its bytes ever change. */
export type Files = ReadonlyMap<string, Bytes>;

export type ToWorker =
  | { kind: "start"; partNames: string[]; lock: string }
  | { kind: "part"; name: string; part: Blob }
  | { kind: "call"; job: string; request: string; changes: Map<string, Bytes | null> }
  | { kind: "stop" };

export type Outcome =
  | { kind: "reply"; json: string; bytes: Bytes[] }
  | { kind: "stopped" }
  | { kind: "failed" | "died"; details: string };

export type FromWorker =
  | Outcome
  | { kind: "need"; name: string }
  | { kind: "locked" }
  | { kind: "begun" }
  | { kind: "progress"; doing: string; total: number };
