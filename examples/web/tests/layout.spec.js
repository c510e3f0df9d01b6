// Small screens, large text and large games.

import {
  bullsRecord,
  button,
  choose,
  drop,
  expect,
  guesses,
  headline,
  load,
  PHONE,
  test,
  visit,
} from "./support.js";

/** @import { Page } from "@playwright/test" */

const SECRET = "15 14 13 12 11 10 9 8 7 6";
const TEN_SLOTS = bullsRecord(16, SECRET, "6 7 8 9 10 11 12 13 14 15", "15 14 13 12 11 10 9 8 6 7");

/**
 * The text of whatever is cut off at the side of the screen or of its box, and of each button
 * that something covers.
 * @param {Page} page
 */
function faults(page) {
  return page.locator("button, label, .peg, .score, h1, p:not(.unseen)").evaluateAll((elements) =>
    elements
      .filter((element) => {
        if (!element.checkVisibility({ visibilityProperty: true })) return false;
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const box = element.closest(".sheet, .card, .picture, body")?.getBoundingClientRect();
        const isCutOff = !box || left < box.left || right > Math.min(box.right, innerWidth);
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return isCutOff || (element.matches(".tools > *") && onTop && !element.contains(onTop));
      })
      .map((element) => element.textContent),
  );
}

test.use(PHONE);

for (const percent of [100, 200]) {
  test(`at 360 pixels with text at ${percent}%, nothing is cut off or covered`, async ({
    page,
  }) => {
    await visit(page, "#moves=3+2&computer=O");
    await page.evaluate((size) => {
      document.documentElement.style.fontSize = size;
    }, `${percent}%`);
    await visit(page, "#moves=9");
    await expect(page.getByRole("alert")).toBeInViewport();
    expect(await faults(page)).toEqual([]);
    await load(page, "hello");
    await expect(page.getByRole("alert")).toContainText("Cannot load");
    await expect(page.getByRole("alert")).toBeInViewport();
    expect(await faults(page)).toEqual([]);
    await load(page, TEN_SLOTS);
    await expect(guesses(page)).toHaveCount(2);
    expect(await faults(page)).toEqual([]);
    await choose(page, "Computer");
    await expect(headline(page)).toContainText("is it this?");
    await page.keyboard.type("22\n");
    expect(await faults(page)).toEqual([]);
  });
}

test("on a phone's side, every control of a game is on the screen", async ({ page }) => {
  /** @param {string} selector */
  const allInView = async (selector) => {
    await page.evaluate(() => scrollTo(0, 0));
    const controls = await page.locator(selector).filter({ visible: true }).all();
    expect(controls.length).toBeGreaterThan(3);
    await Promise.all(controls.map((control) => expect(control).toBeInViewport({ ratio: 1 })));
    expect(await faults(page)).toEqual([]);
  };
  await page.setViewportSize({ width: 844, height: 390 });
  await visit(page);
  await allInView(".table button, .headline");
  await choose(page, "Bulls and Cows");
  await allInView(".table button, .sheet");
  await choose(page, "Computer");
  await allInView(".table button, .sheet");
});

test("a full column shows no number among the ratings", async ({ page }) => {
  await visit(page, "#start=rows+4&moves=3+3+3+3");
  await page.getByLabel("Rate every move").check();
  await expect(drop(page, 3)).toHaveText("full", { useInnerText: true });
});

test("a copied link is a plain status, and no alert", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await visit(page);
  await button(page, "Copy link").tap();
  await expect(page.getByRole("status").filter({ hasText: "The link is copied" })).toBeVisible();
  await expect(page.locator(".notice:visible")).toHaveCount(0);
});
