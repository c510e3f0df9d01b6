// A game of Newton as the storage holds it.

import { counted } from "../shared/dom.js";
import { NewtonGame } from "../wasm/games.js";
import { headline } from "./words.js";

/** @import { Standing } from "./match.js" */
/** @typedef {Omit<Standing, "game"> & {start: string, moves: string, played: number}} Kept */

/**
 * @param {Standing} standing
 * @returns {Kept}
 */
export function toKept({ game: { start, moves, played }, settings, waits, endedWith }) {
  return { start, moves: moves.join(" "), played, settings, waits, endedWith };
}

/** @param {Kept} kept */
export function gameIn({ start, moves, played }) {
  const game = NewtonGame.fromMoves(start, moves);
  game.goTo(played);
  return game;
}

/**
 * Whether there is nothing to lose: an empty board, or only the computer's opening.
 * @param {NewtonGame} game
 * @param {string} computer
 */
export const isBlank = ({ start, moves }, computer) =>
  start.startsWith("rows") && moves.length <= (computer === "X" ? 1 : 0);

/** @param {Kept} kept */
export function summary({ start, moves, settings, endedWith }) {
  const [game, { computer }] = [NewtonGame.fromMoves(start, moves), endedWith ?? settings];
  if (isBlank(game, computer)) return "";
  const result = game.turn ? "Unfinished" : headline(game, computer, false);
  return `${result}, ${counted(game.played, "move")}`;
}
