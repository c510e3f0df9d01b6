// Newton: joins the buttons, keys, settings, files and links to the match.

import { find, onPress, part } from "../shared/dom.js";
import { saveFile } from "../shared/files.js";
import { onKey } from "../shared/input.js";
import { announce } from "../shared/notice.js";
import { Shelf } from "../shared/shelf.js";
import { Computer, NewtonGame } from "../wasm/games.js";
import { onMove, showArmed } from "./board.js";
import { gameIn, isBlank, summary } from "./kept.js";
import { fromLink, toLink } from "./link.js";
import { Match } from "./match.js";
import { drawPictures } from "./pictures.js";
import { settingsFor, toRecord } from "./players.js";
import { DEFAULTS, form, readSettings, SOLVED_ROWS, writeSettings } from "./settings.js";

/** @import { Settings } from "./settings.js" */

const linkBox = find("newton-link", HTMLInputElement);
/** @type {Shelf<import("./kept.js").Kept>} */
const shelf = new Shelf({
  list: part("newton-earlier"),
  summary,
  show(kept, isFollowing) {
    const game = gameIn(kept);
    writeSettings(kept.settings);
    // The tab that is being followed makes the computer's move.
    match.begin({ ...kept, game, settings: readSettings() }, { mayThink: !isFollowing });
  },
  showNew: () => beginOn(readSettings().rows),
});
/** @type {Match} */
let match;
/** Whether `r` was the last key, so that a number rotates. */
let armed = false;

export function startNewton() {
  writeSettings(DEFAULTS);
  match = new Match(shelf, changed);
  shelf.open("newton");
  drawPictures();
}

/**
 * Reads a record, or throws the cause. Nothing changes until the result is called.
 * @param {string} text
 */
export function readNewtonRecord(text) {
  const [game, players] = [NewtonGame.fromRecord(text), settingsFor(Computer.savedIn(text))];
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
 * The computer waits, so that the position is seen as it was sent.
 * @param {NewtonGame} game
 * @param {Partial<Settings>} players
 */
function adopt(game, players) {
  const remark = shelf.setAside() ? "Your last game is under Earlier games." : "";
  writeSettings({ ...players, rows: game.rows });
  match.begin({ game, settings: readSettings(), waits: true }, { remark });
}

/** @param {number} rows */
function beginOn(rows) {
  match.begin({ game: new NewtonGame(rows), settings: readSettings() });
}

/** No setting ends a game, changes its result or makes a move in it. */
function changeSettings() {
  const [{ game, settings: old, waits, endedWith }, settings] = [match, readSettings()];
  if (settings.opinions !== old.opinions) return match.showOpinions(settings.opinions);
  const isUnplayed = isBlank(game, old.computer);
  // The proof is of a win for X, so that is the side on which to meet the perfect player.
  const meetsPerfect = settings.perfect && !old.perfect && settings.rows > SOLVED_ROWS;
  if (meetsPerfect && (isUnplayed || !game.turn)) writeSettings({ computer: "X" });
  const swapsSides = settings.computer !== old.computer;
  if (isUnplayed && (swapsSides || meetsPerfect || settings.rows !== old.rows)) {
    beginOn(settings.rows);
  } else {
    match.begin({ game, settings: readSettings(), waits: waits || swapsSides, endedWith });
  }
}

function changed() {
  const { game, settings } = match;
  const waiting = settings.rows !== game.rows;
  part("rows-note").textContent = waiting ? `A new game will have ${settings.rows} rows.` : "";
  linkBox.hidden = true;
  part("link-note").textContent = "";
}

/** @param {boolean} on */
function arm(on) {
  armed = on;
  showArmed(on);
}

async function share() {
  linkBox.value = toLink(match.game, match.players);
  linkBox.hidden = false;
  try {
    await navigator.clipboard.writeText(linkBox.value);
    part("link-note").textContent = "✓ The link is copied.";
  } catch {
    // The clipboard needs https and the browser's leave.
    part("link-note").textContent = "Copy the link from this box.";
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
    announce(part("newton"), armed ? "Rotate which column?" : "Not rotating.");
    return true;
  } else if (key === "h") match.hint();
  else if (key === "u") match.undo();
  else if (key === "y") match.redo();
  arm(false);
  return /^[1-5huy]$/.test(key);
});
document.addEventListener("click", () => arm(false));

form.addEventListener("change", changeSettings);
onPress(part("newton-undo"), () => match.undo());
onPress(part("newton-redo"), () => match.redo());
onPress(part("newton-hint"), () => match.hint());
onPress(part("newton-new"), () => {
  shelf.setAside();
  beginOn(match.settings.rows);
});
onPress(part("newton-share"), share);
onPress(part("newton-save"), () => saveFile("newton.txt", toRecord(match.game, match.players)));
onPress(part("newton-resume"), () => {
  // This button is about to be hidden.
  part("newton-undo").focus();
  match.resume();
});
