import { readFileSync } from "node:fs";
import {
  board,
  button,
  choose,
  detail,
  drop,
  expect,
  gamesModule,
  headline,
  LOST,
  playBadly,
  save,
  test,
  visit,
  watchDownloads,
} from "./support.js";

test("a whole game, then undo and redo after the loss", async ({ page }) => {
  await visit(page, "?seed=1");
  await page.getByRole("slider").fill("7");
  await playBadly(page);
  await expect(headline(page)).toHaveText("The computer wins");
  await expect(page.locator(".lines .winning")).toHaveCount(1);
  const end = await board(page);

  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Your move");
  await expect(page.locator(".lines .winning")).toHaveCount(0);
  await expect(page.locator("#moves .undone")).toHaveCount(2);
  await button(page, "Redo").click();
  expect(await board(page)).toBe(end);
});

test("the computer opens as X, and a new height waits for a game under way", async ({ page }) => {
  await visit(page);
  await choose(page, "O");
  await choose(page, "4");
  await playBadly(page, 1);
  await expect(page.locator("#board .slot")).toHaveCount(20);
  await expect(button(page, /^Move 1, X/)).toBeVisible();
  await choose(page, "6");
  await expect(page.getByText("A new game will have 6 rows.")).toBeVisible();
  await expect(page.locator("#board .slot")).toHaveCount(20);
  await button(page, "New game").click();
  await expect(page.locator("#board .slot")).toHaveCount(30);
});

test("two people play by keyboard, and a loss by one's own move is explained", async ({ page }) => {
  await visit(page);
  await choose(page, "Two people");
  await page.keyboard.type("531131234r3");
  await expect(headline(page)).toHaveText("X wins");
  await expect(page.locator("#announcer")).toContainText(
    "O’s own move completed X’s line in row 1",
  );

  await button(page, /^Move 10/).focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  expect(await board(page)).toBe("//O//X");
  await expect(button(page, /^Move 2,/)).toBeFocused();
  await expect(page.locator(".lane:nth-child(3) .last")).toHaveCount(1);
});

test("a loss by the order of the scan is explained", async ({ page }) => {
  await visit(page, "#moves=5+5+3+4+2+3+1+1+4+2+r4");
  await expect(detail(page)).toContainText("O's (row 2) comes before X's (row 1), because rows");
  await expect(page.locator(".lines > *")).toHaveCount(2);
});

test("stepping back to the computer's turn waits for Play on", async ({ page }) => {
  await visit(page, "#moves=1+2+3+4&computer=O");
  await button(page, /^Move 1,/).click();
  await expect(headline(page)).toHaveText("The computer’s move");
  await button(page, "Play on").click();
  await expect(headline(page)).toHaveText("Your move");
  await expect(button(page, /^Move/)).toHaveCount(2);
});

test("a hint, and an opinion of every move", async ({ page }) => {
  await visit(page, "#moves=1+3+1+4+1+4+1+2");
  await button(page, "Hint").click();
  await expect(detail(page)).toHaveText("Hint: drop in column 1. It wins at once.");
  await expect(page.locator(".opinion:visible")).toHaveCount(0);
  await page.getByLabel("Rate every move").check();
  await expect(page.locator(".opinion:visible")).toHaveCount(10);
  await expect(drop(page, 1)).toHaveAccessibleName(/X X X X, wins in 1 move$/);
});

test("a rotation carries the bottom piece to the top, unless motion is reduced", async ({
  page,
}) => {
  await visit(page, "#moves=1+1+1+1");
  /** Rotates, and tells how many cells below its place the top piece is as the motion goes on. */
  const rotate = () =>
    button(page, /^Rotate column 1/).evaluate((/** @type {HTMLElement} */ control) => {
      control.click();
      const piece = /** @type {HTMLElement} */ (document.querySelector("#board .last"));
      const slot = /** @type {HTMLElement} */ (piece.parentElement).getBoundingClientRect();
      return piece.getAnimations().flatMap((motion) =>
        [0, 0.5, 0.99].map((share) => {
          motion.currentTime = share * Number(motion.effect?.getTiming().duration);
          const { y, height } = piece.getBoundingClientRect();
          return Math.abs(Math.round((2 * (y + height / 2 - slot.y)) / slot.height - 1) / 2);
        }),
      );
    });
  expect(await rotate()).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await rotate()).toEqual([3, 1.5, 0]);
});

test("rapid clicks never move for the other side", async ({ page }) => {
  await visit(page);
  await drop(page, 1).evaluate((/** @type {HTMLElement} */ control) => {
    for (let click = 0; click < 5; click++) control.click();
  });
  await expect(headline(page)).toHaveText("Your move");
  await expect(button(page, /^Move/)).toHaveCount(2);

  await choose(page, "Two people");
  await button(page, "New game").click();
  await drop(page, 2).dblclick();
  expect(await board(page)).toBe("/X///");
});

test("undo cancels a search, and its move never arrives", async ({ page }) => {
  await visit(page);
  await page.getByRole("slider").fill("10");
  await playBadly(page, 1);
  const before = await board(page);
  const ended = new Promise((resolve) => page.workers()[0]?.on("close", resolve));
  await drop(page, 5).evaluate((/** @type {HTMLElement} */ control) => {
    control.click();
    document.getElementById("newton-undo")?.click();
  });
  await ended;
  expect(await board(page)).toBe(before);
  await playBadly(page, 1);
  await expect(button(page, /^Move/)).toHaveCount(4);
});

test("the page goes on during a search that never ends, until a new game", async ({ page }) => {
  const endless = { contentType: "text/javascript", body: "onmessage = () => { for (;;); }" };
  await page.context().route("**/worker.js", (route) => route.fulfill(endless));
  await visit(page);
  const started = page.waitForEvent("worker");
  await drop(page, 3).click();
  const worker = await started;
  await expect(headline(page)).toHaveText("The computer is thinking");
  const ended = new Promise((resolve) => worker.on("close", resolve));
  await button(page, "New game").click();
  await ended;
  await expect(headline(page)).toHaveText("Your move");
  expect(await board(page)).toBe("////");
});

test("under 300 KB until the perfect player is chosen, which then wins", async ({ page }) => {
  const downloads = watchDownloads(page);
  await visit(page, "?seed=1");
  await choose(page, "5");
  await playBadly(page, 1);
  const { files, total } = await downloads();
  expect(files.filter(({ url }) => url.includes("perfect"))).toEqual([]);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThan(300_000);

  await button(page, "New game").click();
  await page.getByLabel("Perfect player").check();
  await playBadly(page, 4);
  await button(page, "Undo").click();
  await page.reload();
  for (
    let turn = 0;
    turn < 40 && (await headline(page).innerText()) !== "The computer wins";
    turn++
  ) {
    await playBadly(page, 1);
    await expect(detail(page)).not.toContainText("no proof");
  }
  await expect(headline(page)).toHaveText("The computer wins");
  expect((await downloads()).files.filter(({ url }) => url.includes("perfect"))).toHaveLength(2);
});

test("on four rows the perfect player takes O", async ({ page }) => {
  await visit(page);
  await choose(page, "4");
  await page.getByLabel("Perfect player").check();
  await playBadly(page, 2);
  await expect(detail(page)).toHaveText(/^O \D+ column \d\.$/);
});

test("a result stands when the sides change", async ({ page }) => {
  await visit(page, LOST);
  await choose(page, "O");
  await expect(headline(page)).toHaveText("The computer wins");
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Redo").click();
  await expect(headline(page)).toHaveText("The computer wins");
  expect(readFileSync(await save(page), "utf8")).toContain("--computer-second");
});

test("changing sides makes no move for the player", async ({ page }) => {
  await visit(page);
  await choose(page, "O");
  await expect(button(page, /^Move 1, X/)).toBeVisible();
  await choose(page, "X, first");
  expect(await board(page)).toBe("////");

  await visit(page, "#moves=1+2&computer=O");
  await playBadly(page, 1);
  await choose(page, "O");
  await expect(headline(page)).toHaveText("The computer’s move");
  await page.getByRole("slider").fill("2");
  await expect(headline(page)).toHaveText("The computer’s move");
  await choose(page, "X, first");
  await expect(headline(page)).toHaveText("Your move");
  await expect(button(page, /^Move/)).toHaveCount(4);
});

test("R and a number rotate, whatever happens between them", async ({ page }) => {
  await visit(page, "#moves=3+3");
  for (const key of ["r", "Shift+3", "r", "Shift+Digit3"]) await page.keyboard.press(key);
  await expect(button(page, /: rotate column 3$/)).toHaveCount(2);

  await choose(page, "X, first");
  await page.keyboard.type("1r");
  await expect(button(page, /^Move 6/)).toBeVisible();
  await page.keyboard.press("1");
  await expect(button(page, "Move 7, X: rotate column 1")).toBeVisible();
});

test("off its book, the perfect player makes no long search", async ({ page }) => {
  // X wins here, but the proof takes longer than a move at strength 10.
  await visit(page, "#moves=4+r2+1+2+3+r2+r2+3+3+4&computer=X&strength=perfect");
  await button(page, "Play on").click();
  await expect(detail(page)).toContainText("no proof for this side yet");
});

test("the same six moves get other replies from other seeds", async ({ page }) => {
  await visit(page);
  const games = await gamesModule(page);
  for (const strength of [7, 8, 9]) {
    const replies = await games.evaluate(({ NewtonGame, Opponent }, strength) => {
      const play = (/** @type {bigint} */ seed) => {
        const [game, opponent] = [new NewtonGame(8), new Opponent(strength, seed)];
        for (const move of ["3", "2", "4", "1", "5", "3"]) {
          if (game.turn) game.play(move);
          if (game.turn) game.play(opponent.choose(game.position) ?? "");
        }
        return game.moves.join(" ");
      };
      return [1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n].map(play);
    }, strength);
    expect(new Set(replies).size, `strength ${strength}`).toBeGreaterThanOrEqual(4);
  }
});
