// What the page says about a game of Newton.

import { counted } from "../shared/dom.js";

/** @import { NewtonGame } from "../wasm/games.js" */
/** @import { Opinion } from "../shared/jobs.js" */

/** The engine's estimate for a forced result whose length it does not know yet. */
const DECIDED = 30_000;

/** @param {string} move */
export const moveWords = (move) =>
  move.startsWith("r") ? `rotate column ${move.slice(1)}` : `drop in column ${move}`;

/** @param {Opinion} opinion */
export function opinionLabel({ score }) {
  const points = Number(score);
  if (Math.abs(points) >= DECIDED) return points > 0 ? "win" : "loss";
  return points > 0 ? `+${score}` : score.replace("-", "−");
}

/** @param {Opinion} opinion */
export function opinionWords(opinion) {
  const { winsIn, losesIn } = opinion;
  if (winsIn) return `wins in ${counted(winsIn, "move")}`;
  return losesIn ? `loses in ${counted(losesIn, "move")}` : `rated ${opinionLabel(opinion)}`;
}

/** @param {Opinion} best */
export function hintWords({ move, winsIn, losesIn }) {
  const advice = `Hint: ${moveWords(move)}.`;
  if (winsIn === 1) return `${advice} It wins at once.`;
  if (winsIn) return `${advice} It wins in ${winsIn} moves, counting both sides’.`;
  return losesIn ? `${advice} It holds out longest against best play.` : advice;
}

/**
 * @param {NewtonGame} game
 * @param {string} computer Its side, or nothing when two people play.
 * @param {boolean} thinking
 */
export function headline({ turn, winningLine }, computer, thinking) {
  const winner = winningLine?.owner;
  if (winner && !computer) return `${winner} wins`;
  if (winner) return winner === computer ? "The computer wins" : "You win";
  if (turn === computer) return thinking ? "The computer is thinking" : "The computer’s move";
  return computer ? "Your move" : `${turn} to move`;
}

/**
 * The last move, or how the game was decided.
 * @param {NewtonGame} game
 */
export function story(game) {
  const { played, winningLine, tieBreak } = game;
  const [move, mover] = [game.moves[played - 1], game.mover(played - 1)];
  if (tieBreak) return `Both sides completed a line. ${tieBreak}.`;
  if (winningLine) {
    const { owner, name } = winningLine;
    if (!move || mover === owner) return `${owner} has five in a line, in ${name}.`;
    return `${mover}’s own move completed ${owner}’s line in ${name}. A line wins for its owner, whoever moved.`;
  }
  if (!move)
    return "Get five in a line. Press a column to drop a piece, or the arrow under it to rotate.";
  return `${mover} ${move.startsWith("r") ? "rotated" : "dropped a piece in"} column ${move.at(-1)}.`;
}
