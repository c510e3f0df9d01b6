// Bulls and Cows: the choice of who guesses, and of digits or colours.

import { choose, chosen, find, part } from "../shared/dom.js";
import { keepChoice, lastChoice } from "../shared/store.js";
import { BullsGame, CodeRules } from "../wasm/games.js";
import { closeBreaking, openBreaking } from "./breaking.js";
import { closeGuessing, openGuessing, playAnother } from "./guessing.js";
import { drawPictures } from "./pictures.js";

/** @typedef {{mode: string, look: string}} Settings */

const form = find("bulls-settings", HTMLFormElement);

/** @param {Settings} settings */
function showSettings({ mode, look }) {
  choose(form, "mode", mode);
  choose(form, "look", look);
}

export function openBulls() {
  const mode = chosen(form, "mode");
  const look = chosen(form, "look") === "colours" ? "colours" : "digits";
  keepChoice("bulls", { mode, look });
  for (const id of ["guessing", "guessing-save"]) part(id).hidden = mode !== "guessing";
  part("breaking").hidden = mode !== "breaking";
  closeGuessing();
  closeBreaking();
  (mode === "guessing" ? openGuessing : openBreaking)(look);
  drawPictures(look);
}

/**
 * Reads a record, or throws the cause. Nothing changes until the result is called.
 * @param {string} text
 */
export function readBullsRecord(text) {
  const game = BullsGame.fromRecord(text);
  return () => {
    const look = game.rules.text === CodeRules.colours().text ? "colours" : "digits";
    showSettings({ mode: "guessing", look });
    openBulls();
    playAnother(game);
  };
}

showSettings({ mode: "guessing", look: "digits" });
showSettings(lastChoice("bulls") ?? {});
form.addEventListener("change", openBulls);
