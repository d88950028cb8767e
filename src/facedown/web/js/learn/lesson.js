/** A lesson under way: it asks the room about each move, and plays what follows on the board. */

import { wantsMotion } from "../board/animation.js";
import { RoomError } from "../transport/room-error.js";
import { request } from "../transport.js";
import { messageOf, sleep } from "../util.js";
import { keepPlace, markLearned, placeIn } from "./progress.js";

/** @import { GameEvent, Layout, View } from "../types.js" */

/**
 * @typedef {{ view: View, events: GameEvent[], seconds: number }} Frame
 * @typedef {{ title: string, say: string, after: string, wanted: string[], cards: string[],
 *   quiz: boolean }} Guidance
 * @typedef {{ names: string[], frames: Frame[], steps: number, step: Guidance | null,
 *   closing: string }} Progress
 */

/**
 * @typedef {object} Stage
 * @property {(view: View, events: GameEvent[], inInterlude?: boolean) => Promise<unknown>} show
 * @property {() => void} redraw
 */

/** With reduced motion, a frame that would last less than this is left out. */
const FLICKER_SECONDS = 0.2;

/** @type {(game: string, made: string[], moves?: string[]) => Promise<Progress>} */
const ask = (game, made, moves = []) => request("lesson", { body: { game, made, moves } });

/** @param {unknown} error */
const isRefusal = (error) =>
  error instanceof RoomError && ["illegal_move", "malformed"].includes(error.code);

/**
 * Where the learner left off, or the deal if those moves no longer fit the lesson.
 * @param {string} game
 * @returns {Promise<[string[], Progress]>}
 */
export async function resume(game, made = placeIn(game)) {
  try {
    return [made, await ask(game, made)];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [[], await ask(game, [])];
  }
}

export class Lesson {
  /** Why the last try was refused. */
  objection = "";
  /** While a move and its replies play out, the latest of them. @type {string | null} */
  news = null;
  /** The label of the button that a result on the table waits for. @type {string | null} */
  onward = null;
  /** Good moves that are laid out but not made, and the step after them. */
  laidOut = { count: 0, step: /** @type {Guidance | null} */ (null) };
  /** What has happened that a screen reader has yet to be told. @type {GameEvent[]} */
  untold = [];
  #game;
  #layout;
  #stage;
  #leaving;
  #busy = false;
  #interlude;
  #hurry = () => {};
  #goOn = () => {};
  #rehearsed = "";
  /** The layout's scratch space, as it was when it last held nothing wrong. */
  #goodDraft = "";

  /**
   * @param {string} game
   * @param {Layout} layout
   * @param {[string[], Progress]} place
   * @param {Stage} stage
   * @param {AbortSignal} leaving
   */
  constructor(game, layout, [made, progress], stage, leaving) {
    this.made = made;
    this.progress = progress;
    this.#game = game;
    this.#layout = layout;
    this.#stage = stage;
    this.#leaving = leaving;
    this.#interlude = layout.interlude?.(progress.frames[0].view)?.key;
  }

  /** @param {string[]} moves */
  async play(moves) {
    if (this.#busy || !this.progress.step) return false;
    this.#busy = true;
    const answer = await ask(this.#game, this.made, moves).catch((error) => this.#object(error));
    if (answer && !this.#leaving.aborted) await this.#follow([...this.made, ...moves], answer);
    else this.#busy = false;
    return Boolean(answer) && !this.#leaving.aborted;
  }

  /**
   * Moves that are only laid out are judged at once too, and a wrong one is put back.
   * @param {string[]} moves
   * @param {object} local The layout's scratch space, where they lie.
   */
  async rehearse(moves, local) {
    const [key, draft] = [moves.join(), JSON.stringify(local)];
    if (this.#busy) return;
    this.#goodDraft ||= draft;
    if (key === this.#rehearsed) return;
    this.#rehearsed = key;
    try {
      const { step } = await ask(this.#game, this.made, moves);
      if (this.#busy || key !== this.#rehearsed) return;
      if (moves.length !== this.laidOut.count) this.objection = "";
      this.laidOut = { count: moves.length, step };
      this.#goodDraft = draft;
      this.#stage.redraw();
    } catch (error) {
      if (this.#busy || key !== this.#rehearsed) return;
      if (isRefusal(error)) {
        for (const name of Object.keys(local)) Reflect.deleteProperty(local, name);
        Object.assign(local, JSON.parse(this.#goodDraft));
      }
      this.#object(error);
    }
  }

  /** Cut short the pause before the next move. */
  hurry() {
    this.#hurry();
  }

  goOn() {
    this.#goOn();
  }

  /** @param {unknown} error */
  #object(error) {
    this.objection = messageOf(error);
    this.#stage.redraw();
  }

  /**
   * @param {string[]} made
   * @param {Progress} next
   */
  async #follow(made, next) {
    keepPlace(this.#game, made);
    if (!next.step) markLearned(this.#game);
    this.objection = "";
    this.news = "";
    let landed;
    for (const [index, frame] of next.frames.entries()) {
      if (landed) await this.#pause(landed, frame.seconds);
      if (this.#leaving.aborted) return;
      const events = await this.#afterResult(frame);
      const brief = next.frames.at(index + 1)?.seconds ?? Infinity;
      landed = brief < FLICKER_SECONDS && !wantsMotion() ? null : this.#show(frame.view, events);
    }
    await this.#unlessHurried(landed);
    this.made = made;
    this.progress = next;
    this.laidOut = { count: 0, step: null };
    this.#rehearsed = this.#goodDraft = "";
    this.#busy = false;
    this.news = null;
    this.#stage.redraw();
  }

  /**
   * If the frame has a new result, that stays on the table until the learner goes on.
   * @param {Frame} frame
   * @returns {Promise<GameEvent[]>} The events that are still to be shown.
   */
  async #afterResult({ view, events }) {
    const result = view.over ? null : this.#layout.interlude?.(view);
    if (!result || result.key === this.#interlude) return events;
    this.#interlude = result.key;
    const deal = events.findIndex(({ kind }) => kind === result.nextEvent);
    const cut = deal < 0 ? events.length : deal;
    await this.#show(view, events.slice(0, cut), true);
    this.onward = result.label;
    this.#stage.redraw();
    await new Promise((resolve) => {
      this.#goOn = () => resolve(null);
    });
    this.onward = null;
    this.news = "";
    return events.slice(cut);
  }

  /**
   * The words come after the cards, so that they give nothing away.
   * @param {View} view
   * @param {GameEvent[]} events
   */
  async #show(view, events, inInterlude = false) {
    this.untold.push(...events);
    await this.#stage.show(view, events, inInterlude);
    const major = events.filter(({ kind }) => !this.#layout.minorEvents?.includes(kind));
    const told = major.slice(0, 2).map(({ text }) => text);
    if (told.length && this.news !== null) this.news = told.join(" ");
  }

  /**
   * @param {Promise<unknown>} landed
   * @param {number} seconds
   */
  async #pause(landed, seconds) {
    const read = landed.then(() => {
      this.#stage.redraw();
      return sleep(500 * seconds);
    });
    const dealingOn = seconds < FLICKER_SECONDS;
    await this.#unlessHurried(Promise.all([sleep(1000 * seconds), dealingOn || read]));
  }

  /** @param {unknown} wait */
  #unlessHurried(wait) {
    return new Promise((resolve) => {
      this.#hurry = () => resolve(null);
      Promise.resolve(wait).then(resolve);
    });
  }
}
