// Messages that are not part of a game's own display. They take room in the page and cover nothing.

import { make, onPress, part } from "./dom.js";

/** @type {HTMLElement | undefined} */
let complaint;

/**
 * Shows a message with one button, and returns it for the caller to remove.
 * @param {Element} place The element that it follows.
 * @param {string} text
 * @param {string} label
 * @param {() => void} action
 */
export function showNotice(place, text, label, action) {
  const message = Object.assign(make("p", "", text), { role: "alert" });
  const button = Object.assign(make("button", "", label), { type: "button" });
  const notice = make("div", "notice", message, onPress(button, action));
  place.after(notice);
  notice.scrollIntoView({ block: "nearest" });
  return notice;
}

/**
 * Says what was refused, until that is dismissed or replaced.
 * @param {string} what As in "Cannot load the file".
 * @param {unknown} cause
 * @param {Element} place
 */
export function complain(what, cause, place = part("unsaved")) {
  dismiss();
  const text = `${what}: ${cause instanceof Error ? cause.message : cause}.`;
  complaint = showNotice(place, text, "Close", dismiss);
}

export function dismiss() {
  complaint?.remove();
}

/**
 * Tells a screen reader what has changed in a panel, if that is shown.
 * @param {HTMLElement} panel
 * @param {(string | undefined)[]} sentences
 */
export function announce(panel, ...sentences) {
  if (panel.closest("[hidden]")) return;
  part("announcer").textContent = sentences.filter(Boolean).join(" ");
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
