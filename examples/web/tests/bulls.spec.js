import { button, choose, detail, expect, guesses, headline, test, visit } from "./support.js";

test.beforeEach(async ({ page }) => {
  await visit(page, "?seed=7");
  await choose(page, "Bulls and Cows");
});

test("a whole game by hints, and its review", async ({ page }) => {
  await page.keyboard.type("00009");
  await page.keyboard.press("Enter");
  while (!(await headline(page).innerText()).startsWith("Found")) {
    await button(page, "Hint").click();
    await expect(detail(page)).toContainText("still possible");
    await button(page, "Guess").click();
  }
  await expect(guesses(page).last()).toContainText("4 bulls, 0 cows");
  const review = page.locator("#review-rows tr");
  await expect(review).toHaveCount(await guesses(page).count());
  // 0000 parts the 5,040 secrets into 2,016 and 3,024.
  await expect(review.first().locator("td")).toHaveText(["0000", "2,620", "0123", "931"]);
  await button(page, "Play again").click();
  await expect(guesses(page)).toHaveCount(0);
});

test("colours are named, giving up shows the secret, and digits keep their game", async ({
  page,
}) => {
  await page.keyboard.type("1234\n");
  await choose(page, "Colours");
  for (const colour of ["red", "blue", "white"]) await button(page, colour).click();
  await button(page, "Delete").click();
  await page.keyboard.type("Gp\n");
  await expect(guesses(page).getByRole("img")).toHaveAccessibleName("red, blue, green, purple");
  await button(page, "Give up").click();
  await expect(detail(page)).toHaveText("The secret was red, red, yellow, yellow.");
  await choose(page, "Digits");
  await expect(guesses(page)).toHaveText([/^11234/]);
});

test("the computer finds a secret once a wrong score is corrected", async ({ page }) => {
  const secret = "3675";
  /** @param {string} guess */
  const trueScore = (guess) => {
    const bulls = [...secret].filter((digit, slot) => guess[slot] === digit).length;
    return `${bulls}${[...secret].filter((digit) => guess.includes(digit)).length - bulls}\n`;
  };
  const scoreTruly = async () => {
    await expect(headline(page)).not.toHaveText("Thinking…");
    while (/is it this/.test(await headline(page).innerText())) {
      await page.keyboard.type(trueScore((await page.locator("#asked").textContent()) ?? ""));
      await expect(headline(page)).not.toHaveText("Thinking…");
    }
  };
  await choose(page, "Computer");
  await expect(detail(page)).toHaveText("5040 secrets still possible.");
  const first = (await page.locator("#asked").textContent()) ?? "";
  await button(page, "Score it").dblclick({ delay: 100 });
  await expect(guesses(page)).toHaveCount(1);
  expect(trueScore(first)).not.toBe("00\n");
  await scoreTruly();

  await expect(detail(page)).toContainText(/^Sorry, rows 1\b.* cannot (both|all) be true/);
  const named = (await detail(page).innerText()).match(/\d/g) ?? [];
  await expect(page.locator(".conflict .row-number")).toHaveText(named);
  await page.reload();
  await button(page, /correct row 1, in conflict/).click();
  await page.keyboard.type(trueScore(first));
  await scoreTruly();
  await expect(detail(page)).toHaveText("Your secret is 3 6 7 5.");
});
