// Newton's settings, which live in their form.

import { choose, chosen, find, part } from "../shared/dom.js";

/**
 * @typedef {object} Settings
 * @property {string} computer Its side, or nothing when two people play.
 * @property {number} strength
 * @property {boolean} perfect
 * @property {number} rows The height of the next new game.
 * @property {boolean} opinions
 */

/** @typedef {Pick<Settings, "computer" | "strength" | "perfect">} Players */

/** @type {Settings} */
export const DEFAULTS = { computer: "O", strength: 5, perfect: false, rows: 8, opinions: false };

/** On so few rows that no column can win, the perfect player can take either side. */
export const SOLVED_ROWS = 4;

export const form = find("newton-settings", HTMLFormElement);
const strength = find("strength", HTMLInputElement);
const perfect = find("perfect", HTMLInputElement);
const opinions = find("opinions", HTMLInputElement);

/** @returns {Settings} */
export function readSettings() {
  return {
    computer: chosen(form, "computer"),
    strength: strength.valueAsNumber,
    perfect: perfect.checked,
    rows: Number(chosen(form, "rows")),
    opinions: opinions.checked,
  };
}

/**
 * The form takes only values that it offers, so what is read back afterwards is always valid.
 * @param {Partial<Settings>} changes
 */
export function writeSettings(changes) {
  const settings = { ...readSettings(), ...changes };
  choose(form, "computer", settings.computer);
  strength.value = `${settings.strength}`;
  perfect.checked = settings.perfect;
  choose(form, "rows", `${settings.rows}`);
  opinions.checked = settings.opinions;
  showDependentParts();
}

function showDependentParts() {
  const hasComputer = chosen(form, "computer") !== "";
  perfect.disabled = !hasComputer;
  strength.disabled = !hasComputer || perfect.checked;
  part("strength-shown").textContent = strength.value;
}

form.addEventListener("input", showDependentParts);
