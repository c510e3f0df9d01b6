import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  board,
  button,
  choose,
  detail,
  expect,
  guesses,
  headline,
  load,
  playBadly,
  ROOT,
  runConsole,
  save,
  test,
  visit,
} from "./support.js";

test("a reload keeps both games, the undone moves and the settings", async ({ page }) => {
  await visit(page);
  await choose(page, "6");
  await page.getByRole("slider").fill("2");
  await playBadly(page, 2);
  await button(page, "Undo").click();
  const before = await board(page);
  await choose(page, "Bulls and Cows");
  await choose(page, "Colours");
  await page.keyboard.type("rygb\n");
  const row = await guesses(page).allTextContents();

  await page.reload();
  await expect(guesses(page)).toHaveText(row);
  await choose(page, "Newton");
  expect(await board(page)).toBe(before);
  await expect(page.locator("#board .slot")).toHaveCount(30);
  await expect(page.locator("#moves .undone")).toHaveCount(2);
  await expect(page.getByRole("slider")).toHaveValue("2");

  await choose(page, "Two people");
  await page.reload();
  await expect(headline(page)).toHaveText("X to move");
});

test("what the first version of the page kept still opens", async ({ page }) => {
  const kept = readFileSync(join(import.meta.dirname, "storage-v1.json"), "utf8");
  await page.addInitScript((kept) => Object.assign(localStorage, JSON.parse(kept)), kept);
  await visit(page);
  await expect(guesses(page)).toHaveText([/^101231 bull, 2 cows/]);
  await choose(page, "You");
  await expect(guesses(page)).toHaveText([/^133211 bull, 0 cows/]);
  await choose(page, "Newton");
  expect(await board(page)).toBe("/O/X//");
  await expect(page.getByRole("slider")).toHaveValue("9");
});

test("what the second version keeps opens, and is written the same way", async ({ page }) => {
  const kept = readFileSync(join(import.meta.dirname, "storage-v2.json"), "utf8");
  await page.addInitScript((kept) => Object.assign(localStorage, JSON.parse(kept)), kept);
  await visit(page);
  await expect(headline(page)).toHaveText("Correct row 1");
  await expect(page.locator("#answer :checked")).toHaveValue("2");
  await choose(page, "You");
  await expect(guesses(page)).toHaveText([/^133211 bull, 0 cows/]);
  await expect(page.locator("#draft")).toHaveText("24");
  await choose(page, "Newton");
  await expect(headline(page)).toHaveText("Your move");
  const games = (/** @type {Record<string, string>} */ all) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => key.startsWith("threeply/2/")));
  expect(games(await page.evaluate(() => ({ ...localStorage })))).toEqual(games(JSON.parse(kept)));
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("The computer wins");
});

test("damaged storage gives a message and a new game", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("threeply/1/newton", '{"start": "rows 9"'));
  await visit(page);
  await expect(page.getByRole("alert")).toContainText("Cannot restore the last game");
  await expect(headline(page)).toHaveText("Your move");
});

test("Newton goes from a console to the page and back, with its players", async ({ page }) => {
  const file = test.info().outputPath("newton.txt");
  const flags = ["--rows", "6", "--moves", "3 2 r2", "--computer-first", "--strength", "7"];
  runConsole("newton_vs_ai", [...flags, "--save", file]);
  await visit(page);
  await load(page, readFileSync(file));
  await expect.poll(() => board(page)).toBe("/O/X//");
  await expect(page.getByRole("radio", { name: "O", exact: true })).toBeChecked();
  await expect(page.getByRole("slider")).toHaveValue("7");
  expect(readFileSync(await save(page), "utf8")).toBe(readFileSync(file, "utf8"));

  await playBadly(page, 1);
  const printed = runConsole("newton_vs_ai", ["--load", await save(page)]);
  expect(printed).toContain("6. Enter column number to place O");
});

test("a record's comment sets the players, and without one two people play", async ({ page }) => {
  const record = readFileSync(join(ROOT, "tests/fixtures/newton-vs-ai-v1.txt"), "utf8");
  await visit(page);
  await load(page, record.replace(/#.*/, ""));
  await expect(headline(page)).toHaveText("O to move");
  await load(page, record);
  await expect(headline(page)).toHaveText("Your move");
  await expect(page.getByRole("slider")).toHaveValue("10");
  await load(page, record.replace("newton_vs_ai 1", "newton_vs_ai 2"));
  await expect(page.getByRole("alert")).toContainText("from a later release");
});

test("the perfect level is saved for either side", async ({ page }) => {
  await visit(page, "#moves=3+3&computer=O&strength=perfect");
  const saved = readFileSync(await save(page), "utf8");
  expect(saved).toContain("--computer-second --level perfect");
  await page.getByLabel("Perfect player").uncheck();
  await load(page, saved);
  await expect(page.getByLabel("Perfect player")).toBeChecked();
});

test("Bulls and Cows goes from a console to the page and back", async ({ page }) => {
  const file = test.info().outputPath("bulls.txt");
  const flags = ["--slots", "5", "--range", "12", "--secret", "11 0 3 6 7"];
  runConsole("bulls", [...flags, "--save", file], "0\n11 3 1 1 1\n");
  await visit(page);
  await load(page, readFileSync(file));
  await expect(guesses(page)).toHaveText([/1 bull, 1 cow/]);
  await page.keyboard.type("1 10 15b");
  await expect(page.locator("#draft .code")).toHaveAccessibleName("1 10 1 5 11");
  for (let slot = 0; slot < 5; slot++) await page.keyboard.press("Backspace");
  await button(page, "11").click();
  await page.keyboard.type("0 3 7 6\n");
  const printed = runConsole("bulls", ["--load", await save(page)], "0\n");
  expect(printed).toContain("Guess #2: 11 0 3 7 6\nBulls: 3, cows: 2");
});

test("the first release's records load, also as Windows saves them", async ({ page }) => {
  await visit(page);
  for (const name of ["newton", "bulls-and-cows", "adversary"]) {
    const text = readFileSync(join(ROOT, `tests/fixtures/${name}-v1.txt`), "utf8");
    await load(page, Buffer.from(`\ufeff${text.replace(/\r?\n/g, "\r\n")}`, "utf16le"));
    const moves = text.split("moves:")[1]?.trim();
    await expect
      .poll(async () =>
        readFileSync(await save(page), "utf8")
          .split("moves:")[1]
          ?.trim(),
      )
      .toBe(moves);
  }
});

test("a bad file or link gives its cause as text, and leaves the game", async ({ page }) => {
  await visit(page, "#moves=3+2");
  const alert = page.getByRole("alert");
  const record = "threeply record 1\ngame: newton\nstart: rows 1\nmoves:\n1\n1\n";
  await load(page, record);
  await expect(alert).toHaveText("Cannot load game.txt: line 6: move 2 (1): column 1 is full.");
  await load(page, record.replace("newton", "<b>go</b>"), "<i>.txt");
  await expect(alert).toHaveText(
    'Cannot load <i>.txt: its game is "<b>go</b>", but this page plays only "newton" and "bulls-and-cows".',
  );
  await load(page, Buffer.from([0x89, 0x50, 0, 0xff]));
  await expect(alert).toContainText("it is not a saved game");
  for (const [flags, cause] of Object.entries({
    "--computer-frist": 'has "--computer-frist", which is not --computer-first',
    "--strenght 2": 'has "--strenght", which is not',
    "--level hrad": 'has "hrad", but a level is easy, normal, hard or perfect',
  })) {
    await load(page, `${record.replace("rows 1", "rows 8")}# newton_vs_ai 1: ${flags}`);
    await expect(alert).toContainText(cause);
  }
  await load(page, record + "r1\n".repeat(10_000));
  await expect(alert).toContainText("at most 16 KiB");

  for (const [fragment, cause] of Object.entries({
    "#moves=3+<b>": "move 2: a move is 1 to 5 to drop, or r1 to r5 to rotate",
    "#start=rows+9": "a board has 1 to 8 rows, not 9",
    "#moves=3&computr=O": '"computr" is not one of start, moves, computer, strength',
    "#moves=3&computer=Z": "the sides are X and O",
    "#moves=3&computer=O&strength=11": "from 1 to 10",
  })) {
    await visit(page, fragment);
    await expect(alert).toContainText(cause);
  }
  expect(await board(page)).toBe("/O/X//");
});

test("a link carries the game and its players to another browser", async ({ page, browser }) => {
  await visit(page, "#start=rows+5&moves=3+3+r3&computer=X&strength=8");
  await button(page, "Copy link").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  expect(link).toMatch(/\/#start=rows\+5&moves=3\+3\+r3&computer=X&strength=8$/);
  const other = await browser.newPage();
  await other.goto(link);
  await expect(detail(other)).toHaveText("X rotated column 3.");
  await expect(other.getByRole("slider")).toHaveValue("8");
  await playBadly(other, 1);
  await other.reload();
  await expect(button(other, /^Move/)).toHaveCount(5);
  await other.close();
});

test("a link or a file on the computer's turn shows the same position", async ({ page }) => {
  /** @param {string} position */
  const waitsAt = async (position) => {
    await expect.poll(() => board(page)).toBe(position);
    await expect(headline(page)).toHaveText("The computer’s move");
  };
  await visit(page, "#moves=3&computer=O");
  await page.reload();
  await waitsAt("//X//");
  const saved = readFileSync(await save(page));
  await button(page, "Play on").click();
  await expect(headline(page)).toHaveText("Your move");
  await load(page, saved);
  await waitsAt("//X//");
});
