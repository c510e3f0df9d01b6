// What a worker can be asked. Answers are plain data, since Rust's objects cannot leave the worker.

import * as games from "../wasm/games.js";

/** @typedef {{guess: number[], bulls: number, cows: number}} Row */
/** @typedef {{rules: string, rows: Row[]}} Sheet */
/** @typedef {ReturnType<typeof opinions>[number]} Opinion */

/** @type {{seed: bigint, player: games.Opponent} | undefined} */
let engine;
/** @type {import("../wasm/perfect.js").PerfectPlayer | undefined} */
let perfectPlayer;

/**
 * The computer's move. A new seed starts a new engine, which remembers nothing of the game so far.
 * @param {{record: string, position: string, strength: number, perfect: boolean, seed: bigint}} turn
 */
export async function move({ record, position, strength, perfect, seed }) {
  if (engine?.seed !== seed) {
    engine?.player.free();
    engine = { seed, player: new games.Opponent(strength, seed) };
  }
  if (perfect) {
    const book = await import("../wasm/perfect.js");
    await book.default();
    perfectPlayer ??= new book.PerfectPlayer(seed);
    const proved = perfectPlayer.choose(record);
    if (proved) return { move: proved, proved: true };
  }
  return { move: engine.player.choose(position), proved: false };
}

/** @param {string} position */
export function opinions(position) {
  return games
    .opinions(position)
    .map(({ move, score, winsIn, losesIn }) => ({ move, score, winsIn, losesIn }));
}

/** @param {Sheet} sheet */
export function advise({ rules, rows }) {
  const breaker = new games.Breaker(rules);
  for (const { guess, bulls, cows } of rows) breaker.record(Uint8Array.from(guess), bulls, cows);
  const { guess, remaining, conflict, complaint } = breaker.advise();
  return { guess: [...guess], remaining, conflict: [...conflict], complaint };
}

/**
 * Each guess beside the hint. It has no figures while too many secrets are possible.
 * @param {Sheet} sheet
 */
export function review({ rules, rows }) {
  const breaker = new games.Breaker(rules);
  return rows.map(({ guess, bulls, cows }) => {
    const found = breaker.compare(Uint8Array.from(guess));
    breaker.record(Uint8Array.from(guess), bulls, cows);
    if (!found) return { guess };
    const { leaves, best, bestLeaves } = found;
    return { guess, figures: { leaves, best: [...best], bestLeaves } };
  });
}
