// Keys and presses as the player means them.

/** Pressed on the way to another key, as Shift is for a digit on a French keyboard. */
const MODIFIERS = ["Shift", "CapsLock", "NumLock", "AltGraph"];

/**
 * Hears plain keys, in lower case, while `panel` is shown. The action says whether it used one.
 * @param {HTMLElement} panel
 * @param {(key: string) => boolean} action
 */
export function onKey(panel, action) {
  document.addEventListener("keydown", (event) => {
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || MODIFIERS.includes(key)) return;
    // A key of the top row is its digit, with Shift or without.
    const digit = /^[a-z\d]$/i.test(key) ? undefined : code.match(/^Digit(\d)$/)?.[1];
    if (!panel.closest("[hidden], [inert]") && action(digit ?? key.toLowerCase()))
      event.preventDefault();
  });
}

/**
 * Lets Enter press this button when nothing has the focus, as after a reload.
 * @param {HTMLElement} button
 */
export function pressOnEnter(button) {
  onKey(button, (key) => {
    if (key === "enter" && document.activeElement === document.body) button.click();
    return false;
  });
}

// A held Enter would press its button again and again.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** @type {{control: Element, top: number} | undefined} */
let lastPress;

/**
 * The second half of a double click is not meant for whatever the first half put in its way.
 * @param {MouseEvent} event
 */
function dropStrayClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, label, summary");
  if (!control) return;
  const hasMoved = lastPress?.control.getBoundingClientRect().top !== lastPress?.top;
  if (event.detail > 1 && control !== lastPress?.control && hasMoved) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastPress = { control, top: control.getBoundingClientRect().top };
  }
}
document.addEventListener("click", dropStrayClick, { capture: true });
