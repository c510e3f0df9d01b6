// The guess being put together, by the keypad or the keyboard.

import { enable, make, onPress, part } from "../shared/dom.js";
import * as pegs from "./pegs.js";

/** @import { CodeRules } from "../wasm/games.js" */

export class Draft {
  /** @type {number[]} */
  values = [];
  /** Whether the last key was a 1 that may be the start of a number from 10 up. */
  #awaitsUnits = false;
  #slots;
  #range;
  #look;
  #edited;

  /**
   * @param {CodeRules} rules
   * @param {pegs.Look} look
   * @param {() => void} edited Called after every change that the player makes.
   */
  constructor({ slots, range }, look, edited) {
    this.#slots = slots;
    this.#range = range;
    this.#look = look;
    this.#edited = edited;
    const keys = Array.from({ length: range }, (_, value) => {
      const key = make("button", "", pegs.peg(value, look));
      key.ariaLabel = pegs.nameOf(value, look);
      return onPress(key, () => this.#add(value));
    });
    part("keypad").replaceChildren(...keys);
    part("keypad").style.setProperty("--across", `${range > 6 ? Math.ceil(range / 2) : range}`);
  }

  /** @param {number[]} values */
  show(values) {
    this.values = values.filter((value) => value < this.#range).slice(0, this.#slots);
    this.#awaitsUnits = false;
    part("draft").replaceChildren(pegs.code(this.values, this.#look, this.#slots));
    enable(part("guessing-delete"), this.values.length > 0);
    enable(part("guessing-submit"), this.values.length === this.#slots);
  }

  delete() {
    this.#edit(this.values.slice(0, -1));
  }

  /**
   * Says whether the key was one for the draft.
   * @param {string} key
   */
  type(key) {
    const value = pegs.typedValue(key, this.#look);
    if (key === "backspace") this.delete();
    else if (this.#awaitsUnits && /^[ ,]$/.test(key)) this.#awaitsUnits = false;
    else if (this.#awaitsUnits && 10 + value < this.#range) {
      this.#edit(this.values.with(-1, 10 + value));
    } else if (value < this.#range) {
      const hadRoom = this.values.length < this.#slots;
      this.#add(value);
      this.#awaitsUnits = hadRoom && value === 1 && this.#range > 10;
    } else return false;
    return true;
  }

  /** @param {number} value */
  #add(value) {
    if (this.values.length < this.#slots) this.#edit([...this.values, value]);
  }

  /** @param {number[]} values */
  #edit(values) {
    this.show(values);
    this.#edited();
  }
}
