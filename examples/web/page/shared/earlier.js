// The list of earlier games.

import { make, onPress } from "./dom.js";

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/**
 * Lists those of the games that have a summary.
 * @param {HTMLElement} card A `details` element.
 * @param {{summary: string, changed: number, show: () => void}[]} games
 * @param {number} limit
 */
export function showEarlier(card, games, limit) {
  const buttons = games
    .filter(({ summary }) => summary)
    .map(({ summary, changed, show }) => {
      const isDated = new Date(changed).getTime() > 0;
      const date = make("small", "", isDated ? when.format(new Date(changed)) : "");
      return onPress(make("button", "", summary, " ", date), () => {
        show();
        // The button is gone, and the game may be off the screen.
        card.querySelector("summary")?.focus({ preventScroll: true });
        scrollTo(0, 0);
      });
    });
  card.replaceChildren(
    make("summary", "", `Earlier games (${buttons.length})`),
    make("div", "earlier", ...buttons),
    make("p", "note", `This browser keeps the last ${limit} of this kind.`),
  );
}
