// Messages that are not part of a game's own display.

import { part } from "./dom.js";

/**
 * Shows a message until it is dismissed or replaced.
 * @param {string} text
 */
export function notify(text) {
  part("notice-text").textContent = text;
}

/**
 * @param {string} what As in "Cannot load the file".
 * @param {unknown} cause
 */
export function complain(what, cause) {
  notify(`${what}: ${cause instanceof Error ? cause.message : cause}.`);
}

/**
 * Tells a screen reader what has changed.
 * @param {(string | undefined)[]} sentences
 */
export function announce(...sentences) {
  part("announcer").textContent = sentences.filter(Boolean).join(" ");
}

// It goes once the player presses anything else, but its own text can be selected.
document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Node && part("notice").contains(target))) notify("");
});
part("notice-close").addEventListener("click", () => notify(""));
document.addEventListener("keydown", ({ key }) => key === "Escape" && notify(""));
