// Newton: joins the buttons, keys, settings, files and links to the match.

import { find, onKey, onPress, part } from "../shared/dom.js";
import { saveFile } from "../shared/files.js";
import { announce, notify } from "../shared/notice.js";
import { keep, restore } from "../shared/store.js";
import { NewtonGame } from "../wasm/games.js";
import { onMove, showArmed } from "./board.js";
import { fromLink, toLink } from "./link.js";
import { Match } from "./match.js";
import { drawPictures } from "./pictures.js";
import { playersIn, toRecord } from "./players.js";
import { DEFAULTS, form, readSettings, SOLVED_ROWS, writeSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */
/** @typedef {{start: string, moves: string, played: number, settings: Settings}} Kept */

const linkBox = find("newton-link", HTMLInputElement);
/** @type {Match} */
let match;
/** Whether `r` was the last key, so that a number rotates. */
let armed = false;

export function startNewton() {
  writeSettings(DEFAULTS);
  let game = new NewtonGame(DEFAULTS.rows);
  restore("newton", (/** @type {Kept} */ { start, moves, played, settings }) => {
    game = NewtonGame.fromMoves(start, moves);
    game.goTo(played);
    writeSettings(settings);
  });
  match = new Match(game, readSettings(), changed);
  match.begin(game, readSettings());
  drawPictures();
}

/**
 * Reads a record, or throws the cause. Nothing changes until the result is called.
 * @param {string} text
 */
export function readNewtonRecord(text) {
  const [game, players] = [NewtonGame.fromRecord(text), playersIn(text)];
  return () => adopt(game, players);
}

/**
 * The same for the fragment of an address, if it holds a game.
 * @param {string} fragment
 */
export function readNewtonLink(fragment) {
  const link = fromLink(fragment);
  return link && (() => adopt(link.game, link.players));
}

/**
 * @param {NewtonGame} game
 * @param {Partial<Settings>} players
 */
function adopt(game, players) {
  writeSettings({ ...players, rows: game.rows });
  match.begin(game, readSettings());
}

function changed() {
  const { game, settings } = match;
  const { start, moves, played } = game;
  keep("newton", /** @satisfies {Kept} */ ({ start, moves: moves.join(" "), played, settings }));
  const waiting = settings.rows !== game.rows;
  part("rows-note").textContent = waiting ? `A new game will have ${settings.rows} rows.` : "";
  linkBox.hidden = true;
  arm(false);
}

/** @param {boolean} on */
function arm(on) {
  armed = on;
  showArmed(on);
}

function newGame() {
  match.begin(new NewtonGame(match.settings.rows), readSettings());
}

async function share() {
  linkBox.value = toLink(match.game, match.settings);
  linkBox.hidden = false;
  try {
    await navigator.clipboard.writeText(linkBox.value);
    notify("The link is copied.");
  } catch {
    // The clipboard needs https and the browser's leave.
    linkBox.focus();
    linkBox.select();
  }
}

onMove((move, { detail: clicks }) => {
  // Between two people, the second half of a double click would be the other side's move.
  if (match.settings.computer || clicks < 2) match.play(move);
});

onKey(part("newton"), (key) => {
  if (/^[1-5]$/.test(key)) {
    match.play(armed ? `r${key}` : key);
  } else if (key === "r") {
    arm(!armed);
    announce(armed ? "Rotate which column?" : "Not rotating.");
    return true;
  } else if (key === "h") match.hint();
  else if (key === "u") match.undo();
  else if (key === "y") match.redo();
  arm(false);
  return /^[1-5huy]$/.test(key);
});

form.addEventListener("change", () => {
  const [{ game, settings: old }, settings] = [match, readSettings()];
  if (settings.opinions !== old.opinions) return match.showOpinions(settings.opinions);
  // A new height waits for a new game, unless there is no game to lose.
  const isUnderWay = game.turn !== undefined && game.moves.length > (old.computer === "X" ? 1 : 0);
  const meetsPerfect = settings.perfect && !old.perfect && settings.rows > SOLVED_ROWS;
  if (isUnderWay || (settings.rows === old.rows && !meetsPerfect))
    return match.begin(game, settings);
  // The proof is of a win for X, so that is the side on which to meet the perfect player.
  if (meetsPerfect) writeSettings({ computer: "X" });
  match.begin(new NewtonGame(settings.rows), readSettings());
});

onPress(part("newton-undo"), () => match.undo());
onPress(part("newton-redo"), () => match.redo());
onPress(part("newton-hint"), () => match.hint());
onPress(part("newton-new"), newGame);
onPress(part("newton-share"), share);
onPress(part("newton-save"), () => {
  saveFile("newton.txt", toRecord(match.game, match.settings));
});
onPress(part("newton-resume"), () => {
  // This button is about to be hidden.
  part("newton-undo").focus();
  match.resume();
});
