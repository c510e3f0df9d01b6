// Record files.

import { make } from "./dom.js";

/** Room for some thousands of moves, and little enough to load without a pause. */
export const MAX_BYTES = 16 * 1024;

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const link = make("a");
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

/**
 * Like the consoles, this follows a byte-order mark, and so reads the UTF-16 of Windows editors.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_BYTES) throw new Error(`the page reads at most ${MAX_BYTES / 1024} KiB`);
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
