// The engine's opinion of the moves in one position, for a hint or for the ratings.

import { part } from "../shared/dom.js";
import { Thinker } from "../shared/thinker.js";
import { hintWords } from "./words.js";

/** @import { Opinion } from "../shared/jobs.js" */

export class Advice {
  /** The best comes first. @type {Opinion[]} */
  opinions = [];
  wantsHint = false;
  #position = "";
  /** Whether the advice that failed was for a hint. */
  #owesHint = false;
  #thinker;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#thinker = new Thinker({
      what: "There is no advice",
      place: part("newton-tools"),
      failed: () => {
        [this.#owesHint, this.wantsHint] = [this.wantsHint, false];
        changed();
      },
      retry: () => {
        this.wantsHint ||= this.#owesHint;
        this.seek(this.#position);
        changed();
      },
    });
  }

  /** @param {string} position */
  seek(position) {
    if (this.opinions.length > 0) return;
    this.#position = position;
    this.#thinker.ask("opinions", position, (opinions) => {
      this.opinions = opinions;
      this.#changed();
    });
  }

  forget() {
    this.#thinker.cancel();
    this.opinions = [];
    this.wantsHint = false;
    this.#owesHint = false;
  }

  get hint() {
    return this.wantsHint ? this.opinions[0] : undefined;
  }

  /** What to say, if a hint is wanted. */
  get words() {
    if (!this.wantsHint) return undefined;
    return this.hint ? hintWords(this.hint) : "Looking for a hint…";
  }
}
