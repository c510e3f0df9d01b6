// What a reload keeps.

import { complain } from "./notice.js";

const PREFIX = "threeply/1/";

/**
 * Hands over what was kept under this name, if anything was. `use` throws to refuse it.
 * @template T
 * @param {string} name
 * @param {(kept: T) => void} use
 */
export function restore(name, use) {
  const text = withStorage((storage) => storage.getItem(PREFIX + name));
  try {
    if (text) use(JSON.parse(text));
  } catch (cause) {
    complain("Cannot restore the last game", cause);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  withStorage((storage) => storage.setItem(PREFIX + name, JSON.stringify(value)));
}

/**
 * A browser may refuse storage. The games then last until the page is closed.
 * @template T
 * @param {(storage: Storage) => T} action
 */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}
