// Codes and scores, drawn and put into words.

import { counted, make } from "../shared/dom.js";

/** @import { Row } from "../shared/jobs.js" */
/** @typedef {"digits" | "colours"} Look */

/** Each peg also shows its colour's first letter, which is the key that types it. */
const COLOURS = ["red", "yellow", "green", "blue", "purple", "white"];

/** @type {(value: number, look: Look) => string} */
export const nameOf = (value, look) => (look === "colours" && COLOURS[value]) || `${value}`;

/** @type {(value: number, look: Look) => string} */
const symbolOf = (value, look) =>
  look === "colours" ? nameOf(value, look).charAt(0).toUpperCase() : `${value}`;

/**
 * The value of a key in lower case, or NaN. The letters from A stand for the numbers from 10.
 * @param {string} key
 * @param {Look} look
 */
export function typedValue(key, look) {
  if (look === "digits") return key.length === 1 ? Number.parseInt(key, 16) : Number.NaN;
  const value = COLOURS.findIndex((colour) => colour[0] === key);
  return value < 0 ? Number.NaN : value;
}

/** @type {(values: number[], look: Look) => string} */
export const codeWords = (values, look) =>
  values.map((value) => nameOf(value, look)).join(look === "colours" ? ", " : " ");

/** @param {Omit<Row, "guess">} score */
export const scoreWords = ({ bulls, cows }) => `${counted(bulls, "bull")}, ${counted(cows, "cow")}`;

/**
 * @param {number | undefined} value Nothing for an empty place.
 * @param {Look} look
 */
export function peg(value, look) {
  if (value === undefined) return make("span", `peg blank ${look}`);
  const element = make("span", `peg ${look}`, symbolOf(value, look));
  if (look === "colours") element.dataset.colour = nameOf(value, look);
  return element;
}

/**
 * @param {number[]} values
 * @param {Look} look
 * @param {number} slots
 */
export function code(values, look, slots = values.length) {
  const pegs = Array.from({ length: slots }, (_, slot) => peg(values[slot], look));
  const element = make("span", "code", ...pegs);
  element.setAttribute("role", "img");
  element.ariaLabel = codeWords(values, look) || "empty";
  return element;
}

/**
 * @param {Omit<Row, "guess">} row
 * @param {"span" | "button"} tag
 */
export function score(row, tag = "span") {
  /** @type {(length: number, kind: string) => HTMLElement[]} */
  const marks = (length, kind) => Array.from({ length }, () => make("i", `mark ${kind}`));
  const all = make("span", "marks", ...marks(row.bulls, "bull"), ...marks(row.cows, "cow"));
  return make(tag, "score", all, scoreWords(row));
}

/**
 * @param {number} index
 * @param {Node[]} contents
 */
export const listRow = (index, ...contents) =>
  make("li", "", make("span", "row-number", `${index + 1}`), ...contents);

/**
 * Fills a list of guesses, and scrolls to one of them: the newest unless told.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 * @param {string} invitation What an empty list says.
 */
export function showRows(list, rows, invitation, shown = rows.at(-1)) {
  list.replaceChildren(...(rows.length > 0 ? rows : [make("li", "invitation", invitation)]));
  list.scrollTop = (shown?.offsetTop ?? 0) - list.clientHeight / 2;
}

/**
 * As in "4 different digits".
 * @param {import("../wasm/games.js").CodeRules} rules
 * @param {Look} look
 */
export function secretWords({ slots, range, secretsRepeat }, look) {
  const kind = look === "colours" ? "colour" : range > 10 ? "number" : "digit";
  const values = counted(slots, secretsRepeat ? kind : `different ${kind}`);
  const bounds = look === "digits" && range !== 10 ? ` from 0 to ${range - 1}` : "";
  return `${values}${bounds}${secretsRepeat ? ", which may repeat" : ""}`;
}
