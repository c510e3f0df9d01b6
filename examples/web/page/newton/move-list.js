// The list of moves. It is one stop for the Tab key, and the arrow keys step through it.

import { make, onPress, part } from "../shared/dom.js";
import { piece } from "./board.js";
import { moveWords } from "./words.js";

/** @import { NewtonGame } from "../wasm/games.js" */

/** Only this many moves are listed on either side of the present one, to keep a long game quick. */
const REACH = 120;
const list = part("moves");

/**
 * @param {NewtonGame} game
 * @param {(played: number) => void} goTo
 */
export function showMoveList(game, goTo) {
  const { moves, played } = game;
  const hadFocus = list.contains(document.activeElement);
  const first = Math.max(0, played - REACH);
  const buttons = moves.slice(first, played + REACH).map((move, index) => {
    const [number, side] = [first + index + 1, game.mover(first + index)];
    const button = make("button", number > played ? "undone" : "");
    button.append(make("small", "", `${number}`), piece(side), move);
    button.ariaLabel = `Move ${number}, ${side}: ${moveWords(move)}`;
    return onPress(button, () => goTo(number));
  });
  const start = onPress(make("button", "", "Start"), () => goTo(0));
  const current = buttons[played - first - 1] ?? start;
  for (const button of [start, ...buttons]) button.tabIndex = button === current ? 0 : -1;
  current.setAttribute("aria-current", "step");
  list.replaceChildren(start, ...buttons);
  list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  if (hadFocus) current.focus({ preventScroll: true });

  /** @type {Record<string, number>} */
  const targets = { ArrowLeft: played - 1, ArrowRight: played + 1, Home: 0, End: moves.length };
  list.onkeydown = (event) => {
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target >= 0 && target <= moves.length) goTo(target);
  };
}
