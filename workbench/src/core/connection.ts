// One worker, from its start to its end.

import type { Bytes, Files, FromWorker, Outcome, ToWorker } from "./messages";
import { PART_NAMES, packedPart, readPart } from "./parts";

export interface Listener {
  onBegun(): void;
  onProgress(doing: string, total: number): void;
}

const TIME_TO_START = 20_000;
const TOO_OLD =
  "This browser is too old for the workbench. Open it in a current Firefox, Chrome or Edge.";

let script: Promise<string> | undefined;

async function scriptAddress(): Promise<string> {
  const source = await readPart("worker");
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export class Connection {
  isDead = false;
  /** Why it is no use to start another worker at once. It is worded for the writer. */
  obstacle = "";
  readonly #worker: Promise<Worker | void>;
  readonly #lock = `worker ${Math.random()}`;
  #mirrored: Files = new Map();
  #job?: Listener & { finish(outcome: Outcome): void };

  constructor(name: string) {
    script ??= scriptAddress();
    this.#worker = script.then(
      (address) => this.#started(new Worker(address, { name })),
      (error: Error) => {
        script = undefined;
        this.#endForGood(error.message);
      },
    );
  }

  /** Does a job on these files. The one before must have ended. */
  run(job: string, request: string, files: Files, listener: Listener): Promise<Outcome> {
    const changes = new Map<string, Bytes | null>();
    for (const path of this.#mirrored.keys()) if (!files.has(path)) changes.set(path, null);
    for (const [path, bytes] of files) {
      if (this.#mirrored.get(path) !== bytes) changes.set(path, bytes);
    }
    this.#mirrored = files;
    this.#send({ kind: "call", job, request, changes });
    return new Promise((finish) => (this.#job = { ...listener, finish }));
  }

  stop(): void {
    this.#send({ kind: "stop" });
  }

  end(details: string): void {
    this.isDead = true;
    void this.#worker.then((worker) => worker?.terminate());
    this.#finish({ kind: "died", details });
  }

  #endForGood(obstacle: string): void {
    this.obstacle = obstacle;
    this.end(obstacle);
  }

  #started(worker: Worker): Worker {
    // Until it holds its lock, only its silence tells that it has died.
    const mute = setTimeout(() => this.end("The worker did not start."), TIME_TO_START);
    worker.addEventListener("message", () => clearTimeout(mute), { once: true });
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    worker.addEventListener("error", (event) => this.end(event.message));
    const start: ToWorker = { kind: "start", partNames: PART_NAMES, lock: this.#lock };
    worker.postMessage(start, []);
    return worker;
  }

  #send(message: ToWorker): void {
    void this.#worker.then((worker) => worker?.postMessage(message, []));
  }

  #receive(message: FromWorker): void {
    switch (message.kind) {
      case "need":
        return void packedPart(message.name).then(
          (part) => this.#send({ kind: "part", name: message.name, part }),
          (error: Error) => this.#endForGood(error.message),
        );
      case "locked":
        return void navigator.locks.request(this.#lock, () => this.end("The worker has ended."));
      case "begun":
        return this.#job?.onBegun();
      case "progress":
        return this.#job?.onProgress(message.doing, message.total);
      case "died":
        if (message.details.startsWith("CompileError")) return this.#endForGood(TOO_OLD);
        return this.end(message.details);
      default:
        this.#finish(message);
    }
  }

  #finish(outcome: Outcome): void {
    this.#job?.finish(outcome);
    this.#job = undefined;
  }
}
