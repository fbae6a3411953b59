// A queue of jobs before one worker, which starts when it is needed and again when it has died.

import { Connection } from "./connection";
import { Cancelled, Refusal } from "./errors";
import type { Files, Outcome } from "./messages";

const TRIES = 3;

export interface Progress {
  doing: string;
  done: number;
  total: number;
}

export interface Order {
  job: string;
  request: string;
  files: Files;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** Each in milliseconds. */
export interface Patience {
  /** A job that gives no sign of life for so long is taken for dead. */
  silence: number;
  /** A cancelled job that goes on for so long is ended with its worker. */
  stopping?: number;
  /** A worker that has had nothing to do for so long is ended, which frees its memory. */
  idle?: number;
}

type Reply = Outcome & { kind: "reply" };

export class Lane {
  readonly #name: string;
  readonly #patience: Patience;
  #connection?: Connection;
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer?: number;

  constructor(name: string, patience: Patience) {
    this.#name = name;
    this.#patience = patience;
  }

  start(): Connection {
    if (!this.#connection || this.#connection.isDead) this.#connection = new Connection(this.#name);
    return this.#connection;
  }

  /** Resolves when the jobs that are waiting now have ended. */
  idle(): Promise<unknown> {
    return this.#queue;
  }

  /** Rejects with Cancelled as soon as the order's signal says so, and else with a Refusal. */
  run(order: Order): Promise<Reply> {
    const turn = this.#queue.then(() => this.#tryHard(order));
    this.#queue = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      const cancel = () => reject(new Cancelled());
      order.signal?.addEventListener("abort", cancel);
      turn.then(resolve, reject).finally(() => order.signal?.removeEventListener("abort", cancel));
    });
  }

  async #tryHard(order: Order): Promise<Reply> {
    for (let tries = 1; !order.signal?.aborted; tries++) {
      const connection = this.start();
      const outcome = await this.#watched(connection, order);
      if (outcome.kind === "reply") return outcome;
      if (outcome.kind === "stopped" || order.signal?.aborted) break;
      if (connection.obstacle) throw new Refusal(connection.obstacle);
      if (outcome.kind === "failed" || tries === TRIES) {
        console.error(`${order.job}: ${outcome.details}`);
        throw new Refusal(
          outcome.kind === "failed"
            ? "The workbench could not do this, through a fault of its own. Nothing was changed."
            : "The workbench broke off each time it tried this, perhaps for lack of memory. " +
                "Nothing was changed. Close other tabs, and try again.",
        );
      }
    }
    throw new Cancelled();
  }

  async #watched(connection: Connection, order: Order): Promise<Outcome> {
    const { silence, stopping, idle } = this.#patience;
    const endIn = (delay: number | undefined, why: string) =>
      delay === undefined ? undefined : window.setTimeout(() => connection.end(why), delay);
    let silenceTimer: number | undefined;
    let stopTimer: number | undefined;
    let hasBegun = false;
    let progress: Progress = { doing: "", done: 0, total: 0 };
    const heard = () => {
      clearTimeout(silenceTimer);
      silenceTimer = endIn(silence, "The worker did not answer.");
    };
    const stop = () => {
      connection.stop();
      if (hasBegun) stopTimer = endIn(stopping, "The job did not stop.");
    };
    clearTimeout(this.#idleTimer);
    order.signal?.addEventListener("abort", stop);
    heard();
    const outcome = await connection.run(order.job, order.request, order.files, {
      onBegun() {
        hasBegun = true;
        heard();
        if (order.signal?.aborted) stop();
      },
      onProgress(doing, total) {
        heard();
        progress = { doing, total, done: doing === progress.doing ? progress.done + 1 : 1 };
        order.onProgress?.(progress);
      },
    });
    order.signal?.removeEventListener("abort", stop);
    clearTimeout(silenceTimer);
    clearTimeout(stopTimer);
    this.#idleTimer = endIn(idle, "The worker was not needed.");
    return outcome;
  }
}
