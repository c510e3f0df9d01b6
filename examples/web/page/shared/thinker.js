// Runs searches in a worker, so that the page never waits for one.

import { showNotice } from "./notice.js";

/** @typedef {typeof import("./jobs.js")} Jobs */

/** No search takes this long, but a download may. So the job goes on while a retry is offered. */
const PATIENCE_MS = 10_000;

/** Does one job at a time. Its worker keeps what it has learnt until a job is cancelled. */
export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watch;
  /** @type {HTMLElement | undefined} */
  #notice;
  #trouble;

  /**
   * @param {object} trouble What to do about a job that fails or stalls.
   * @param {string} trouble.what As in "The computer cannot move".
   * @param {Element} trouble.place The element under which to say so.
   * @param {() => void} trouble.failed Takes down whatever says that the job is in hand.
   * @param {() => void} trouble.retry
   */
  constructor(trouble) {
    this.#trouble = trouble;
  }

  /**
   * Cancels the job in hand and starts this one. A cancelled job is never answered.
   * @template {keyof Jobs} Name
   * @param {Name} name
   * @param {Parameters<Jobs[Name]>[0]} input
   * @param {(answer: Awaited<ReturnType<Jobs[Name]>>) => void} answered
   */
  ask(name, input, answered) {
    this.cancel();
    this.#busy = true;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.#fail();
    this.#worker.onmessage = ({ data }) => {
      if (!("answer" in data)) return this.#fail();
      this.#busy = false;
      this.cancel();
      answered(data.answer);
    };
    this.#worker.postMessage({ name, input });
    const stalled = "This is taking longer than it should. You can wait, or try again.";
    this.#watch = setTimeout(() => this.#offerRetry(stalled), PATIENCE_MS);
  }

  /** A busy worker reads no messages, so the only way to stop it is to end it. */
  cancel() {
    clearTimeout(this.#watch);
    this.#notice?.remove();
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #fail() {
    this.cancel();
    this.#trouble.failed();
    this.#offerRetry(`${this.#trouble.what}, because a part of the page did not load or run.`);
  }

  /** @param {string} text */
  #offerRetry(text) {
    this.#notice = showNotice(this.#trouble.place, text, "Try again", this.#trouble.retry);
  }
}
