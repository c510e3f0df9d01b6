// After a game: each guess beside the hint.

import { counted, make, part } from "../shared/dom.js";
import { Thinker } from "../shared/thinker.js";
import { code } from "./pegs.js";

/** @import { Sheet, review } from "../shared/jobs.js" */
/** @import { Look } from "./pegs.js" */

const note = part("review-note");
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
let askAgain = () => {};
const reviewer = new Thinker({
  what: "There is no review",
  place: note,
  failed: () => note.replaceChildren(),
  retry: () => askAgain(),
});

export function hideReview() {
  reviewer.cancel();
  part("review").hidden = true;
}

/**
 * @param {Sheet} sheet
 * @param {Look} look
 */
export function showReview(sheet, look) {
  askAgain = () => showReview(sheet, look);
  part("review").hidden = false;
  part("review-rows").replaceChildren();
  note.textContent = "Working it out…";
  reviewer.ask("review", sheet, (guesses) => {
    part("review-rows").replaceChildren(...guesses.map((guess) => tableRow(guess, look)));
    const rated = guesses.flatMap(({ figures }) => figures ?? []);
    const matched = rated.filter(({ leaves, bestLeaves }) => leaves === bestLeaves).length;
    const tally = `${matched} of ${counted(rated.length, "guess", "guesses")} matched or beat the hint.`;
    const tooLarge = "Where there are no figures, too many secrets were possible to try them all.";
    const sentences = [rated.length > 0 && tally, rated.length < guesses.length && tooLarge];
    note.textContent = sentences.filter(Boolean).join(" ");
  });
}

/**
 * @param {ReturnType<typeof review>[number]} row
 * @param {Look} look
 */
function tableRow({ guess, figures }, look) {
  const cells = [code(guess, look), "–", "–", "–"];
  if (figures) {
    const { leaves, best, bestLeaves } = figures;
    const isBeaten = leaves > bestLeaves;
    const better = isBeaten ? code(best, look) : make("b", "", "✓ Yours");
    cells.splice(1, 3, rounded.format(leaves), better, rounded.format(bestLeaves));
  }
  return make("tr", "", ...cells.map((cell) => make("td", "", cell)));
}
