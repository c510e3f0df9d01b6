// What the tests share. They find things as a screen reader would: by role and name.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

/** @import { Page } from "@playwright/test" */

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** X has lost to the computer. */
export const LOST = "#moves=1+2+1+2+3+2+3+2+4+2&computer=O";
export const ROOT = resolve(import.meta.dirname, "../../..");

/** Every test fails if the page throws, or asks for anything outside its own folder. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.context().on("weberror", (fault) => faults.push(fault.error().message));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(`${baseURL}`)) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * @param {Page} page
 * @param {string} suffix What follows the page's address.
 */
export async function visit(page, suffix = "") {
  await page.goto(`./${suffix}`);
  await expect(page.locator("#loading")).toBeHidden();
}

/** @type {(page: Page, name: string | RegExp) => import("@playwright/test").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
/** @type {(page: Page, name: string) => Promise<void>} */
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
/** @param {Page} page */
export const headline = (page) => page.locator(".headline:visible");
/** @param {Page} page */
export const detail = (page) => page.locator(".detail:visible");
/** @param {Page} page */
export const guesses = (page) => page.locator(".rows:visible li:not(.invitation)");
/** @type {(page: Page, column: number) => import("@playwright/test").Locator} */
export const drop = (page, column) => button(page, new RegExp(`^Drop in column ${column}`));

/**
 * The pieces as drawn: each column from the bottom, as in `XO//X//`.
 * @param {Page} page
 */
export function board(page) {
  return page.locator("#board .stack").evaluateAll((stacks) => {
    const sides = (/** @type {Element} */ stack) =>
      [...stack.querySelectorAll("[data-side]")].map((piece) => piece.getAttribute("data-side"));
    return stacks.map((stack) => sides(stack).join("")).join("/");
  });
}

/**
 * Drops in the leftmost open column, until the game ends or `turns` have been played.
 * @param {Page} page
 */
export async function playBadly(page, turns = 40) {
  for (let turn = 0; ; turn++) {
    await expect(headline(page)).toHaveText(/Your move|win/);
    if (turn === turns || /win/.test(await headline(page).innerText())) return;
    await page.locator("#board button[aria-disabled=false].drop").first().click();
  }
}

/**
 * @param {Page} page
 * @param {Buffer | string} contents
 */
export async function load(page, contents, name = "game.txt") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Load").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** @param {Page} page */
export async function save(page) {
  const download = page.waitForEvent("download");
  await button(page, "Save").click();
  return (await download).path();
}

/**
 * A record of Bulls and Cows.
 * @param {number} range
 * @param {string} secret
 * @param {string[]} moves
 */
export function bullsRecord(range, secret, ...moves) {
  const rules = `slots ${secret.split(" ").length}, range ${range}, secrets distinct, guesses repeats`;
  const start = `start: ${rules}; secret ${secret}; playing`;
  return ["threeply record 1", "game: bulls-and-cows", start, "moves:", ...moves].join("\n");
}

/** @param {Page} page */
export async function earlierGames(page) {
  const card = page.locator("details:visible");
  if ((await card.getAttribute("open")) === null) await card.locator("summary").click();
  return card.getByRole("button");
}

/**
 * Runs one of the console games, which `npm test` has built, and returns what it printed.
 * @param {string} name
 * @param {string[]} flags
 * @param {string} input
 */
export function runConsole(name, flags, input = "") {
  const program = join(
    process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"),
    "debug/examples",
    name,
  );
  return execFileSync(program, flags, { input, encoding: "utf8" });
}

/**
 * Starts noting what the page fetches. The result gives each file's size after gzip.
 * @param {Page} page
 */
export function watchDownloads(page) {
  /** @type {Set<string>} */
  const urls = new Set();
  page.context().on("request", (request) => urls.add(request.url().replace(/[?#].*/, "")));
  return async () => {
    const sized = [...urls].map(async (url) => {
      const bytes = await (await page.request.get(url)).body();
      return { url, size: gzipSync(bytes).length };
    });
    const files = await Promise.all(sized);
    return { files, total: files.reduce((sum, { size }) => sum + size, 0) };
  };
}

/**
 * The page's own module, for calling the searches that compare it with native code.
 * @param {Page} page
 */
export function gamesModule(page) {
  /** @returns {Promise<typeof import("../target/site/wasm/games.js")>} */
  const load = () => import(new URL("wasm/games.js", location.href).href);
  return page.evaluateHandle(load);
}
