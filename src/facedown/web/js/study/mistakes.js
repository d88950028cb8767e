/** Learn from your mistakes: a reviewed game's worst moves, each to be tried again. */

import { h } from "../dom.js";
import { request } from "../transport.js";
import { button, iconButton, primaryButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { messageOf } from "../util.js";
import { count } from "../words.js";
import { Exercise } from "./exercise.js";
import { isFinal } from "./retry.js";

/** @import { Advice, Child, Context, Layout, View } from "../types.js" */
/** @import { Card, Offer } from "./exercise.js" */
/** @import { Decision, Judgement } from "./marks.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @typedef {{ mark: Decision["mark"] | "same", tried: Advice, cost: string }} SecondTry
 * @typedef {Decision & { latest?: SecondTry, end?: "found" | "shown" }} Mistake
 */

/** More at a sitting would be a chore, so the costliest are taken. */
const MOST = 8;

export class Mistakes {
  #game;
  #judge;
  #leave;
  #exercise;
  #closed = new AbortController();
  /** @type {Judgement | null} */
  #judgement = null;
  /** @type {unknown} */
  #error = null;
  /** Null until the game has been judged. @type {Mistake[] | null} */
  #mistakes = null;
  #at = 0;
  /** Null while the position is on its way. @type {View | null} */
  #view = null;

  /**
   * @param {HTMLElement} root
   * @param {{ record: object, replay: Replay, layout: Layout }} game
   * @param {() => void} judge Asks again for a judgement that failed.
   * @param {() => void} leave
   */
  constructor(root, game, judge, leave) {
    this.#game = game;
    this.#judge = judge;
    this.#leave = leave;
    const setter = {
      names: game.replay.about.names,
      play: (/** @type {string} */ move) => this.#try(move),
      bar: () => this.#bar(),
      card: (/** @type {Offer} */ offer) => this.#card(offer),
    };
    const layout = {
      ...game.layout,
      draw: (/** @type {Context} */ context) => this.#draw(context),
    };
    this.#exercise = new Exercise(root, "mistakes", layout, setter, this.#closed.signal);
    if (layout.concerns) this.#takeSingleMoves();
    document.title = "Learn from your mistakes – Facedown";
  }

  close() {
    this.#closed.abort();
  }

  /**
   * @param {Judgement | null} judgement
   * @param {unknown} error
   */
  update(judgement, error) {
    if (this.#mistakes) return;
    [this.#judgement, this.#error] = [judgement, error];
    if (!judgement || judgement.pending) return this.#exercise.draw();
    this.#mistakes = judgement.decisions
      .filter(({ mark }) => mark === "mistake")
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST)
      .sort((a, b) => a.frame - b.frame)
      .map((each) => ({ ...each }));
    this.#go(0);
  }

  /** None while judging, or after the last. */
  get #mistake() {
    return this.#mistakes?.[this.#at];
  }

  /** @param {number} at */
  async #go(at) {
    const [{ replay }, { board }] = [this.#game, this.#exercise];
    [this.#at, this.#view, this.#error] = [at, null, null];
    const frame = this.#mistake?.frame ?? replay.about.moves;
    if (!replay.frame(frame)) {
      this.#exercise.draw();
      this.#error = await replay.fetch(frame).catch((error) => error);
    }
    if (at !== this.#at || this.#closed.signal.aborted) return;
    this.#view = replay.frame(frame)?.view ?? null;
    if (!this.#view) return this.#exercise.draw();
    board.forget();
    board.show(this.#view);
    // Where a card is lifted first and placed next, the one in question is lifted for the player.
    const [, lifted] = (this.#game.layout.concerns && this.#mistake?.played.move.split(" ")) || [];
    const inHand = lifted && board.felt.querySelector(`.hand [data-card="${lifted}"]`);
    if (inHand instanceof HTMLElement) inHand.click();
  }

  /** A layout that gathers several moves to confirm together is asked for just one. */
  #takeSingleMoves() {
    const take = (/** @type {Event} */ event) => {
      const move = /** @type {Element} */ (event.target).closest("[data-move]");
      if (!move) return;
      event.stopPropagation();
      this.#exercise.play(String(move.getAttribute("data-move")));
    };
    this.#exercise.board.felt.addEventListener("click", take, true);
  }

  /** The move is judged and not made, as what would have come of it is only luck. @param {string} move */
  async #try(move) {
    const mistake = this.#mistake;
    if (!mistake || !this.#view) return;
    const path = `records/try?frame=${mistake.frame}&move=${encodeURIComponent(move)}`;
    /** @type {SecondTry} */
    const answer = await request(path, { body: this.#game.record, signal: this.#closed.signal });
    mistake.latest = answer;
    if (isGood(answer)) mistake.end ??= "found";
    this.#exercise.board.redraw();
  }

  /** @param {Mistake} mistake */
  #show(mistake) {
    [mistake.end, mistake.latest] = ["shown", undefined];
    this.#exercise.board.redraw();
  }

  /** The position, with a mark on each move that has been judged. @param {Context} context */
  #draw(context) {
    const drawn = this.#game.layout.draw(context);
    if (!this.#mistake) return drawn;
    const { played, best, latest, end } = this.#mistake;
    /** @type {Record<string, "right" | "close" | "star">} */
    const marks = { [played.move]: "close" };
    if (latest) marks[latest.tried.move] = isGood(latest) ? "right" : "close";
    if (end) marks[latest?.mark === "best" ? latest.tried.move : best.move] = "star";
    for (const element of elementsOf([drawn.board, drawn.actions])) {
      const name = marks[element.getAttribute("data-move") ?? ""];
      if (name) element.append(h("span.odds.judged", { class: `is-${name}` }, icon(name)));
    }
    return drawn;
  }

  #bar() {
    const total = this.#mistakes?.length;
    return [
      iconButton("back", "Back to the review", this.#leave),
      h("h1.clip", "Learn from your mistakes"),
      this.#mistake && h("span.place-in-set", `${this.#at + 1} of ${total}`),
    ];
  }

  /** @type {(offer: Offer) => Card} */
  #card(offer) {
    const mistake = this.#mistake;
    if (this.#error) return this.#trouble();
    if (!this.#mistakes) {
      const { pending, notice } = this.#judgement ?? {};
      const left = pending ? `${count(pending, "move")} to go…` : null;
      return { heading: "Looking through the game", lines: [notice ?? left] };
    }
    if (!mistake) return this.#summary(this.#mistakes);
    if (!this.#view) return { heading: "Fetching the position…", lines: [] };
    const own = !this.#game.layout.concerns && h(".own-actions", offer.actions);
    const { lines, ...said } = verdict(mistake);
    const how = own && offer.actions && !mistake.end && offer.prompt;
    const next = () => this.#go(this.#at + 1);
    const onward = this.#at + 1 < this.#mistakes.length ? "Next mistake" : "Finish";
    const actions = mistake.end
      ? primaryButton(onward, next, { "data-key": `next ${this.#at}` })
      : button("Show the best move", () => this.#show(mistake));
    return { ...said, lines: [...lines, typeof how === "string" && how], actions: [own, actions] };
  }

  /** @returns {Card} */
  #trouble() {
    const again = () => (this.#mistakes ? this.#go(this.#at) : this.#judge());
    const actions = !isFinal(this.#error) && primaryButton("Try again", again);
    return { heading: "That didn't load", lines: [messageOf(this.#error)], actions };
  }

  /** @type {(mistakes: Mistake[]) => Card} */
  #summary(mistakes) {
    const back = primaryButton("Back to the review", this.#leave, { "data-key": "leave" });
    if (!mistakes.length) {
      const lines = ["Every move in this game was the best, or close to it."];
      return { heading: "No mistakes", tone: "right", lines, actions: back };
    }
    const missed = mistakes.filter(({ end }) => end !== "found");
    const again = () => {
      this.#mistakes = missed.map(({ latest, end, ...decision }) => decision);
      this.#go(0);
    };
    const all = this.#judgement?.mistakes ?? 0;
    return {
      heading: `You put ${mistakes.length - missed.length} of ${mistakes.length} right`,
      tone: missed.length ? undefined : "right",
      lines: [all > MOST && `The game had ${all} mistakes. The ${MOST} costliest were taken.`],
      actions: [missed.length > 0 && button("Try the rest again", again), back],
    };
  }
}

/** @param {SecondTry} answer */
const isGood = ({ mark }) => mark === "best" || mark === "fine";

/** @type {(drawn: Child) => Element[]} */
function elementsOf(drawn) {
  if (Array.isArray(drawn)) return drawn.flatMap(elementsOf);
  return drawn instanceof Element ? [drawn, ...drawn.querySelectorAll("[data-move]")] : [];
}

/** @type {(mistake: Mistake) => Card} */
function verdict({ frame, played, best, words, latest, end }) {
  const slip = `In the game you chose “${played.name}”, which cost ${words.cost}.`;
  const answer = `Best is “${best.name}”. ${best.why}`;
  if (!latest && end) return { heading: best.name, lines: [best.why, slip] };
  if (!latest) return { heading: `Move ${frame + 1}: find a better one`, lines: [slip] };
  const { mark, tried, cost } = latest;
  const costs = `“${tried.name}” costs ${cost}.`;
  switch (mark) {
    case "best":
      return { heading: `Yes: ${tried.name}`, tone: "right", lines: [tried.why, slip] };
    case "fine":
      return { heading: "About as good as the best", tone: "right", lines: [costs, answer] };
    case "same":
      return {
        heading: "That was your move",
        tone: "wrong",
        lines: [slip, end ? answer : tried.why],
      };
    default:
      return {
        heading: "There is a better move",
        tone: "wrong",
        lines: [costs, end ? answer : tried.why],
      };
  }
}
