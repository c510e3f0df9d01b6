// What a reload keeps. The browser's storage is shared by every tab. A tab's entry in the history
// is its own: it says what the tab shows, and holds whatever the storage would not take.

import { part } from "./dom.js";

/** @typedef {{version: 2, shown: Record<string, unknown>, unsaved: Record<string, string>}} Tab */

/** @type {Tab} */
const tab = { version: 2, shown: {}, unsaved: {} };
if (history.state?.version === tab.version) Object.assign(tab, structuredClone(history.state));

/**
 * A browser may refuse any use of its storage.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const readText = (key) => tab.unsaved[key] ?? attempt(() => localStorage.getItem(key));

/**
 * @param {string} key
 * @returns {any} Nothing if it is missing or damaged.
 */
export const read = (key) => attempt(() => JSON.parse(readText(key) ?? ""));

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = [...Object.keys(tab.unsaved), ...(attempt(() => Object.keys(localStorage)) ?? [])];
  return [...new Set(keys)].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  tab.unsaved[key] = JSON.stringify(value);
  save();
}

/** @param {string} key */
export function remove(key) {
  delete tab.unsaved[key];
  attempt(() => localStorage.removeItem(key));
}

/**
 * @param {string} name
 * @returns {any} What this tab last showed under this name.
 */
export const shownHere = (name) => tab.shown[name];

/**
 * @param {string} name
 * @param {unknown} value
 */
export function showHere(name, value) {
  tab.shown[name] = value;
  save();
}

/**
 * A choice, such as the game to show, is this tab's own, and also what the next tab starts with.
 * @param {string} name
 */
export const lastChoice = (name) => shownHere(name) ?? read(`threeply/1/${name}`);

/** @type {typeof showHere} */
export function keepChoice(name, value) {
  tab.shown[name] = value;
  write(`threeply/1/${name}`, value);
}

function save() {
  for (const [key, text] of Object.entries(tab.unsaved)) {
    attempt(() => {
      localStorage.setItem(key, text);
      delete tab.unsaved[key];
    });
  }
  // Browsers ration changes to the history, so none is made needlessly.
  const isCurrent = JSON.stringify(history.state) === JSON.stringify(tab);
  if (!isCurrent) attempt(() => history.replaceState(tab, ""));
  part("unsaved").hidden = Object.keys(tab.unsaved).length === 0;
}

// Following a link, or going back from one, moves the tab to another entry.
addEventListener("popstate", save);
