// A game as a link: `#start=rows+8&moves=3+2+r2&computer=O&strength=4`. No host sees that part.

import { MAX_BYTES } from "../shared/files.js";
import { NewtonGame } from "../wasm/games.js";
import { players } from "./players.js";

/**
 * @param {NewtonGame} game
 * @param {import("./settings.js").Settings} settings
 */
export function toLink({ start, moves, played }, { computer, strength, perfect }) {
  const fields = new URLSearchParams({ start, moves: moves.slice(0, played).join(" ") });
  if (computer) {
    fields.set("computer", computer);
    fields.set("strength", perfect ? "perfect" : `${strength}`);
  }
  return new URL(`${location.pathname}#${fields}`, location.href).href;
}

/**
 * The game in an address's fragment, if it has one. It throws the cause if that is not a game.
 * @param {string} fragment
 */
export function fromLink(fragment) {
  if (fragment.length > MAX_BYTES) throw new Error(`it is longer than ${MAX_BYTES / 1024} KiB`);
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (fields.start === undefined && fields.moves === undefined) return undefined;
  const game = NewtonGame.fromMoves(fields.start ?? "rows 8", fields.moves ?? "");
  return { game, players: players(fields.computer, fields.strength) };
}
