// The computer's side and strength, as record files and links carry them.

import { Computer } from "../wasm/games.js";

/** @import { Players, Settings } from "./settings.js" */

/**
 * Without a computer two people play, and without a strength that setting stays.
 * @param {Computer | undefined} computer
 * @returns {Partial<Settings>}
 */
export function settingsFor(computer) {
  if (!computer) return { computer: "" };
  const { side, perfect, strength } = computer;
  return { computer: side, perfect, ...(strength && { strength }) };
}

/** @param {Players} players */
export const skillOf = ({ strength, perfect }) => (perfect ? "perfect" : `${strength}`);

/**
 * @param {import("../wasm/games.js").NewtonGame} game
 * @param {Players} players
 */
export function toRecord(game, players) {
  if (!players.computer) return game.toRecord();
  const { comment } = new Computer(players.computer, skillOf(players));
  // The first line stays first, because it says what kind of file this is.
  return game.toRecord().replace("\n", `\n# ${comment}\n`);
}
