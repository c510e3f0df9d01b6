// The computer's side and strength, as record files and links carry them.
//
// A record keeps them in the comment that the console game writes, which holds its flags:
// `# newton_vs_ai 1: --computer-first --strength 7`. Without it, two people play.

import { checkSide, checkStrength } from "../wasm/games.js";
import { SOLVED_ROWS } from "./settings.js";

/** @import { Settings } from "./settings.js" */

const COMMENT = /^\s*#\s*newton_vs_ai\s+(\d+)\s*:(.*)$/im;
/** The strengths that search about as many positions as the console's named levels. */
const LEVELS = new Map(Object.entries({ easy: "3", normal: "6", hard: "10", perfect: "perfect" }));

/**
 * Throws the cause if either text is wrong.
 * @param {string | undefined} side
 * @param {string | undefined} strength A number or `perfect`. Without it the setting stays.
 * @returns {Partial<Settings>}
 */
export function players(side, strength) {
  const computer = side ? checkSide(side) : "";
  if (!computer) return { computer };
  if (strength === "perfect") return { computer, perfect: true };
  return { computer, perfect: false, ...(strength && { strength: checkStrength(strength) }) };
}

/** @param {string} record */
export function playersIn(record) {
  const [, version, flags] = record.toLowerCase().match(COMMENT) ?? [];
  if (flags === undefined) return players(undefined, undefined);
  if (version !== "1") throw new Error("its `# newton_vs_ai` line is from a later release");
  const [, flag, value = ""] = flags.match(/--(level|strength|depth|time)[\s=]+(\S+)/) ?? [];
  const side = flags.includes("--computer-first") ? "X" : "O";
  if (flag === "depth" || flag === "time") return players(side, undefined);
  return players(side, flag === "strength" ? value : (LEVELS.get(value || "normal") ?? value));
}

/**
 * @param {import("../wasm/games.js").NewtonGame} game
 * @param {Settings} settings
 */
export function toRecord(game, { computer, strength, perfect }) {
  const record = game.toRecord();
  if (!computer) return record;
  const side = computer === "X" ? "--computer-first" : "--computer-second";
  // The console would refuse a perfect O on a taller board, where the page plays at full strength.
  const isProved = perfect && (computer === "X" || game.rows <= SOLVED_ROWS);
  const skill = isProved ? "--level perfect" : `--strength ${perfect ? 10 : strength}`;
  return record.replace("\n", `\n# newton_vs_ai 1: ${side} ${skill}\n`);
}
