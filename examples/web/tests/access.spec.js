import AxeBuilder from "@axe-core/playwright";
import {
  board,
  button,
  choose,
  detail,
  drop,
  earlierGames,
  expect,
  guesses,
  PHONE,
  test,
  visit,
} from "./support.js";

for (const [colorScheme, device] of /** @type {const} */ ([
  ["light", PHONE],
  ["dark", {}],
])) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, ...device });

    test("every view passes axe, and none scrolls sideways", async ({ page }) => {
      const check = async () => {
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(page.viewportSize()?.width);
      };
      await visit(page, "#moves=1+1");
      await visit(page, "#moves=3+2+3+r3&computer=O");
      await visit(page, "#moves=9");
      await expect(await earlierGames(page)).toHaveCount(1);
      await page.getByLabel("Rate every move").check();
      await expect(page.locator(".opinion:visible")).toHaveCount(10);
      await check();
      await choose(page, "Bulls and Cows");
      await choose(page, "Colours");
      await page.keyboard.type("rygb\npwpw\n");
      await button(page, "Give up").click();
      await expect(page.locator("#review-rows tr")).not.toHaveCount(0);
      await check();
      await choose(page, "Computer");
      await expect(detail(page)).toContainText("still possible");
      await page.keyboard.type("31\n");
      await expect(detail(page)).toContainText("row 1 cannot be true");
      await check();
    });
  });
}

test.describe("a phone", () => {
  test.use(PHONE);

  test("plays both games by touch, without scrolling", async ({ page }) => {
    await visit(page, "#moves=1+1");
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
    await button(page, /^Rotate column 1/).tap();
    await drop(page, 5).tap();
    expect(await board(page)).toBe("OX////O");
    await page.getByRole("radio", { name: "Bulls and Cows" }).tap();
    await expect(button(page, "Guess")).toBeInViewport({ ratio: 1 });
    for (const name of ["1", "1", "2", "3", "Guess"]) await button(page, name).tap();
    await expect(guesses(page)).toHaveText([/^11123/]);
  });
});

test("Tab and Enter reach the board, and a screen reader hears the reply", async ({ page }) => {
  await visit(page);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#announcer")).toHaveText(/^O (dropped|rotated).*\. Your move\.$/);
  await expect(drop(page, 1)).toBeFocused();
  await expect(page.getByRole("row", { name: /^Row 1 X/ })).toHaveCount(1);
});
