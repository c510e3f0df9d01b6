// Prints the figures in docs/web.md.

import { execFileSync } from "node:child_process";
import {
  button,
  expect,
  gamesModule,
  headline,
  playBadly,
  test,
  visit,
  watchDownloads,
} from "./support.js";

const OPENINGS = ["", "3", "1 2 3", "3 3 2 4 r3", "2 4 4 2 3 3", "5 1 4 r4 2 2 3"];
const [DEPTH, ROUNDS] = [14, 7];

test.describe.configure({ mode: "serial" });

/**
 * A clock of the processor time of the page's thread, which no other process can disturb.
 * @param {import("@playwright/test").Page} page
 */
async function threadClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
}

test("size", async ({ page }) => {
  const downloads = watchDownloads(page);
  await visit(page);
  await playBadly(page, 1);
  const first = await downloads();
  await button(page, "New game").click();
  await page.getByLabel("Perfect player").check();
  await expect(headline(page)).toHaveText("Your move");
  const wasm = first.files.find(({ url }) => url.endsWith(".wasm"))?.size;
  console.log(`${first.total} bytes after gzip for the page, ${wasm} of them WebAssembly`);
  console.log(`${(await downloads()).total - first.total} more for the perfect player`);
});

test("speed", async ({ page, browser }) => {
  await visit(page);
  const games = await gamesModule(page);
  const positions = await games.evaluate(
    ({ NewtonGame }, all) => all.map((moves) => NewtonGame.fromMoves("rows 8", moves).position),
    OPENINGS,
  );
  const browserTime = await threadClock(page);
  const command = ["run", "--quiet", "--release", "--package", "native", `${DEPTH}`, "1"];
  const shares = [];
  for (let round = 0; round < ROUNDS; round++) {
    const printed = execFileSync("cargo", [...command, ...positions], { encoding: "utf8" });
    const lines = printed.trim().split("\n");
    const nativeTime = Number(lines.pop());
    const start = await browserTime();
    const found = await games.evaluate(
      ({ searchToDepth }, { positions, depth }) =>
        positions.map((position) => searchToDepth(position, depth, 1n)),
      { positions, depth: DEPTH },
    );
    const time = (await browserTime()) - start;
    expect(found).toEqual(lines);
    console.log(`native ${nativeTime.toFixed(0)} ms, browser ${time.toFixed(0)} ms`);
    shares.push(Math.round((100 * nativeTime) / time));
  }
  shares.sort((a, b) => a - b);
  const [least, median, most] = [shares[0], shares[ROUNDS >> 1], shares.at(-1)];
  console.log(`Chromium ${browser.version()}: ${median}% of native speed (${least} to ${most})`);
});

test("the perfect player without a proof", async ({ page }) => {
  await visit(page);
  // The worker's job, run on the page's thread for the sake of its processor time.
  const jobs = await page.evaluateHandle(
    /** @returns {Promise<typeof import("../page/shared/jobs.js")>} */
    () => import(new URL("shared/jobs.js", location.href).href),
  );
  const games = await gamesModule(page);
  const browserTime = await threadClock(page);
  /** @type {(moves: string, perfect: boolean, seed: bigint) => Promise<number>} */
  const time = async (moves, perfect, seed) => {
    const start = await browserTime();
    const proved = await page.evaluate(
      async ({ jobs, games, moves, ...rest }) => {
        const game = games.NewtonGame.fromMoves("rows 8", moves);
        const turn = { record: game.toRecord(), position: game.position, strength: 10, ...rest };
        return (await jobs.move(turn)).proved;
      },
      { jobs, games, moves, perfect, seed },
    );
    expect(proved).toBe(false);
    return (await browserTime()) - start;
  };
  await time("1", true, 0n);
  let [seed, withPerfect, alone] = [1n, 0, 0];
  for (const moves of ["3 3 1", "3 3 3", "3 3 2 4 r3", "1 2 3", "5 1 4 r4 2 2 3", "2 4 4 2 3"]) {
    withPerfect += await time(moves, true, seed++);
    alone += await time(moves, false, seed++);
  }
  console.log(`${(withPerfect / alone).toFixed(1)} times as long as strength 10 (${alone | 0} ms)`);
});
