// The computer guesses the player's secret. Digits and colours each keep games of their own.

import { counted, enable, onPress, part } from "../shared/dom.js";
import { onKey, pressOnEnter } from "../shared/input.js";
import { announce } from "../shared/notice.js";
import { Shelf, WAY_BACK } from "../shared/shelf.js";
import { Thinker } from "../shared/thinker.js";
import { Breaker, CodeRules } from "../wasm/games.js";
import { afterKey, form, offerScores, readScore, showScore } from "./answer.js";
import * as pegs from "./pegs.js";

/** @import { Row, advise } from "../shared/jobs.js" */
/** @import { Score } from "./answer.js" */

/**
 * @typedef {object} Game
 * @property {Row[]} rows
 * @property {Score} score As much of the next score as has been given.
 * @property {number} [editing] The row that it is to correct.
 */

const breaker = new Thinker({
  what: "The computer cannot guess",
  place: form,
  failed() {
    hasFailed = true;
    show();
  },
  retry: () => begin(game),
});
/** @type {Shelf<Game>} */
const shelf = new Shelf({
  list: part("bulls-earlier"),
  summary({ rows }) {
    const guesses = counted(rows.length, "guess", "guesses");
    return rows.length === 0
      ? ""
      : `${winningRow(rows) < 0 ? "Unfinished," : "Found in"} ${guesses}`;
  },
  show({ rows, score, editing }) {
    const check = new Breaker(rules().text);
    for (const { guess, bulls, cows } of rows) check.record(Uint8Array.from(guess), bulls, cows);
    begin({ rows, score, editing });
  },
  showNew: () => begin({ rows: [], score: {} }),
});
/** @type {pegs.Look} */
let look = "digits";
/** @type {Game} */
let game;
/** What the computer makes of the rows, once it knows. @type {ReturnType<typeof advise> | undefined} */
let advice;
let hasFailed = false;

const rules = () => CodeRules[look]();
/** @param {Row[]} rows */
const winningRow = (rows) => rows.findIndex(({ bulls }) => bulls === rules().slots);

/** @param {pegs.Look} shownAs */
export function openBreaking(shownAs) {
  look = shownAs;
  part("bulls").style.setProperty("--slots", `${rules().slots}`);
  offerScores(rules().slots);
  shelf.open(`breaking/${look}`);
}

export function closeBreaking() {
  shelf.close();
  breaker.cancel();
}

/** @param {Game} next A game with other rows. */
function begin(next) {
  advice = undefined;
  hasFailed = false;
  change(next);
  breaker.ask("advise", { rules: rules().text, rows: game.rows }, (answer) => {
    advice = answer;
    show();
  });
}

/** @param {Game} next */
function change(next) {
  game = next;
  shelf.keep(game);
  show();
}

/** @param {number | undefined} editing A row to correct, or nothing to score the newest guess. */
function edit(editing) {
  const { bulls, cows } = game.rows[editing ?? -1] ?? {};
  change({ rows: game.rows, score: { bulls, cows }, editing });
}

/** @param {Score} score */
function enter(score) {
  // A guess that has not been seen cannot be scored.
  change({ ...game, score: situation().asked ? score : {} });
}

/** The guess that waits for a score, if any, and what to say. */
function situation() {
  const { rows, editing } = game;
  if (editing !== undefined) {
    const detail = "Give its true score, or Undo to leave it. The later rows are kept.";
    return { asked: rows[editing]?.guess, title: `Correct row ${editing + 1}`, detail };
  }
  if (!advice) return { title: hasFailed ? "No guess yet" : "Thinking…", detail: "" };
  if (advice.complaint) {
    const detail = `Sorry, ${advice.complaint}. Press a score to correct it.`;
    return { title: "No secret fits those scores", detail };
  }
  if (winningRow(rows) >= 0) {
    const title = `Found in ${counted(winningRow(rows) + 1, "guess", "guesses")}`;
    const detail = `Your secret is ${pegs.codeWords(advice.guess, look)}.`;
    return { secret: advice.guess, title, detail };
  }
  const wayBack = shelf.canGoBack ? WAY_BACK : "";
  const tip = rows.length > 0 ? "Press any score to correct it." : wayBack;
  const detail = `${counted(advice.remaining, "secret")} still possible. ${tip}`.trim();
  return { asked: advice.guess, title: `Guess ${rows.length + 1}: is it this?`, detail };
}

/** The row that the form gives, once it is whole. */
function scoredRow() {
  const [guess, { bulls }] = [situation().asked, game.score];
  const cows = game.score.cows ?? (bulls === rules().slots ? 0 : undefined);
  return guess && bulls !== undefined && cows !== undefined ? { guess, bulls, cows } : undefined;
}

/** @param {string} invitation */
function showRows(invitation) {
  const { rows, editing } = game;
  const buttons = [...part("breaking-rows").querySelectorAll("button")];
  const focused = buttons.findIndex((button) => button.matches(":focus"));
  const drawn = rows.map((row, index) => {
    const conflicts = advice?.conflict.includes(index) ?? false;
    const button = onPress(pegs.score(row, "button"), () => {
      edit(editing === index ? undefined : index);
    });
    button.ariaLabel = `${pegs.scoreWords(row)}: correct row ${index + 1}${conflicts ? ", in conflict" : ""}`;
    button.ariaPressed = `${editing === index}`;
    const item = pegs.listRow(index, pegs.code(row.guess, look), button);
    item.classList.toggle("conflict", conflicts);
    item.classList.toggle("editing", editing === index);
    return item;
  });
  const shown = drawn[editing ?? advice?.conflict[0] ?? rows.length - 1];
  pegs.showRows(part("breaking-rows"), drawn, invitation, shown);
  drawn[focused]?.querySelector("button")?.focus();
}

function show() {
  const { asked, secret, title, detail } = situation();
  const invitation = `Think of a secret of ${pegs.secretWords(rules(), look)}. Then score each guess.`;
  showRows(invitation);
  showScore(game.score);
  part("breaking-headline").textContent = title;
  part("breaking-detail").textContent = detail;
  part("asked").replaceChildren(pegs.code(asked ?? secret ?? [], look, rules().slots));
  enable(part("breaking-submit"), scoredRow() !== undefined);
  enable(part("breaking-undo"), game.rows.length > 0 || shelf.canGoBack);
  const guess = asked && pegs.codeWords(asked, look);
  if (advice) announce(form, game.rows.length > 0 ? "" : invitation, title, guess, detail);
}

form.addEventListener("change", () => {
  enter(readScore());
  // The radio button speaks for itself.
  announce(form);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [row, { rows, editing = rows.length }] = [scoredRow(), game];
  if (row) begin({ rows: rows.toSpliced(editing, 1, row), score: {} });
});
onPress(part("breaking-undo"), () => {
  if (game.editing !== undefined) edit(undefined);
  else if (game.rows.length > 0) begin({ rows: game.rows.slice(0, -1), score: {} });
  else shelf.goBack();
});
onPress(part("breaking-new"), () => {
  shelf.setAside();
  begin({ rows: [], score: {} });
});

pressOnEnter(part("breaking-submit"));
onKey(form, (key) => {
  const score = afterKey(game.score, key, rules().slots);
  if (!score) return false;
  enter(score);
  const { bulls = "not given", cows = "not given" } = game.score;
  announce(form, `Bulls: ${bulls}. Cows: ${cows}.`);
  // So that Enter gives the score.
  part("breaking-submit").focus();
  return true;
});
