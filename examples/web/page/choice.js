// Opens the game that a choice, a file or a link asks for.

import { openBulls, readBullsRecord } from "./bulls/index.js";
import { readNewtonLink, readNewtonRecord, startNewton } from "./newton/index.js";
import { choose, chosen, find, onPress, part } from "./shared/dom.js";
import { readFile } from "./shared/files.js";
import { complain, dismiss } from "./shared/notice.js";
import { keepChoice, lastChoice } from "./shared/store.js";
import { upgradeStorage } from "./shared/upgrade.js";
import { isNewtonRecord } from "./wasm/games.js";

const games = find("games", HTMLFormElement);
const fileInput = find("file", HTMLInputElement);

/** @param {string} game */
function open(game) {
  choose(games, "game", game);
  keepChoice("game", game);
  part("newton").hidden = game === "bulls";
  part("bulls").hidden = game !== "bulls";
  if (game === "bulls") openBulls();
}

async function loadFile() {
  const [file] = fileInput.files ?? [];
  if (!file) return;
  // So that choosing the same file again is a change.
  fileInput.value = "";
  try {
    const text = await readFile(file);
    const isNewton = isNewtonRecord(text);
    const begin = (isNewton ? readNewtonRecord : readBullsRecord)(text);
    dismiss();
    open(isNewton ? "newton" : "bulls");
    begin();
  } catch (cause) {
    const tools = document.querySelector(".game:not([hidden]) .tools:has([data-load])");
    complain(`Cannot load ${file.name}`, cause, tools ?? undefined);
  }
}

function followLink() {
  try {
    const begin = readNewtonLink(location.hash);
    if (!begin) return;
    dismiss();
    open("newton");
    begin();
  } catch (cause) {
    complain("Cannot open the link", cause);
  }
  // A reload then keeps the game as it has gone on, and does not go back to the link.
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** The WebAssembly must be ready. */
export function start() {
  upgradeStorage();
  open(lastChoice("game") === "bulls" ? "bulls" : "newton");
  startNewton();
  followLink();

  games.addEventListener("change", () => open(chosen(games, "game")));
  fileInput.addEventListener("change", loadFile);
  addEventListener("hashchange", followLink);
  for (const button of document.querySelectorAll("button[data-load]")) {
    if (button instanceof HTMLElement) onPress(button, () => fileInput.click());
  }
}
