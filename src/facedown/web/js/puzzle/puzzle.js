/** One day's puzzle: the player's moves, the rival's answers, and the reason afterwards. */

import { card } from "../cards/card.js";
import { today } from "../dates.js";
import { h } from "../dom.js";
import { announce, toast } from "../notices.js";
import { rulesDialog } from "../screens/rules.js";
import { Exercise } from "../study/exercise.js";
import { spoken } from "../table/announcer.js";
import { gameInfo } from "../transport/catalog.js";
import { request } from "../transport.js";
import { button, iconButton, linkButton, primaryButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { play } from "../ui/sounds.js";
import { sleep } from "../util.js";
import { daysDialog, shareDialog, solvedInARow, spelled, week } from "./days.js";
import { attemptAt, noteAttempt, outcome } from "./today.js";

/** @import { Card, Offer } from "../study/exercise.js" */
/** @import { Context, GameEvent, GameInfo, Layout, View } from "../types.js" */

/**
 * @typedef {{ view: View & { pile: string[] }, rival_hand: string[], face_down: string[],
 *   events: GameEvent[] }} Frame
 * @typedef {{ idea: string, hint: string, move: string, why: string, others: string[][] }} Solution
 * @typedef {{ standing: "winning" | "lost" | "won", frames: Frame[], refutation: string | null,
 *   best: string | null, names: string[], solution: Solution }} Answer
 */

const BETWEEN_MOVES_MS = 450;
/** A longer pile is not all in sight on the felt, and any of its cards may count toward a four. */
const PILE_IN_SIGHT = 4;

/** @type {(day: string, moves: string[], signal: AbortSignal) => Promise<Answer>} */
export const ask = (day, moves, signal) => request("puzzles", { body: { day, moves }, signal });

/** @type {(label: string, cards: string[]) => HTMLElement} */
const cardList = (label, cards) =>
  h(
    ".known",
    { "data-key": label },
    h("span", label),
    cards.map((value) => card(value)),
  );

export class Puzzle {
  #day;
  #signal;
  #exercise;
  /** The good moves so far, and what the room said to the last of them. */
  #moves;
  #answer;
  /** What the room said to a move that loses, until the player tries again. @type {Answer | null} */
  #lost = null;
  #frame;
  /** The frames that are being shown one after another. @type {Frame[] | null} */
  #showing = null;

  /**
   * @param {HTMLElement} root
   * @param {string} day
   * @param {Layout} layout
   * @param {string[]} moves
   * @param {Answer} answer
   * @param {AbortSignal} signal
   */
  constructor(root, day, layout, moves, answer, signal) {
    this.#day = day;
    this.#signal = signal;
    this.#moves = moves;
    this.#answer = answer;
    this.#frame = answer.frames[0];
    const setter = {
      names: answer.names,
      play: (/** @type {string} */ move) => this.#play(move),
      bar: () => this.#bar(),
      card: (/** @type {Offer} */ offer) => this.#card(offer),
    };
    const open = {
      ...layout,
      draw: (/** @type {Context} */ context) => this.#draw(layout, context),
    };
    this.#exercise = new Exercise(root, "puzzle", open, setter, signal);
    addEventListener("storage", () => this.draw(), { signal });
    this.#settle();
  }

  get underWay() {
    const attempt = attemptAt(this.#day);
    return !attempt.end && outcome(attempt) !== null;
  }

  draw() {
    this.#exercise.draw();
  }

  /** The position after the good moves, at once. */
  #settle() {
    [this.#lost, this.#showing] = [null, null];
    this.#frame = /** @type {Frame} */ (this.#answer.frames.at(-1));
    this.#exercise.board.forget();
    this.#exercise.board.show(this.#frame.view);
  }

  /** @param {string} move */
  async #play(move) {
    if (this.#showing || this.#lost) return;
    const [day, moves] = [this.#day, [...this.#moves, move]];
    const answer = await ask(day, moves, this.#signal);
    if (answer.standing === "lost") {
      this.#lost = answer;
      noteAttempt(day, { misses: attemptAt(day).misses + 1 });
    } else {
      [this.#moves, this.#answer] = [moves, answer];
      noteAttempt(day, answer.standing === "won" ? { moves: [], end: "solved" } : { moves });
    }
    this.#animate(answer.frames);
  }

  /** @param {Frame[]} frames The first is on show already. */
  async #animate(frames) {
    const { board } = this.#exercise;
    const current = () => this.#showing === frames && !this.#signal.aborted;
    this.#showing = frames;
    for (const frame of frames.slice(1)) {
      this.#frame = frame;
      await board.show(frame.view, frame.events);
      if (!this.#lost) for (const { text } of frame.events) announce(spoken(text));
      if (frame !== frames.at(-1)) await sleep(BETWEEN_MOVES_MS);
      if (!current()) return;
    }
    this.#showing = null;
    board.redraw();
    if (this.#answer.standing === "won") play("win");
  }

  async #startAgain() {
    [this.#answer, this.#moves] = [await ask(this.#day, [], this.#signal), []];
    this.#settle();
  }

  #showMove() {
    noteAttempt(this.#day, { moves: [], end: "shown" });
    this.#exercise.play(String(this.#answer.best));
  }

  /**
   * The game's own table, with all that the player knows laid open.
   * @param {Layout} layout
   * @param {Context} context
   */
  #draw(layout, context) {
    const { view, rival_hand, face_down } = this.#frame;
    const still = this.#showing && { view: { ...view, legal: [] }, legal: [] };
    const hidden = (/** @type {string} */ zone) => (zone === "hand" ? rival_hand : []);
    const drawn = layout.draw({ ...context, ...still, hidden });
    const facts = [
      face_down.length > 0 &&
        !view.over &&
        cardList(face_down[1] ? "Face down, in any order" : "The face-down card", face_down),
      view.pile.length > PILE_IN_SIGHT && cardList("In the pile", view.pile),
    ];
    return { ...drawn, board: [h(".facts", { "data-key": "facts" }, facts), drawn.board] };
  }

  #bar() {
    const [day, { game, options }] = [this.#day, this.#frame.view];
    const date = spelled(day, { weekday: "short", day: "numeric", month: "short" });
    return [
      h("a.button.icon", { href: "#/", "aria-label": "All games" }, icon("back")),
      h("h1.clip", day === today() ? "Today's puzzle" : "Puzzle"),
      button([date, icon("down")], () => daysDialog(day), {
        class: "day",
        "aria-label": `${date}: choose another day`,
      }),
      iconButton("rules", "Rules", () =>
        rulesDialog(/** @type {GameInfo} */ (gameInfo(game)), options),
      ),
    ];
  }

  /** @type {(offer: Offer) => Card} */
  #card(offer) {
    const attempt = attemptAt(this.#day);
    if (this.#lost) {
      const actions = primaryButton("Try again", () => this.#settle(), { "data-key": "again" });
      return { heading: "That loses", tone: "wrong", lines: [this.#lost.refutation], actions };
    }
    if (this.#showing) return { heading: "That keeps the win", tone: "right", lines: [] };
    if (this.#answer.standing === "won" || (attempt.end && !this.#moves.length))
      return this.#result();
    const hint = () => {
      noteAttempt(this.#day, { hinted: true });
      this.draw();
    };
    const begun = this.#moves.length > 0;
    const help =
      attempt.hinted || begun
        ? button("Show the move", () => this.#showMove(), { "data-costly": true })
        : button([icon("bulb"), "Hint"], hint);
    const actions = [offer.actions, help, this.#newDay()];
    if (begun) return { heading: "Keep going", tone: "right", lines: [this.#news()], actions };
    const task = "Both hands were picked up, so both are known. Every other move loses.";
    const lines = [attempt.hinted ? this.#answer.solution.hint : task];
    return { heading: "One move wins. Find it.", lines, actions };
  }

  /** What has happened since the player last chose. */
  #news() {
    const events = this.#answer.frames.flatMap((frame) => frame.events);
    return events.map(({ text }) => text).join(" ");
  }

  #newDay() {
    const waiting = this.#day < today() && !attemptAt(today()).end;
    return waiting && linkButton("Today's puzzle", `#/puzzle/${today()}`);
  }

  /** @returns {Card} */
  #result() {
    const [day, { idea, move, why, others }] = [this.#day, this.#answer.solution];
    const [attempt, run] = [attemptAt(day), solvedInARow(day)];
    const losing = others.map(([name, how]) => h("li", h("b", `${name}. `), how));
    const next = day === today() && "There is a new one at midnight.";
    const startAgain = () => this.#startAgain().catch(toast);
    return {
      heading: String(outcome(attempt)),
      tone: attempt.end === "solved" ? "right" : undefined,
      lines: [`Play ${move.toLowerCase()}. ${why}`, `The idea: ${idea.toLowerCase()}.`],
      more: [
        h("details", h("summary", "Why the other moves lose"), h("ul.losing", losing)),
        week(day, day),
        h("p.quiet", run > 1 && `${run} in a row. `, next),
      ],
      actions: [
        primaryButton("Share", () => shareDialog(day).catch(toast), { "data-key": "share" }),
        this.#moves.length > 0 && button("From the start", startAgain),
        this.#newDay(),
      ],
    };
  }
}
