// A game as a link: `#start=rows+8&moves=3+2+r2&computer=O&strength=4`. No host sees that part.

import { MAX_BYTES } from "../shared/files.js";
import { Computer, NewtonGame } from "../wasm/games.js";
import { settingsFor, skillOf } from "./players.js";

const FIELDS = ["start", "moves", "computer", "strength"];

/**
 * @param {NewtonGame} game
 * @param {import("./settings.js").Players} players
 */
export function toLink({ start, moves, played }, players) {
  const fields = new URLSearchParams({ start, moves: moves.slice(0, played).join(" ") });
  if (players.computer) {
    fields.set("computer", players.computer);
    fields.set("strength", skillOf(players));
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
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name) && fields[name]);
  if (unknown) throw new Error(`"${unknown.slice(0, 40)}" is not one of ${FIELDS.join(", ")}`);
  const game = NewtonGame.fromMoves(fields.start ?? "rows 8", fields.moves ?? "");
  const { computer, strength } = fields;
  return {
    game,
    players: settingsFor(computer ? new Computer(computer, strength || undefined) : undefined),
  };
}
