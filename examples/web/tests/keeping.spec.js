// No press, link or second tab destroys a game.

import {
  board,
  bullsRecord,
  button,
  choose,
  detail,
  earlierGames,
  expect,
  guesses,
  headline,
  LOST,
  load,
  PHONE,
  playBadly,
  test,
  visit,
} from "./support.js";

/** @param {import("@playwright/test").Page} page */
async function secondTab(page, suffix = "") {
  const tab = await page.context().newPage();
  await visit(tab, suffix);
  return tab;
}

test("Newton comes back after New game, a setting or another line of play", async ({ page }) => {
  await visit(page, "#moves=3+2&computer=O");
  await button(page, "New game").dblclick();
  await expect(detail(page)).toContainText("Undo brings back your last game.");
  await page.reload();
  await button(page, "Undo").click();
  expect(await board(page)).toBe("/O/X//");

  await visit(page, LOST);
  await choose(page, "4");
  await page.getByLabel("Perfect player").check();
  await expect(headline(page)).toHaveText("The computer wins");
  await choose(page, "Two people");
  await page.keyboard.type("u5");
  const earlier = await earlierGames(page);
  await expect(earlier).toHaveText([/^The computer wins, 10 moves/, /^Unfinished, 2 moves/]);
  await earlier.first().click();
  await button(page, "Redo").click();
  await expect(headline(page)).toHaveText("The computer wins");
});

test("Bulls and Cows comes back after a reload, Give up or New game", async ({ page }) => {
  await visit(page, "?seed=7");
  await choose(page, "Bulls and Cows");
  await page.keyboard.type("0000\n2 4");
  await page.reload();
  await expect(page.locator("#draft")).toHaveText("24");
  await button(page, "New game").click();
  await expect(guesses(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.locator("#draft")).toHaveText("24");
  await button(page, "Give up").click();
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Guess 2");

  await choose(page, "Computer");
  await expect(headline(page)).toContainText("is it this?");
  await page.keyboard.type("12\n");
  await button(page, "New game").click();
  await expect(guesses(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(guesses(page)).toHaveText([/1 bull, 2 cows/]);
});

test("a link in a second tab leaves the first tab's game", async ({ page }) => {
  await visit(page, "#moves=3+2&computer=O");
  const other = await secondTab(page, "#moves=5+5");
  await expect(detail(other)).toContainText("Your last game is under Earlier games.");
  await choose(other, "Bulls and Cows");
  await page.reload();
  await expect(headline(page)).toHaveText("Your move");
  expect(await board(page)).toBe("/O/X//");
  await other.reload();
  await expect.poll(() => board(other)).toBe("////XO");
});

test("two tabs play one game by turns", async ({ page }) => {
  await visit(page);
  const other = await secondTab(page);
  await playBadly(page, 1);
  await expect(button(other, /^Move/)).toHaveCount(2);
  await playBadly(other, 1);
  await expect(button(page, /^Move/)).toHaveCount(4);

  for (const tab of [page, other]) await choose(tab, "Bulls and Cows");
  for (const [turn, tab] of [page, other, page].entries()) {
    await expect(guesses(tab)).toHaveCount(turn);
    await tab.keyboard.type(`${turn}`.repeat(4));
    await tab.keyboard.press("Enter");
  }
  await other.reload();
  await expect(guesses(other)).toHaveText([/^10000/, /^21111/, /^32222/]);
});

test("a tab that slept through another's moves overwrites none", async ({ page }) => {
  await page.addInitScript(() => addEventListener("storage", (e) => e.stopImmediatePropagation()));
  await visit(page, "#moves=3+2");
  const other = await secondTab(page);
  await other.keyboard.type("111");
  await page.waitForFunction(() => JSON.stringify({ ...localStorage }).includes("3 2 1 1 1"));
  await page.keyboard.type("5");
  await expect(await earlierGames(page)).toHaveText([/^Unfinished, 5 moves/]);
});

test("the last fifty earlier games are kept", async ({ page }) => {
  await visit(page, "#moves=1+1+1");
  await button(page, "New game").evaluate((/** @type {HTMLElement} */ control) => {
    for (let game = 0; game < 51; game++) {
      control.click();
      document.querySelector("button.drop")?.dispatchEvent(new MouseEvent("click"));
    }
  });
  await expect(await earlierGames(page)).toHaveText(Array(50).fill(/^Unfinished, 1 move/));
});

/** @type {Record<string, () => void>} */
const SPOILERS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  refused: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
};
for (const [name, spoil] of Object.entries(SPOILERS)) {
  test(`when storage is ${name}, the page says so and the tab keeps its games`, async ({
    page,
  }) => {
    await visit(page, "#moves=3+2");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.evaluate(spoil);
    await page.addInitScript(spoil);
    await page.keyboard.type("1");
    await choose(page, "Bulls and Cows");
    await page.keyboard.type("0000\n");
    await choose(page, "Newton");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("storage is full or turned off");
    await expect.poll(() => board(page)).toBe("X/O/X//");
    await choose(page, "Bulls and Cows");
    await expect(guesses(page)).toHaveCount(1);
  });
}

test.describe("a phone", () => {
  test.use(PHONE);

  test("a double tap on the winning guess presses nothing else", async ({ page }) => {
    await visit(page);
    await load(page, bullsRecord(10, "3 6 7 5", ...Array(6).fill("0 1 2 3")));
    await expect(guesses(page)).toHaveCount(6);
    await page.keyboard.type("3675");
    await page.evaluate(() => scrollTo(0, 0));
    const box = await button(page, "Guess").boundingBox();
    const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
    for (const share of [0.5, 0.5, 0.05, 0.95]) {
      await page.touchscreen.tap(x + width / 2, y + share * height);
      await expect(headline(page)).toHaveText("Found in 7 guesses");
    }
    await button(page, "Play again").tap();
    await button(page, "Undo").tap();
    await expect(headline(page)).toHaveText("Found in 7 guesses");
  });
});

test("a double click does not reach what its first half uncovers", async ({ page }) => {
  await visit(page, "#moves=3+2");
  await visit(page, "#moves=9");
  await button(page, "Close").click();
  const { x = 0, y = 0 } = (await button(page, "New game").boundingBox()) ?? {};
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await board(page)).toBe("/O/X//");
});
