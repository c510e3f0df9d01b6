import {
  bullsRecord,
  button,
  choose,
  detail,
  expect,
  guesses,
  headline,
  load,
  test,
  visit,
} from "./support.js";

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
  await page.keyboard.type("00");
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

test("a player who follows every hint is told of no better guess", async ({ page }) => {
  await visit(page, "?seed=1");
  await choose(page, "Colours");
  while (!(await headline(page).innerText()).startsWith("Found")) {
    await page.keyboard.press("h");
    await expect(detail(page)).toContainText("still possible");
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#review-note")).toHaveText(/^(\d) of \1 guesses matched or beat/);
  await expect(page.getByText("“Leaves” is how many secrets")).toBeVisible();
});

test("a large game is reviewed as far as it can be", async ({ page }) => {
  await load(page, bullsRecord(16, "0 1 2 3 4 5", "5 4 3 2 1 0", "0 1 2 3 4 5"));
  await expect(page.locator("#review-note")).toHaveText(
    /^\d of 1 guess matched .* too many secrets were possible to try them all/,
  );
});

test("the computer is given only the scores that the player meant", async ({ page }) => {
  const scores = page.locator("#breaking-rows .score");
  /** @param {number} number */
  const asksFor = (number) => expect(headline(page)).toHaveText(`Guess ${number}: is it this?`);
  await choose(page, "Computer");
  await asksFor(1);
  for (const key of ["2", "Backspace", "1", "0"]) await page.keyboard.press(key);
  await page.keyboard.down("Enter");
  await asksFor(2);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.type("\n1\n");
  await expect(scores).toHaveText(["1 bull, 0 cows"]);

  await page.reload();
  await asksFor(2);
  await page.keyboard.type("1\n");
  await button(page, /correct row 1/).click();
  await button(page, "Undo").click();
  await asksFor(3);
  await expect(scores).toHaveText(["1 bull, 0 cows", "1 bull, 1 cow"]);
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await expect(scores).toHaveCount(1);
});
