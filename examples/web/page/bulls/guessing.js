// The player guesses the computer's secret. Digits and colours each keep a game of their own.

import { counted, enable, make, onKey, onPress, part } from "../shared/dom.js";
import { saveFile } from "../shared/files.js";
import { announce, complain } from "../shared/notice.js";
import { seeds } from "../shared/seeds.js";
import { keep, restore } from "../shared/store.js";
import { Thinker } from "../shared/thinker.js";
import { BullsGame, CodeRules } from "../wasm/games.js";
import * as pegs from "./pegs.js";
import { hideReview, showReview } from "./review.js";

/** @import { Look } from "./pegs.js" */

const nextSeed = { digits: seeds(), colours: seeds() };
const adviser = new Thinker();
/** @type {Look} */
let look = "digits";
/** @type {BullsGame} */
let game;
/** The guess being put together. @type {number[]} */
let draft = [];

const newGame = () => new BullsGame(CodeRules[look](), nextSeed[look]());

/** @param {Look} chosen */
export function openGuessing(chosen) {
  look = chosen;
  /** @type {BullsGame | undefined} */
  let kept;
  restore(`guessing/${look}`, (/** @type {string} */ record) => {
    kept = BullsGame.fromRecord(record);
  });
  begin(kept ?? newGame());
}

export function closeGuessing() {
  adviser.cancel();
  hideReview();
}

/** @param {BullsGame} next */
export function begin(next) {
  game = next;
  const { range, slots } = game.rules;
  const keys = Array.from({ length: range }, (_, value) => {
    const key = make("button", "", pegs.peg(value, look));
    key.ariaLabel = pegs.nameOf(value, look);
    return onPress(key, () => type(value));
  });
  part("keypad").replaceChildren(...keys);
  part("keypad").style.setProperty("--across", `${range > 6 ? Math.ceil(range / 2) : range}`);
  part("bulls").style.setProperty("--slots", `${slots}`);
  update();
}

function sheet() {
  const rows = game.rows.map(({ guess, bulls, cows }) => ({ guess: [...guess], bulls, cows }));
  return { rules: game.rules.text, rows };
}

/** Shows the game after a change to it. */
function update() {
  closeGuessing();
  keep(`guessing/${look}`, game.toRecord());
  const { rows } = sheet();
  const { secret, gaveUp } = game;
  const last = rows.at(-1);
  const wasEntering = part("entry").contains(document.activeElement);

  const ending = gaveUp ? "You gave up" : `Found in ${counted(rows.length, "guess", "guesses")}`;
  const title = secret ? ending : `Guess ${rows.length + 1}`;
  const lastScore = last && `${pegs.codeWords(last.guess, look)} scored ${pegs.scoreWords(last)}.`;
  const detail = secret ? `The secret was ${pegs.codeWords([...secret], look)}.` : lastScore;
  const invitation = `The secret is ${pegs.secretWords(game.rules, look)}.`;
  part("guessing-headline").textContent = title;
  part("entry").hidden = secret !== undefined;
  part("guessing-again").hidden = !secret;
  enable(part("guessing-give-up"), !secret);
  const drawn = rows.map((row, i) => pegs.listRow(i, pegs.code(row.guess, look), pegs.score(row)));
  pegs.showRows(part("guessing-rows"), drawn, invitation);
  showDraft(secret ? [...secret] : []);
  part("guessing-detail").textContent = detail ?? "";
  announce(detail ?? invitation, `${title}.`);

  // The list, not Play again, takes the focus: a second press of Enter must not wipe the result.
  if (secret && wasEntering) part("guessing-rows").focus({ preventScroll: true });
  if (secret && last) showReview(sheet(), look);
}

/** @param {number[]} values */
function showDraft(values) {
  draft = values;
  part("draft").replaceChildren(pegs.code(draft, look, game.rules.slots));
  enable(part("guessing-delete"), draft.length > 0);
  enable(part("guessing-submit"), draft.length === game.rules.slots);
}

/** @param {number[]} values */
function edit(values) {
  adviser.cancel();
  part("guessing-detail").textContent = "";
  showDraft(values);
  announce(pegs.codeWords(values, look) || "Empty.");
}

/** @param {number} value */
function type(value) {
  if (draft.length < game.rules.slots) edit([...draft, value]);
}

/** @param {string} detail */
function say(detail) {
  part("guessing-detail").textContent = detail;
  announce(detail);
}

function hint() {
  say("Looking for a hint…");
  adviser.ask("advise", sheet(), ({ guess, remaining }) => {
    showDraft(guess);
    say(
      `Hint: try ${pegs.codeWords(guess, look)}. ${counted(remaining, "secret")} still possible.`,
    );
  });
}

onPress(part("guessing-submit"), () => {
  try {
    game.guess(Uint8Array.from(draft));
    update();
  } catch (cause) {
    complain("That guess is not allowed", cause);
  }
});
onPress(part("guessing-give-up"), () => {
  game.giveUp();
  update();
});
onPress(part("guessing-delete"), () => edit(draft.slice(0, -1)));
onPress(part("guessing-hint"), hint);
onPress(part("guessing-new"), () => begin(newGame()));
onPress(part("guessing-again"), () => {
  begin(newGame());
  part("guessing-rows").focus({ preventScroll: true });
});
onPress(part("guessing-save"), () => saveFile("bulls-and-cows.txt", game.toRecord()));

onKey(part("entry"), (key) => {
  const values = Array.from({ length: game.rules.range }, (_, value) => value);
  const value = values.find((value) => pegs.symbolOf(value, look).toLowerCase() === key);
  if (value !== undefined) type(value);
  else if (key === "backspace") edit(draft.slice(0, -1));
  else if (key === "h") hint();
  else return false;
  // So that Enter guesses.
  part("guessing-submit").focus();
  return true;
});
