// The player guesses the computer's secret. Digits and colours each keep games of their own.

import { counted, enable, onPress, part } from "../shared/dom.js";
import { saveFile } from "../shared/files.js";
import { onKey, pressOnEnter } from "../shared/input.js";
import { announce } from "../shared/notice.js";
import { seeds } from "../shared/seeds.js";
import { Shelf, WAY_BACK } from "../shared/shelf.js";
import { Thinker } from "../shared/thinker.js";
import { BullsGame, CodeRules } from "../wasm/games.js";
import { Draft } from "./draft.js";
import * as pegs from "./pegs.js";
import { hideReview, showReview } from "./review.js";

const panel = part("guessing");
const nextSeed = { digits: seeds(), colours: seeds() };
const adviser = new Thinker({
  what: "There is no hint",
  place: part("guessing-controls"),
  failed: () => say(""),
  retry: hint,
});
/** @type {Shelf<{record: string, draft: number[]}>} */
const shelf = new Shelf({
  list: part("bulls-earlier"),
  summary: ({ record }) => summary(BullsGame.fromRecord(record)),
  show: ({ record, draft }) => begin(BullsGame.fromRecord(record), draft),
  showNew: () => begin(newGame()),
});
/** @type {pegs.Look} */
let look = "digits";
/** @type {BullsGame} */
let game;
/** @type {Draft} */
let draft;

const newGame = () => new BullsGame(CodeRules[look](), nextSeed[look]());
const keep = () => shelf.keep({ record: game.toRecord(), draft: game.secret ? [] : draft.values });

/** @param {pegs.Look} chosen */
export function openGuessing(chosen) {
  look = chosen;
  shelf.open(`guessing/${look}`);
}

export function closeGuessing() {
  shelf.close();
  adviser.cancel();
  hideReview();
}

/** @param {BullsGame} next */
export function playAnother(next) {
  shelf.setAside();
  begin(next);
}

/**
 * @param {BullsGame} next
 * @param {number[]} typed
 */
function begin(next, typed = []) {
  game = next;
  draft = new Draft(game.rules, look, () => {
    adviser.cancel();
    keep();
    part("guessing-detail").textContent = "";
    announce(panel, pegs.codeWords(draft.values, look) || "Empty.");
  });
  part("bulls").style.setProperty("--slots", `${game.rules.slots}`);
  update(typed);
}

/** @param {BullsGame} game */
function summary({ rows, secret, gaveUp }) {
  const guesses = counted(rows.length, "guess", "guesses");
  if (secret) return gaveUp ? `Given up, ${guesses}` : `Found in ${guesses}`;
  return rows.length > 0 ? `Unfinished, ${guesses}` : "";
}

function sheet() {
  const rows = game.rows.map(({ guess, bulls, cows }) => ({ guess: [...guess], bulls, cows }));
  return { rules: game.rules.text, rows };
}

/**
 * Shows the game after a change to it.
 * @param {number[]} typed
 */
function update(typed = []) {
  adviser.cancel();
  hideReview();
  const { rows } = sheet();
  const { secret, gaveUp, rules } = game;
  const last = rows.at(-1);
  const wasEntering = part("entry").contains(document.activeElement);
  draft.show(secret ? [...secret] : typed);
  keep();

  const title = gaveUp ? "You gave up" : secret ? summary(game) : `Guess ${rows.length + 1}`;
  const lastScore = last && `${pegs.codeWords(last.guess, look)} scored ${pegs.scoreWords(last)}.`;
  const news = secret ? `The secret was ${pegs.codeWords([...secret], look)}.` : lastScore;
  const typing = rules.range > 10 ? " Type a space between numbers." : "";
  const invitation = `The secret is ${pegs.secretWords(rules, look)}.${typing}`;
  const wayBack = shelf.canGoBack ? WAY_BACK : "";
  part("guessing-headline").textContent = title;
  part("entry").inert = secret !== undefined;
  part("guessing-again").hidden = !secret;
  enable(part("guessing-give-up"), !secret);
  enable(part("guessing-undo"), gaveUp || shelf.canGoBack);
  const drawn = rows.map((row, i) => pegs.listRow(i, pegs.code(row.guess, look), pegs.score(row)));
  pegs.showRows(part("guessing-rows"), drawn, invitation);
  part("guessing-detail").textContent = news ?? wayBack;
  announce(panel, news ?? invitation, wayBack, `${title}.`);

  // The list, not Play again, takes the focus: a second press of Enter must not wipe the result.
  if (secret && wasEntering) part("guessing-rows").focus({ preventScroll: true });
  if (secret && last) showReview(sheet(), look);
}

/** @param {string} detail */
function say(detail) {
  part("guessing-detail").textContent = detail;
  announce(panel, detail);
}

function hint() {
  say("Looking for a hint…");
  adviser.ask("advise", sheet(), ({ guess, remaining }) => {
    if (guess.length === 0) return say("This game is too large to find a hint for now.");
    draft.show(guess);
    keep();
    const left = counted(remaining, "secret").replace(/^at/, "At");
    say(`Hint: try ${pegs.codeWords(guess, look)}. ${left} still possible.`);
  });
}

onPress(part("guessing-submit"), () => {
  if (!game.rules.guessesRepeat && new Set(draft.values).size < draft.values.length) {
    return say("In this game a guess may not repeat a value.");
  }
  game.guess(Uint8Array.from(draft.values));
  update();
});
onPress(part("guessing-give-up"), () => {
  game.giveUp();
  update();
});
onPress(part("guessing-undo"), () => {
  if (!game.gaveUp) return shelf.goBack();
  game.undo();
  update();
});
onPress(part("guessing-delete"), () => draft.delete());
onPress(part("guessing-hint"), hint);
onPress(part("guessing-new"), () => playAnother(newGame()));
onPress(part("guessing-again"), () => {
  playAnother(newGame());
  part("guessing-rows").focus({ preventScroll: true });
});
onPress(part("guessing-save"), () => saveFile("bulls-and-cows.txt", game.toRecord()));

pressOnEnter(part("guessing-submit"));
onKey(part("entry"), (key) => {
  if (key === "h") hint();
  else if (!draft.type(key)) return false;
  // So that Enter guesses.
  part("guessing-submit").focus();
  return true;
});
