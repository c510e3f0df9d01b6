// The library gives the same results in WebAssembly as in native code.

import {
  button,
  choose,
  detail,
  expect,
  gamesModule,
  playBadly,
  runConsole,
  test,
  visit,
} from "./support.js";

const EMPTY = `${Array(8).fill(".....").join("/")} X`;
const SEEDS = ["1", "7", "18446744073709551615"];

test("a seed gives the console's secret", async ({ page }) => {
  for (const seed of SEEDS) {
    const printed = runConsole("bulls", ["--seed", seed, "--show-solution"], "0\n");
    await visit(page, `?seed=${seed}`);
    await choose(page, "Bulls and Cows");
    await button(page, "Give up").click();
    await expect(detail(page)).toHaveText(
      `The secret was ${printed.match(/solution: (.*)/)?.[1]}.`,
    );
    await page.evaluate(() => localStorage.clear());
  }
});

test("a seed gives the console's move at each depth", async ({ page }) => {
  await visit(page);
  const games = await gamesModule(page);
  const moves = new Set();
  for (const seed of SEEDS) {
    for (const depth of [1, 2, 5, 8]) {
      const flags = ["--computer-first", "--seed", seed, "--depth", `${depth}`];
      const native = runConsole("newton_vs_ai", flags).match(/X plays (\w+)/)?.[1];
      const found = await games.evaluate(
        (games, { position, depth, seed }) => games.searchToDepth(position, depth, BigInt(seed)),
        { position: EMPTY, depth, seed },
      );
      expect(found?.split(",")[0], `seed ${seed}, depth ${depth}`).toBe(native);
      moves.add(native);
    }
  }
  expect(moves.size).toBeGreaterThan(1);
});

test("a seed gives the console's game at a strength", async ({ page }) => {
  const printed = runConsole("newton_vs_ai", ["--seed", "7", "--strength", "5"], "1\n1\n1\n1\n");
  const native = [...printed.matchAll(/O plays (\w+)/g)].map(
    ([, move]) => new RegExp(`\\d${move}$`),
  );
  expect(native).toHaveLength(4);
  await visit(page, "?seed=7");
  await playBadly(page, 4);
  await expect(button(page, /^Move \d+, O/)).toHaveText(native);
});

test("a time limit ends a search, with the browser's clock and without", async ({ page }) => {
  await visit(page);
  const games = await gamesModule(page);
  const [unclocked, clocked] = await games.evaluate((games, position) => {
    const nodes = (/** @type {boolean} */ withClock) =>
      Number(games.searchForTime(position, 20, withClock)?.split(",")[2]);
    const unclocked = nodes(false);
    // A clock that gains a millisecond at each reading ends the search after twenty of them.
    let now = 0;
    performance.now = () => now++;
    return [unclocked, { nodes: nodes(true), readings: now }];
  }, EMPTY);
  // Without a clock, a node counts as a microsecond.
  expect(unclocked).toBeGreaterThanOrEqual(20_000);
  expect(unclocked).toBeLessThan(21_000);
  expect(clocked).toEqual({ nodes: expect.any(Number), readings: expect.closeTo(21, -1) });
});
