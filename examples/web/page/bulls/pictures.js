// The pictures beside the rules of Bulls and Cows, scored by the library.

import { make, part } from "../shared/dom.js";
import * as games from "../wasm/games.js";
import { code, score } from "./pegs.js";

/** @import { Look } from "./pegs.js" */

const SECRET = [3, 1, 4, 5];

/** @param {Look} look */
export function drawPictures(look) {
  part("secret-picture").replaceChildren(example([3, 2, 5, 4], look));
  part("bull-picture").replaceChildren(example([3, 0, 2, 2], look));
  part("cow-picture").replaceChildren(example([0, 2, 2, 1], look));
}

/**
 * @param {number[]} guess
 * @param {Look} look
 */
function example(guess, look) {
  const [above, below] = [code(SECRET, look), code(guess, look)];
  SECRET.forEach((value, slot) => {
    above.children[slot]?.classList.toggle("missed", !guess.includes(value));
    below.children[slot]?.classList.toggle("missed", !SECRET.includes(guess[slot] ?? -1));
  });
  const answer = score(games.score(Uint8Array.from(SECRET), Uint8Array.from(guess)));
  return make(
    "div",
    "example",
    make("span", "", "Secret"),
    above,
    make("span", "", "Guess"),
    below,
    answer,
  );
}
