// Draws the board, and reports the moves that the player presses.

import { enable, make, onPress, part, svg } from "../shared/dom.js";
import { animate } from "./motion.js";
import { opinionLabel, opinionWords } from "./words.js";

/** @import { Cell, Line, NewtonGame } from "../wasm/games.js" */
/** @import { Opinion } from "../shared/jobs.js" */

const board = part("board");
const lines = svg("svg", { class: "lines", "aria-hidden": "true" });
const lanes = [1, 2, 3, 4, 5].map((column) => {
  const stack = make("span", "stack");
  const head = make("span", "lane-head", make("span", "opinion"));
  head.append(make("span", "lane-number", `${column}`));
  const arrow = svg("path", { d: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3v5.5h-5.5" });
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, arrow);
  const drop = make("button", "drop", head, stack);
  const rotate = make("button", "rotate", icon, make("span", "opinion"));
  drop.value = `${column}`;
  rotate.value = `r${column}`;
  board.append(make("div", "lane", drop, rotate));
  return { column, stack, drop, rotate };
});
board.append(lines);

/** @param {string | undefined} side */
export function piece(side) {
  const element = make("span", "piece");
  if (side) element.dataset.side = side;
  return element;
}

/** @param {(move: string, event: MouseEvent) => void} play */
export function onMove(play) {
  for (const button of lanes.flatMap(({ drop, rotate }) => [drop, rotate])) {
    onPress(button, (event) => play(button.value, event));
  }
}

/**
 * Draws the pieces, and sets going the moves that were just played or taken back.
 * @param {NewtonGame} game
 * @param {string[]} moves
 * @param {boolean} backwards
 */
export function showPieces(game, moves, backwards) {
  const { rows, columns, lastCell, winningLine, losingLine } = game;
  const inLine = [...(winningLine?.cells ?? []), ...(losingLine?.cells ?? [])];
  board.style.setProperty("--rows", `${rows}`);
  for (const { column, stack, drop, rotate } of lanes) {
    const sides = columns[column - 1] ?? "";
    if (stack.children.length !== rows) {
      stack.replaceChildren(...Array.from({ length: rows }, () => make("span", "slot", piece(""))));
    }
    const pieces = [...stack.querySelectorAll("span > span.piece")];
    pieces.forEach((element, index) => {
      /** @param {Cell | undefined} cell */
      const isHere = (cell) => cell?.column === column && cell.row === index + 1;
      const side = sides[index];
      if (side) element.setAttribute("data-side", side);
      else element.removeAttribute("data-side");
      element.classList.toggle("last", isHere(lastCell));
      element.classList.toggle("faded", inLine.length > 0 && !inLine.some(isHere));
    });
    const move = moves.findLast((move) => move === drop.value || move === rotate.value);
    if (move) animate(pieces.slice(0, sides.length), rows, move === rotate.value, backwards);
  }
  lines.setAttribute("viewBox", `0 0 5 ${rows}`);
  lines.replaceChildren(...loop(losingLine, "losing", rows), ...loop(winningLine, "winning", rows));
  showAsTable(columns, rows);
}

/**
 * Offers the moves that the player can make, with the engine's opinion of each if there is one.
 * @param {NewtonGame} game
 * @param {{open: boolean, opinions: Opinion[], hint: string | undefined}} offer
 */
export function showMoves({ columns, legalMoves }, { open, opinions, hint }) {
  for (const { column, drop, rotate } of lanes) {
    const sides = [...(columns[column - 1] ?? "")].join(" ");
    for (const button of [drop, rotate]) {
      const opinion = opinions.find(({ move }) => move === button.value);
      const name = `${button === drop ? "Drop in" : "Rotate"} column ${column}`;
      const contents = sides ? `from the bottom ${sides}` : "empty";
      button.ariaLabel = [name, contents, opinion && opinionWords(opinion)]
        .filter(Boolean)
        .join(", ");
      // Among ratings, the number of a full column would read as one.
      const unrated = opinions.length > 0 ? "full" : "";
      button.querySelector(".opinion")?.replaceChildren(opinion ? opinionLabel(opinion) : unrated);
      button.classList.toggle(
        "best",
        opinion !== undefined && opinion.score === opinions[0]?.score,
      );
      button.classList.toggle("hinted", button.value === hint);
      enable(button, open && legalMoves.includes(button.value));
    }
  }
}

/**
 * Shows that the next number typed will rotate.
 * @param {boolean} armed
 */
export function showArmed(armed) {
  board.classList.toggle("armed", armed);
}

/**
 * An outline round the pieces of a line, if there is one.
 * @param {Line | undefined} line
 * @param {string} kind
 * @param {number} rows
 */
function loop(line, kind, rows) {
  const [first, last] = [line?.cells[0], line?.cells.at(-1)];
  if (!first || !last) return [];
  const [across, down] = [last.column - first.column, first.row - last.row];
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const transform = `translate(${first.column - 0.5} ${rows - first.row + 0.5}) rotate(${degrees})`;
  const width = Math.hypot(across, down) + 0.97;
  const shape = { x: -0.485, y: -0.485, width, height: 0.97, rx: 0.485 };
  return [svg("rect", { class: kind, transform, ...shape })];
}

/**
 * The same position for a screen reader, which can then walk along rows and diagonals.
 * @param {string[]} columns
 * @param {number} rows
 */
function showAsTable(columns, rows) {
  const headings = lanes.map(({ column }) => make("th", "", `Column ${column}`));
  const body = Array.from({ length: rows }, (_, index) => {
    const cells = columns.map((sides) => make("td", "", sides[index] ?? "empty"));
    return make("tr", "", make("th", "", `Row ${index + 1}`), ...cells);
  });
  const head = make("tr", "", make("td"), ...headings);
  part("board-text").replaceChildren(make("caption", "", "The position"), head, ...body.reverse());
}
