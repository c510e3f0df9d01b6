// The form in which the player scores the computer's guess. It assumes no part of a score.

import { chosen, find, make, part } from "../shared/dom.js";

/** @typedef {{bulls?: number, cows?: number}} Score */

export const form = find("answer", HTMLFormElement);
const NAMES = /** @type {const} */ (["bulls", "cows"]);

/** @param {number} slots */
export function offerScores(slots) {
  for (const name of NAMES) {
    const choices = Array.from({ length: slots + 1 }, (_, count) => {
      const radio = Object.assign(make("input"), { type: "radio", name, value: `${count}` });
      return make("label", "", radio, `${count}`);
    });
    part(`answer-${name}`).replaceChildren(...choices);
  }
}

/** @param {Score} score */
export function showScore(score) {
  for (const name of NAMES) {
    for (const radio of part(`answer-${name}`).querySelectorAll("input")) {
      radio.checked = radio.value === `${score[name]}`;
    }
  }
}

/** @returns {Score} */
export function readScore() {
  const [bulls, cows] = NAMES.map((name) => chosen(form, name));
  return { bulls: bulls ? Number(bulls) : undefined, cows: cows ? Number(cows) : undefined };
}

/**
 * The score after a key, if that is one for scores. A digit after a whole score starts it again.
 * @param {Score} score
 * @param {string} key
 * @param {number} slots
 * @returns {Score | undefined}
 */
export function afterKey({ bulls, cows }, key, slots) {
  if (key === "backspace") return cows === undefined ? {} : { bulls };
  if (!/^\d$/.test(key)) return undefined;
  const count = Number(key);
  // A slip must not leave the next digit in the wrong place.
  if (count > slots) return {};
  if (bulls === undefined) return { bulls: count, cows };
  return cows === undefined ? { bulls, cows: count } : { bulls: count };
}
