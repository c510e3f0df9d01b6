// Runs searches in a worker, so that the page never waits for one.

import { complain } from "./notice.js";

/** @typedef {typeof import("./jobs.js")} Jobs */

/** Does one job at a time. Its worker keeps what it has learnt until a job is cancelled. */
export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;

  /**
   * Cancels the job in hand and starts this one. A cancelled job calls neither function.
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>[0]} input
   * @param {(answer: Awaited<ReturnType<Jobs[Name]>>) => void} answered
   * @param {(cause: string) => void} failed
   */
  ask(name, input, answered, failed = (cause) => complain("The computer has no answer", cause)) {
    this.cancel();
    this.#busy = true;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @param {string} cause */
    const fail = (cause) => {
      this.cancel();
      failed(cause);
    };
    this.#worker.onerror = () => fail("its script could not be fetched");
    this.#worker.onmessage = ({ data }) => {
      if ("cause" in data) return fail(data.cause);
      this.#busy = false;
      answered(data.answer);
    };
    this.#worker.postMessage({ name, input });
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  cancel() {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
