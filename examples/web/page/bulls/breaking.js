// The computer guesses the player's secret. Digits and colours each keep a game of their own.

import {
  choose,
  chosen,
  counted,
  enable,
  find,
  make,
  onKey,
  onPress,
  part,
} from "../shared/dom.js";
import { announce } from "../shared/notice.js";
import { keep, restore } from "../shared/store.js";
import { Thinker } from "../shared/thinker.js";
import { Breaker, CodeRules } from "../wasm/games.js";
import * as pegs from "./pegs.js";

/** @import { Row, advise } from "../shared/jobs.js" */

const form = find("answer", HTMLFormElement);
const breaker = new Thinker();
/** @type {pegs.Look} */
let look = "digits";
/** @type {Row[]} */
let rows = [];
/** What the computer makes of the rows, once it knows. @type {ReturnType<typeof advise> | undefined} */
let advice;
/** The row whose score is being corrected. @type {number | undefined} */
let editing;
/** The number that the next digit typed will set. @type {"bulls" | "cows"} */
let typing = "bulls";

const rules = () => CodeRules[look]();

/** @param {pegs.Look} shownAs */
export function openBreaking(shownAs) {
  look = shownAs;
  rows = [];
  restore(`breaking/${look}`, (/** @type {Row[]} */ kept) => {
    const check = new Breaker(rules().text);
    for (const { guess, bulls, cows } of kept) check.record(Uint8Array.from(guess), bulls, cows);
    rows = kept;
  });
  const { slots } = rules();
  part("bulls").style.setProperty("--slots", `${slots}`);
  for (const name of ["bulls", "cows"]) {
    const choices = Array.from({ length: slots + 1 }, (_, count) => {
      const radio = Object.assign(make("input"), { type: "radio", name, value: `${count}` });
      return make("label", "", radio, `${count}`);
    });
    part(`answer-${name}`).replaceChildren(...choices);
  }
  update(rows);
}

export function closeBreaking() {
  breaker.cancel();
}

/** @param {Row[]} next */
function update(next) {
  rows = next;
  advice = undefined;
  keep(`breaking/${look}`, rows);
  edit(undefined);
  breaker.ask("advise", { rules: rules().text, rows }, (answer) => {
    advice = answer;
    show();
  });
}

/** @param {number | undefined} index A row to correct, or nothing to score the newest guess. */
function edit(index) {
  const row = rows[index ?? -1];
  editing = index;
  typing = "bulls";
  choose(form, "bulls", `${row?.bulls ?? 0}`);
  choose(form, "cows", `${row?.cows ?? 0}`);
  show();
}

/** The guess that waits for a score, if any, and what to say. */
function situation() {
  const found = rows.findIndex(({ bulls }) => bulls === rules().slots);
  if (editing !== undefined) {
    const detail = "Give its true score. The later rows are kept.";
    return { asked: rows[editing]?.guess, title: `Correct row ${editing + 1}`, detail };
  }
  if (!advice) return { title: "Thinking…", detail: "" };
  if (advice.complaint) {
    const detail = `Sorry, ${advice.complaint}. Press a score to correct it.`;
    return { title: "No secret fits those scores", detail };
  }
  if (found >= 0) {
    const detail = `Your secret is ${pegs.codeWords(advice.guess, look)}.`;
    return {
      secret: advice.guess,
      title: `Found in ${counted(found + 1, "guess", "guesses")}`,
      detail,
    };
  }
  const correcting = rows.length > 0 ? " Press any score to correct it." : "";
  const detail = `${counted(advice.remaining, "secret")} still possible.${correcting}`;
  return { asked: advice.guess, title: `Guess ${rows.length + 1}: is it this?`, detail };
}

function show() {
  const { asked, secret, title, detail } = situation();
  const focused = [...part("breaking-rows").querySelectorAll("button")].findIndex((button) =>
    button.matches(":focus"),
  );
  const drawn = rows.map((row, index) => {
    const conflicts = advice?.conflict.includes(index) ?? false;
    const button = onPress(pegs.score(row, "button"), () => {
      edit(editing === index ? undefined : index);
    });
    button.ariaLabel = `${pegs.scoreWords(row)}: correct row ${index + 1}${conflicts ? ", in conflict" : ""}`;
    button.ariaPressed = `${editing === index}`;
    const item = pegs.listRow(index, pegs.code(row.guess, look), button);
    item.classList.toggle("conflict", conflicts);
    item.classList.toggle("editing", editing === index);
    return item;
  });
  const invitation = `Think of a secret of ${pegs.secretWords(rules(), look)}. Then score each guess.`;
  const shown = drawn[editing ?? advice?.conflict[0] ?? rows.length - 1];
  pegs.showRows(part("breaking-rows"), drawn, invitation, shown);
  drawn[focused]?.querySelector("button")?.focus();

  part("breaking-headline").textContent = title;
  part("breaking-detail").textContent = detail;
  part("asked").replaceChildren(pegs.code(asked ?? secret ?? [], look, rules().slots));
  enable(part("breaking-submit"), asked !== undefined);
  enable(part("breaking-undo"), rows.length > 0);
  if (advice)
    announce(
      rows.length > 0 ? "" : invitation,
      title,
      asked && pegs.codeWords(asked, look),
      detail,
    );
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = situation().asked;
  if (!guess) return;
  const [bulls, cows] = [Number(chosen(form, "bulls")), Number(chosen(form, "cows"))];
  update(rows.toSpliced(editing ?? rows.length, 1, { guess, bulls, cows }));
});
// The second half of a double click would score the next guess, unseen.
onPress(part("breaking-submit"), (event) => event.detail > 1 && event.preventDefault());
onPress(part("breaking-undo"), () => update(rows.slice(0, -1)));
onPress(part("breaking-new"), () => update([]));

onKey(form, (key) => {
  if (!/^\d$/.test(key) || Number(key) > rules().slots) return false;
  choose(form, typing, key);
  announce(`${key} ${typing}.`);
  typing = typing === "bulls" ? "cows" : "bulls";
  // So that Enter gives the score.
  part("breaking-submit").focus();
  return true;
});
