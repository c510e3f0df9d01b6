// One game of Newton in play: whose turn it is, the computer's thinking, and the advice.

import { enable, part } from "../shared/dom.js";
import { announce, complain } from "../shared/notice.js";
import { seeds } from "../shared/seeds.js";
import { Thinker } from "../shared/thinker.js";
import { piece, showMoves, showPieces } from "./board.js";
import { timeToWatch } from "./motion.js";
import { showMoveList } from "./move-list.js";
import { headline, hintWords, story } from "./words.js";

/** @import { NewtonGame } from "../wasm/games.js" */
/** @import { Opinion } from "../shared/jobs.js" */
/** @import { Settings } from "./settings.js" */

const UNPROVED = "The perfect player has no proof for this side yet, and plays at strength 10.";

export class Match {
  // Two workers, so that cancelling advice does not cost the opponent what it has found.
  #opponent = new Thinker();
  #adviser = new Thinker();
  #nextSeed = seeds();
  /** A new seed also tells the opponent to forget the game so far. @type {bigint | undefined} */
  #seed;
  #thinking = false;
  /** A reply that waits for the last move to be seen. @type {ReturnType<typeof setTimeout> | undefined} */
  #reply;
  /** @type {Opinion[]} */
  #opinions = [];
  #wantsHint = false;
  #remark = "";

  /**
   * @param {NewtonGame} game
   * @param {Settings} settings
   * @param {() => void} changed Called after every change to the game or the settings.
   */
  constructor(game, settings, changed) {
    this.game = game;
    this.settings = settings;
    this.changed = changed;
  }

  /**
   * Goes on with another game, or with this one under other settings.
   * @param {NewtonGame} game
   * @param {Settings} settings
   */
  begin(game, settings) {
    this.game = game;
    this.settings = settings;
    this.#seed = undefined;
    this.#update([]);
  }

  /**
   * Plays a person's move, unless it is not their turn or the move is illegal.
   * @param {string} move
   */
  play(move) {
    if (!this.#isPersonsTurn || !this.game.legalMoves.includes(move)) return;
    this.game.play(move);
    this.#update([move]);
  }

  /** @param {number} target The number of moves to have on the board. */
  goTo(target) {
    const { moves, played } = this.game;
    const crossed = moves.slice(Math.min(target, played), Math.max(target, played));
    this.game.goTo(target);
    this.#seed = undefined;
    this.#update(crossed.length <= 2 ? crossed : [], target < played);
  }

  /** Undo and redo pass over the computer's turns. */
  undo() {
    if (this.#undoTarget >= 0) this.goTo(this.#undoTarget);
  }

  redo() {
    const { moves, played } = this.game;
    const step = this.game.mover(played + 1) === this.settings.computer ? 2 : 1;
    if (played < moves.length) this.goTo(Math.min(played + step, moves.length));
  }

  hint() {
    if (!this.#isPersonsTurn) return;
    this.#wantsHint = true;
    this.#advise();
    this.#show();
  }

  /** @param {boolean} opinions */
  showOpinions(opinions) {
    this.settings = { ...this.settings, opinions };
    this.#advise();
    this.#show();
    this.changed();
  }

  /** Lets the computer move, from a position that the player has stepped back to. */
  resume() {
    this.#think(0);
    this.#show();
  }

  get #isPersonsTurn() {
    return this.game.turn !== undefined && this.game.turn !== this.settings.computer;
  }

  get #undoTarget() {
    const last = this.game.played - 1;
    return last >= 0 && this.game.mover(last) === this.settings.computer ? last - 1 : last;
  }

  /**
   * Every change comes through here, and cancels whatever was being worked out before it.
   * @param {string[]} crossed The moves to animate.
   */
  #update(crossed, backwards = false, remark = "") {
    this.#opponent.cancel();
    this.#adviser.cancel();
    clearTimeout(this.#reply);
    this.#thinking = false;
    this.#opinions = [];
    this.#wantsHint = false;
    this.#remark = remark;

    const { game, settings } = this;
    const isLatest = game.played === game.moves.length;
    if (game.turn === settings.computer && isLatest) this.#think(timeToWatch(crossed.at(-1)));
    this.#advise();
    showPieces(game, crossed, backwards);
    showMoveList(game, (target) => this.goTo(target));
    this.#show();
    this.changed();
  }

  /** @param {number} pause The least milliseconds before the move is played. */
  #think(pause) {
    const { game, settings } = this;
    const due = performance.now() + pause;
    this.#thinking = true;
    this.#seed ??= this.#nextSeed();
    const { perfect } = settings;
    const strength = perfect ? 10 : settings.strength;
    const turn = { record: game.toRecord(), position: game.position, seed: this.#seed };
    this.#opponent.ask(
      "move",
      { ...turn, strength, perfect },
      ({ move = "", proved }) => {
        this.#reply = setTimeout(() => {
          game.play(move);
          this.#update([move], false, perfect && !proved ? UNPROVED : "");
        }, due - performance.now());
      },
      (cause) => {
        complain("The computer cannot move", cause);
        this.#thinking = false;
        this.#show();
      },
    );
  }

  #advise() {
    const wanted = this.#wantsHint || this.settings.opinions;
    if (!wanted || this.#thinking || !this.game.turn || this.#opinions.length > 0) return;
    this.#adviser.ask("opinions", this.game.position, (opinions) => {
      this.#opinions = opinions;
      this.#show();
    });
  }

  #show() {
    const { game, settings } = this;
    const hint = this.#wantsHint ? this.#opinions[0] : undefined;
    const opinions = settings.opinions ? this.#opinions : [];
    showMoves(game, { open: this.#isPersonsTurn, opinions, hint: hint?.move });

    const title = headline(game, settings.computer, this.#thinking);
    const advice = hint ? hintWords(hint) : "Looking for a hint…";
    const detail = this.#wantsHint ? advice : `${story(game)} ${this.#remark}`.trim();
    part("newton-headline").replaceChildren(piece(game.turn ?? game.winningLine?.owner), title);
    part("newton-headline").classList.toggle("thinking", this.#thinking);
    part("newton-detail").textContent = detail;
    if (!part("newton").hidden) announce(detail, `${title}.`);

    enable(part("newton-undo"), this.#undoTarget >= 0);
    enable(part("newton-redo"), game.played < game.moves.length);
    enable(part("newton-hint"), this.#isPersonsTurn);
    const isPaused = game.turn === settings.computer && !this.#thinking;
    part("newton-hint").hidden = isPaused;
    part("newton-resume").hidden = !isPaused;
  }
}
