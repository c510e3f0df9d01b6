// Version 1 of the storage held one game of each kind. Each is copied to its shelf, once.

import { keyOf } from "./shelf.js";
import { read, readText, write } from "./store.js";

/** @type {Record<string, (old: unknown) => unknown>} */
const UPGRADES = {
  newton: (game) => game,
  "guessing/digits": (record) => ({ record, draft: [] }),
  "guessing/colours": (record) => ({ record, draft: [] }),
  "breaking/digits": (rows) => ({ rows, score: {} }),
  "breaking/colours": (rows) => ({ rows, score: {} }),
};

/** @param {string} text */
const checksum = (text) => [...text].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) >>> 0, 0);

export function upgradeStorage() {
  for (const [kind, upgrade] of Object.entries(UPGRADES)) {
    const old = `threeply/1/${kind}`;
    const text = readText(old);
    if (!text) continue;
    // Named by its text, since an old page that is still open may go on to write another game.
    const key = keyOf(kind, `${checksum(text)}`);
    if (!readText(key)) write(key, { changed: 0, game: upgrade(read(old)) });
  }
}
