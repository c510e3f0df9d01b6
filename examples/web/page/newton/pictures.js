// The pictures beside Newton's rules, each a position that the library has played.

import { make, part } from "../shared/dom.js";
import { NewtonGame } from "../wasm/games.js";
import { piece } from "./board.js";

export function drawPictures() {
  part("drop-picture").append(diagram("1 2", 3), "→", diagram("1 2 2", 3, true));
  part("rotate-picture").append(diagram("2 2 1 2", 3), "→", diagram("2 2 1 2 r2", 3, true));
  part("line-picture").append(diagram("1 1 2 2 3 2 4 4 5", 5));
}

/**
 * @param {string} moves
 * @param {number} width The number of columns to show.
 * @param {boolean} marked Whether to mark the last move.
 */
function diagram(moves, width, marked = false) {
  const { columns, lastCell, winningLine } = NewtonGame.fromMoves("rows 3", moves);
  const stacks = columns.slice(0, width).map((sides, column) => {
    const slots = [0, 1, 2].map((row) => {
      const drawn = piece(sides[row]);
      const isLast = lastCell?.column === column + 1 && lastCell.row === row + 1;
      drawn.classList.toggle("last", marked && isLast);
      drawn.classList.toggle("faded", winningLine !== undefined && row > 0);
      return make("span", "slot", drawn);
    });
    return make("span", "stack", ...slots);
  });
  return make("span", "diagram", ...stacks);
}
