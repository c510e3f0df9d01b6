// Finding and making elements. Text only ever enters the page as text nodes.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * @param {HTMLElement} button
 * @param {(event: MouseEvent) => void} action
 */
export function onPress(button, action) {
  button.addEventListener("click", (event) => {
    if (button.getAttribute("aria-disabled") !== "true") action(event);
  });
  return button;
}

/**
 * The value of the checked radio button of this name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const chosen = (form, name) =>
  [...form.querySelectorAll("input")].find((radio) => radio.name === name && radio.checked)
    ?.value ?? "";

/**
 * Checks the radio button with this name and value, if there is one.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
export function choose(form, name, value) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === name && radio.value === value) radio.checked = true;
  }
}

/**
 * As in `1 bull` and `2 cows`.
 * @param {number | string} count
 * @param {string} noun
 */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count} ${`${count}` === "1" ? noun : plural}`;
