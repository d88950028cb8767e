/** The felt of a game in play: it draws a layout's board to fit, and shows how the cards got there. */

import { prepareDeck } from "../cards/card.js";
import { h, patch } from "../dom.js";
import { play } from "../ui/sounds.js";
import { animate, LIFTED, positions, wantsMotion } from "./animation.js";
import { fit } from "./fit.js";
import { Flourishes, liftedBox } from "./flourishes.js";

/** @import { Child, Flight, GameEvent, Layout, View } from "../types.js" */

/** @typedef {{ width: number, wide: boolean }} Shape */

export class Felt {
  board = h(".board");
  element = h(".felt", this.board);
  /** The layer that cards fly through. It must not be inside anything that clips or is moved. */
  overlay = h(".overlay", { "aria-hidden": "true" });
  /** Its height says whether the table is wide. It may be one that the buttons don't change. */
  frame = this.element;
  #layout;
  #redraw;
  #flourishes;
  /** The view on show. @type {View | null} */
  #view = null;
  /** The card that has been turned since then. @type {{ event: GameEvent, at: string, box: DOMRect } | null} */
  #revealed = null;
  #size = "";

  /**
   * @param {Layout} layout
   * @param {() => void} redraw Called when the felt has a new size, and when a reveal is over.
   * @param {AbortSignal} leaving
   */
  constructor(layout, redraw, leaving) {
    this.#layout = layout;
    this.#redraw = redraw;
    this.#flourishes = new Flourishes(this.overlay, leaving);
    for (const part of [this.element, this.overlay])
      part.classList.toggle("any-colors", !layout.redAndBlack);
    prepareDeck(this.overlay, layout.cardStyle ?? "usual");
    const resized = () => {
      if (leaving.aborted || this.#size === this.#measure()) return;
      if (this.#flourishes.holding) this.#flourishes.hurry();
      else redraw();
    };
    const watcher = new ResizeObserver(() => requestAnimationFrame(resized));
    watcher.observe(this.element);
    leaving.addEventListener("abort", () => watcher.disconnect());
  }

  /**
   * Whether the screen must stay as it is, because one of these events has a card to reveal first.
   * Ask before changing anything that would tell, and again with the same events on `redraw`.
   * @param {View} view
   * @param {GameEvent[]} events Those that led to it from the view on show.
   */
  withholds(view, events) {
    if (this.#flourishes.holding) return true;
    // One reveal at a time, so the screen is never more than a breath behind the game.
    if (this.#revealed || document.hidden) return false;
    for (const event of [...events].reverse()) {
      const flourish = this.#flourishFor(event, view);
      const from = flourish?.reveal && positions(this.board).spots.get(flourish.at);
      if (!flourish?.reveal || !from) continue;
      const box = liftedBox(from, this.element.getBoundingClientRect());
      this.#flourishes.drop();
      this.#revealed = { event, at: flourish.at, box };
      this.board.querySelector(`[data-spot="${flourish.at}"]`)?.classList.add("vacated");
      this.#flourishes.reveal({ ...flourish, reveal: flourish.reveal }, from, box, this.#redraw);
      return true;
    }
    return false;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events Those that led to it from the view on show.
   * @param {(shape: Shape) => Child} paint Gives what lies on the felt.
   *   It should also draw whatever is round the felt, as that decides how much room there is.
   * @param {Flight[]} [own] For something that happened only in the page.
   */
  draw(view, events, paint, own = []) {
    const moments = events.map((event) => this.#flourishFor(event, view));
    const moving = wantsMotion() && (this.#view !== null || events.length > 0);
    const before = moving || moments.some(Boolean) ? positions(this.board) : null;
    const wide = this.element.clientWidth > this.frame.clientHeight * 1.1;
    patch(this.board, paint({ width: this.element.clientWidth, wide }));
    const classes = `board ${this.#layout.className ?? view.game}${wide ? " wide" : ""}`;
    if (this.board.className !== classes) this.board.className = classes;
    fit(this.element, this.board);
    this.#size = this.#measure();
    const revealed = this.#revealed;
    [this.#view, this.#revealed] = [view, null];
    if (own.length || events.some(({ cards }) => cards.length)) play("card");
    if (!before) return;

    const after = positions(this.board);
    const waves = events.map((event) => {
      const flights = this.#layout.flights?.(event, view) ?? [];
      if (event !== revealed?.event) return flights;
      before.spots.set(LIFTED, revealed.box);
      return flights.map((flight) =>
        flight.from === revealed.at ? { ...flight, from: LIFTED, turn: false } : flight,
      );
    });
    const starts = moving ? animate(this.board, this.overlay, before, [...waves, own], after) : [];
    moments.forEach((flourish, index) => {
      const box = flourish && (after.spots.get(flourish.at) ?? before.spots.get(flourish.at));
      if (box && !flourish.reveal && !document.hidden)
        this.#flourishes.show(flourish, box, starts[index] ?? 0);
    });
  }

  /** Settles when the cards have landed and every flourish is over. */
  async settled() {
    do await this.#flourishes.settled();
    while (this.#flourishes.holding);
    const flights = this.overlay.getAnimations({ subtree: true });
    await Promise.allSettled(flights.map(({ finished }) => finished));
    await this.#flourishes.settled();
  }

  /** Drop all that is in motion, before showing a view that doesn't follow from this one. */
  forget() {
    this.#flourishes.drop();
    this.#view = this.#revealed = null;
  }

  /**
   * @param {GameEvent} event
   * @param {View} view
   */
  #flourishFor(event, view) {
    return this.#view && this.#layout.flourish?.(event, view, this.#view);
  }

  #measure() {
    return `${this.element.clientWidth} ${this.element.clientHeight}`;
  }
}
