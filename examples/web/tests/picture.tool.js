// Draws docs/web.png: three views of the page on a phone, side by side.

import { join } from "node:path";
import { button, choose, detail, expect, ROOT, test, visit } from "./support.js";

const [WIDTH, HEIGHT, GAP] = [360, 560, 16];

test.use({ viewport: { width: WIDTH, height: HEIGHT } });

test("picture", async ({ page }) => {
  /** @type {string[]} */
  const views = [];
  const capture = async () => {
    await page.mouse.move(0, 0);
    await page.evaluate(() => {
      scrollTo(0, 0);
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    views.push((await page.screenshot()).toString("base64"));
  };

  // A rotation, caught with the bottom piece on its way to the top.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "?seed=7#start=rows+6&moves=4+4+2+4+3+4+2+3+3+2+1+1");
  await button(page, /^Rotate column 4/).evaluate((/** @type {HTMLElement} */ control) => {
    control.click();
    for (const motion of document.getAnimations()) {
      motion.pause();
      motion.currentTime = 0.5 * Number(motion.effect?.getTiming().duration);
    }
  });
  await capture();

  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.goto("about:blank");
  await visit(page, "?seed=7#start=rows+6&moves=3+2+3+3+r3+4+2+4+1+2+4+5+5+1&computer=O");
  await page.getByLabel("Rate every move").check();
  await button(page, "Hint").click();
  await expect(detail(page)).toContainText("Hint:");
  await capture();

  await page.emulateMedia({ colorScheme: "light" });
  await choose(page, "Bulls and Cows");
  await choose(page, "Colours");
  await page.keyboard.type("rygb\nppwy\nbrwg\nyrrg\nh");
  await expect(detail(page)).toContainText("Hint:");
  await page
    .locator("#guessing > .tools")
    .evaluate((below) => below.style.setProperty("margin-top", "5rem"));
  await capture();

  const style = `display: flex; gap: ${GAP}px; margin: 0`;
  const frame = "border-radius: 18px; outline: 1px solid #8886; outline-offset: -1px";
  const images = views.map((view) => `<img style="${frame}" src="data:image/png;base64,${view}">`);
  const sheet = await page.context().newPage();
  await sheet.setViewportSize({ width: 3 * WIDTH + 2 * GAP, height: HEIGHT });
  await sheet.setContent(`<body style="${style}">${images.join("")}</body>`);
  await sheet.screenshot({ path: join(ROOT, "docs/web.png"), omitBackground: true });
});
