// The games of one kind. Each has its own place in the storage, so no game replaces another.
// Tabs that show the same game follow each other's moves.

import { showEarlier } from "./earlier.js";
import { complain } from "./notice.js";
import { keysUnder, read, remove, showHere, shownHere, write } from "./store.js";

/** The most earlier games of one kind. The page says so beside their list. */
const MOST_KEPT = 50;

export const WAY_BACK = "Undo brings back your last game.";

/** @type {(kind: string, id: string) => string} */
export const keyOf = (kind, id) => `threeply/2/${kind}/${id}`;

/**
 * @template Game
 * @typedef {object} Entry
 * @property {number} changed The time, which rises with every change.
 * @property {string} [before] The key of the game that this one followed.
 * @property {Game} game
 */

/**
 * @template Game
 * @typedef {object} View
 * @property {HTMLElement} list Where the earlier games are listed.
 * @property {(game: Game) => string} summary Empty for a game in which nothing has happened.
 * @property {(game: Game, isFollowing: boolean) => void} show Throws if the game is damaged.
 * @property {() => void} showNew
 */

/** @template Game */
export class Shelf {
  #view;
  /** Empty while the shelf is closed. */
  #kind = "";
  #key = "";
  /** The present game as this tab last read or wrote it. @type {Partial<Entry<Game>>} */
  #entry = {};

  /** @param {View<Game>} view */
  constructor(view) {
    this.#view = view;
    addEventListener("storage", ({ key, newValue }) => {
      if (!this.#kind || !key?.startsWith(keyOf(this.#kind, ""))) return;
      if (key === this.#key && newValue) this.#show(key, true);
      else this.#list();
    });
  }

  /**
   * Shows the game that this tab had, or else the last one played in any tab, or else a new one.
   * @param {string} kind
   */
  open(kind) {
    this.#kind = kind;
    const keys = this.#keys();
    const key = keys.find((key) => key === shownHere(kind)) ?? keys[0];
    if (key) this.#show(key);
    else this.#showNew();
  }

  close() {
    this.#kind = "";
  }

  /** @param {Game} game The present game, after any change. */
  keep(game) {
    if (JSON.stringify(game) === JSON.stringify(this.#entry.game)) return;
    // A tab that slept through another's moves goes on in a game of its own.
    const stored = read(this.#key);
    if (stored && stored.changed !== this.#entry.changed) this.#begin(this.#key);
    const changed = Math.max(Date.now(), (this.#entry.changed ?? 0) + 1);
    this.#entry = { changed, before: this.#entry.before, game };
    write(this.#key, this.#entry);
  }

  /**
   * Leaves the present game among the earlier ones, unless it is blank, and says whether it did.
   * The next that is kept is another game.
   */
  setAside() {
    const wasBlank = this.#dropIfBlank();
    this.#begin(wasBlank ? this.#entry.before : this.#key);
    return !wasBlank;
  }

  /** Whether nothing has happened in the present game, and there is one to go back to. */
  get canGoBack() {
    const { game, before } = this.#entry;
    return !this.#summary(game) && before !== undefined && read(before) !== undefined;
  }

  goBack() {
    if (this.canGoBack) this.#return(`${this.#entry.before}`);
  }

  /** @param {string} key */
  #return(key) {
    this.#dropIfBlank();
    this.#show(key);
  }

  #dropIfBlank() {
    const isBlank = !this.#summary(read(this.#key)?.game);
    if (isBlank) remove(this.#key);
    return isBlank;
  }

  /** @param {string} key */
  #show(key, isFollowing = false) {
    const entry = read(key);
    this.#turnTo(key, entry ?? {});
    try {
      this.#view.show(entry.game, isFollowing);
    } catch (cause) {
      console.error(cause);
      this.#showNew();
      complain("Cannot restore the last game", "what this browser kept of it is damaged");
    }
  }

  #showNew() {
    this.#begin(undefined);
    this.#view.showNew();
  }

  /** @param {string | undefined} before */
  #begin(before) {
    const [id] = crypto.getRandomValues(new BigUint64Array(1));
    this.#turnTo(keyOf(this.#kind, `${id}`), { before });
  }

  /**
   * @param {string} key
   * @param {Partial<Entry<Game>>} entry
   */
  #turnTo(key, entry) {
    this.#key = key;
    this.#entry = entry;
    showHere(this.#kind, key);
    this.#list();
  }

  #list() {
    const others = this.#keys().filter((key) => key !== this.#key);
    for (const key of others.splice(MOST_KEPT)) remove(key);
    const games = others.map((key) => {
      const { game, changed } = read(key) ?? {};
      return { summary: this.#summary(game), changed, show: () => this.#return(key) };
    });
    showEarlier(this.#view.list, games, MOST_KEPT);
  }

  /** The last changed comes first. */
  #keys() {
    const keys = keysUnder(keyOf(this.#kind, ""));
    const dated = keys.map((key) => ({ key, changed: Number(read(key)?.changed) || 0 }));
    return dated.sort((a, b) => b.changed - a.changed).map(({ key }) => key);
  }

  /** @param {Game | undefined} game */
  #summary(game) {
    try {
      return game ? this.#view.summary(game) : "";
    } catch {
      return "";
    }
  }
}
