// One game of Newton in play: whose turn it is, and the computer's thinking.

import { enable, part } from "../shared/dom.js";
import { announce } from "../shared/notice.js";
import { seeds } from "../shared/seeds.js";
import { WAY_BACK } from "../shared/shelf.js";
import { Thinker } from "../shared/thinker.js";
import { NewtonGame } from "../wasm/games.js";
import { Advice } from "./advice.js";
import { piece, showMoves, showPieces } from "./board.js";
import { toKept } from "./kept.js";
import { timeToWatch } from "./motion.js";
import { showMoveList } from "./move-list.js";
import { DEFAULTS } from "./settings.js";
import { headline, story } from "./words.js";

/** @import { Shelf } from "../shared/shelf.js" */
/** @import { Kept } from "./kept.js" */
/** @import { Players, Settings } from "./settings.js" */

/**
 * @typedef {object} Standing
 * @property {NewtonGame} game
 * @property {Settings} settings
 * @property {boolean} [waits] Whether the computer may move only once it is told to.
 * @property {Players} [endedWith] Who played when the game ended, whatever the settings are now.
 */

const UNPROVED = "The perfect player has no proof for this side yet, and plays at strength 10.";

export class Match {
  game = new NewtonGame(DEFAULTS.rows);
  settings = DEFAULTS;
  waits = false;
  /** @type {Players | undefined} */
  endedWith;

  #opponent = new Thinker({
    what: "The computer cannot move",
    place: part("newton-tools"),
    failed: () => {
      this.#thinking = false;
      this.#show();
    },
    retry: () => this.resume(),
  });
  // It has its own worker, so that cancelling it does not cost the opponent what it has found.
  #advice = new Advice(() => this.#show());
  #nextSeed = seeds();
  /** A new seed also tells the opponent to forget the game so far. @type {bigint | undefined} */
  #seed;
  #thinking = false;
  /** A reply that waits for the last move to be seen. @type {ReturnType<typeof setTimeout> | undefined} */
  #reply;
  #remark = "";
  #shelf;
  #changed;

  /**
   * @param {Shelf<Kept>} shelf
   * @param {() => void} changed Called after every change to the game or the settings.
   */
  constructor(shelf, changed) {
    this.#shelf = shelf;
    this.#changed = changed;
  }

  /**
   * Goes on with another game, or with this one under other settings.
   * @param {Standing} standing
   * @param {{remark?: string, mayThink?: boolean}} how
   */
  begin({ game, settings, waits = false, endedWith }, how = {}) {
    Object.assign(this, { game, settings, waits, endedWith });
    this.#seed = undefined;
    this.#update(how);
  }

  /** Those who play the game, or who played it if it is over. */
  get players() {
    return this.game.turn ? this.settings : (this.endedWith ?? this.settings);
  }

  /**
   * Plays a person's move, unless it is not their turn or the move is illegal.
   * @param {string} move
   */
  play(move) {
    if (this.#isPersonsTurn && this.game.legalMoves.includes(move)) this.#make(move);
  }

  /** @param {number} target The number of moves to have on the board. */
  goTo(target) {
    const { moves, played } = this.game;
    const crossed = moves.slice(Math.min(target, played), Math.max(target, played));
    this.game.goTo(target);
    this.#seed = undefined;
    this.#update({ crossed: crossed.length <= 2 ? crossed : [], backwards: target < played });
  }

  /** Undo and redo pass over the computer's turns. Before a new game comes the last one. */
  undo() {
    if (this.#undoTarget >= 0) this.goTo(this.#undoTarget);
    else this.#shelf.goBack();
  }

  redo() {
    const { moves, played } = this.game;
    const step = this.game.mover(played + 1) === this.settings.computer ? 2 : 1;
    if (played < moves.length) this.goTo(Math.min(played + step, moves.length));
  }

  hint() {
    if (!this.#isPersonsTurn) return;
    this.#advice.wantsHint = true;
    this.#advise();
    this.#show();
  }

  /** @param {boolean} opinions */
  showOpinions(opinions) {
    this.settings = { ...this.settings, opinions };
    this.#advise();
    this.#keep();
    this.#show();
  }

  /** Lets the computer move, where it has been waiting. */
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

  /** @param {string} move */
  #make(move, remark = "") {
    // A move ends the line that could be redone. A result, or more than one turn, is kept.
    if (this.endedWith || this.game.moves.length - this.game.played > 2) this.#shelf.setAside();
    this.game.play(move);
    this.waits = false;
    this.endedWith = undefined;
    this.#update({ crossed: [move], remark });
  }

  /**
   * Every change comes through here, and cancels whatever was being worked out before it.
   * @param {{crossed?: string[], backwards?: boolean, remark?: string, mayThink?: boolean}} change
   */
  #update({ crossed = [], backwards = false, remark = "", mayThink = true }) {
    this.#opponent.cancel();
    this.#advice.forget();
    clearTimeout(this.#reply);
    this.#thinking = false;
    this.#remark = remark;

    const { game, settings } = this;
    const { computer, strength, perfect } = settings;
    if (!game.turn) this.endedWith ??= { computer, strength, perfect };
    const isDue = game.turn === computer && game.played === game.moves.length;
    if (isDue && mayThink && !this.waits) this.#think(timeToWatch(crossed.at(-1)));
    this.#advise();
    this.#keep();
    showPieces(game, crossed, backwards);
    showMoveList(game, (target) => this.goTo(target));
    this.#show();
  }

  #keep() {
    this.#shelf.keep(toKept(this));
    this.#changed();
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
    this.#opponent.ask("move", { ...turn, strength, perfect }, ({ move = "", proved }) => {
      const remark = perfect && !proved ? UNPROVED : "";
      this.#reply = setTimeout(() => this.#make(move, remark), due - performance.now());
    });
  }

  #advise() {
    const wanted = this.#advice.wantsHint || this.settings.opinions;
    if (wanted && !this.#thinking && this.game.turn) this.#advice.seek(this.game.position);
  }

  #show() {
    const { game, settings } = this;
    const opinions = settings.opinions ? this.#advice.opinions : [];
    showMoves(game, { open: this.#isPersonsTurn, opinions, hint: this.#advice.hint?.move });

    const { canGoBack } = this.#shelf;
    const title = headline(game, this.players.computer, this.#thinking);
    const news = [canGoBack && WAY_BACK, story(game), this.#remark].filter(Boolean).join(" ");
    const detail = this.#advice.words ?? news;
    part("newton-headline").replaceChildren(piece(game.turn ?? game.winningLine?.owner), title);
    part("newton-headline").classList.toggle("thinking", this.#thinking);
    part("newton-detail").textContent = detail;
    announce(part("newton"), detail, `${title}.`);

    enable(part("newton-undo"), this.#undoTarget >= 0 || canGoBack);
    enable(part("newton-redo"), game.played < game.moves.length);
    enable(part("newton-hint"), this.#isPersonsTurn);
    const isPaused = game.turn === settings.computer && !this.#thinking;
    part("newton-hint").hidden = isPaused;
    part("newton-resume").hidden = !isPaused;
  }
}
