// A file of the page that fails or stalls gives a plain message, and a way to try again.

import {
  board,
  button,
  choose,
  detail,
  drop,
  expect,
  headline,
  PHONE,
  test,
  visit,
} from "./support.js";

/** @import { Page, Route } from "@playwright/test" */

// The presses are clicks, since taps in such quick succession would count as a double tap.
test.use(PHONE);

const FAILED = /because a part of the page did not load or run\.$/;
const STALLED = /longer than (it|they) should/;

/**
 * Spoils the next request for a file. The result settles when that has been made.
 * @param {Page} page
 * @param {string} file
 * @param {(route: Route) => unknown} spoil
 */
async function spoilOnce(page, file, spoil = (route) => route.abort()) {
  const context = page.context();
  await context.route(`**/${file}`, spoil, { times: 1 });
  return { requested: context.waitForEvent("request", (request) => request.url().endsWith(file)) };
}

/**
 * @param {Page} page
 * @param {RegExp} message
 */
async function tryAgainAfter(page, message) {
  await expect(page.getByRole("alert")).toHaveText(message);
  await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("the page itself, which keeps the link that it was given", async ({ page }) => {
  await page.clock.install();
  await spoilOnce(page, "board.js");
  await page.goto("./#moves=3+2");
  await expect(page.getByRole("alert")).toContainText("The games did not load.");
  await spoilOnce(page, "games_bg.wasm", (route) => route.fulfill({ body: "<html>" }));
  await Promise.all([page.waitForEvent("load"), button(page, "Try again").click()]);
  await expect(page.getByRole("alert")).toContainText("The games did not load.");
  const { requested } = await spoilOnce(page, "games_bg.wasm", () => {});
  await button(page, "Try again").click();
  await requested;
  await page.clock.fastForward(10_000);
  await tryAgainAfter(page, STALLED);
  await expect.poll(() => board(page)).toBe("/O/X//");
});

test("Newton's opponent, its book and its advice", async ({ page }) => {
  await page.clock.install();
  await visit(page, "#moves=3+3&computer=O&strength=perfect");
  const { requested } = await spoilOnce(page, "worker.js", () => {});
  await drop(page, 1).click();
  await requested;
  await page.clock.fastForward(10_000);
  await spoilOnce(page, "perfect_bg.wasm");
  await expect(page.getByRole("alert")).toHaveText(STALLED);
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("The computer’s move");
  await tryAgainAfter(page, FAILED);
  await expect(detail(page)).toContainText("no proof for this side");

  await spoilOnce(page, "games_bg.wasm");
  await button(page, "Hint").click();
  await expect(detail(page)).not.toContainText("Looking");
  await tryAgainAfter(page, FAILED);
  await expect(detail(page)).toContainText("Hint:");
});

test("the hint, the review and the computer's guess", async ({ page }) => {
  await visit(page);
  await choose(page, "Bulls and Cows");
  await spoilOnce(page, "worker.js");
  await button(page, "Hint").click();
  await tryAgainAfter(page, FAILED);
  await expect(detail(page)).toContainText("Hint:");

  await button(page, "Guess").click();
  await spoilOnce(page, "worker.js");
  await button(page, "Give up").click();
  await tryAgainAfter(page, FAILED);
  await expect(page.locator("#review-rows tr")).toHaveCount(1);

  await spoilOnce(page, "jobs.js");
  await choose(page, "Computer");
  await expect(headline(page)).toHaveText("No guess yet");
  await tryAgainAfter(page, FAILED);
  await expect(headline(page)).toHaveText("Guess 1: is it this?");
});
