// After a game: each guess beside the best one.

import { counted, make, part } from "../shared/dom.js";
import { Thinker } from "../shared/thinker.js";
import { code } from "./pegs.js";

const reviewer = new Thinker();
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function hideReview() {
  reviewer.cancel();
  part("review").hidden = true;
}

/**
 * @param {import("../shared/jobs.js").Sheet} sheet
 * @param {import("./pegs.js").Look} look
 */
export function showReview(sheet, look) {
  const note = part("review-note");
  part("review").hidden = false;
  part("review-rows").replaceChildren();
  note.textContent = "Working it out…";
  reviewer.ask(
    "review",
    sheet,
    (guesses) => {
      const rows = guesses.map(({ guess, leaves, best, bestLeaves }) => {
        const better = leaves > bestLeaves ? code(best, look) : make("b", "", "✓ Yours");
        const cells = [
          code(guess, look),
          rounded.format(leaves),
          better,
          rounded.format(bestLeaves),
        ];
        return make("tr", "", ...cells.map((cell) => make("td", "", cell)));
      });
      const matched = guesses.filter(({ leaves, bestLeaves }) => leaves === bestLeaves).length;
      part("review-rows").replaceChildren(...rows);
      note.textContent = `${matched} of ${counted(rows.length, "guess", "guesses")} matched the best, \
which is the guess that leaves the fewest secrets possible on average.`;
    },
    (cause) => {
      note.textContent = `This game cannot be reviewed: ${cause}.`;
    },
  );
}
