/** A felt with no table behind it: it shows a view, takes a move, and sets events in motion. */

import { h, patch } from "../dom.js";
import { animate, positions, wantsMotion } from "./animation.js";
import { fit } from "./fit.js";
import { viewContext } from "./layouts.js";

/** @import { Child, Context, GameEvent, Layout, View } from "../types.js" */

/**
 * @typedef {object} Owner
 * @property {string[]} names By seat.
 * @property {(move: string) => Promise<boolean>} play Whether the move was made. It may be illegal.
 * @property {(offer: { actions?: Child, prompt?: string | null }) => void} drawn Given the layout's
 *   buttons at each drawing, before the felt is measured.
 */

export class PlayableBoard {
  #board = h(".board");
  felt = h(".felt", this.#board);
  /** The layer that cards fly through. */
  overlay = h(".overlay", { "aria-hidden": "true" });
  #layout;
  #owner;
  /** @type {View | null} */
  #view = null;
  #local = {};
  #size = "";

  /**
   * @param {Layout} layout
   * @param {Owner} owner
   * @param {AbortSignal} leaving
   */
  constructor(layout, owner, leaving) {
    this.#layout = layout;
    this.#owner = owner;
    this.felt.classList.toggle("any-colors", !layout.redAndBlack);
    const resized = () => this.#size !== this.#measure() && this.redraw();
    const watcher = new ResizeObserver(() => requestAnimationFrame(resized));
    watcher.observe(this.felt);
    leaving.addEventListener("abort", () => watcher.disconnect());
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events Those that led to it from the view on show.
   * @returns {Promise<unknown>} Settles when the cards have landed.
   */
  show(view, events = []) {
    this.#view = view;
    this.#draw(view, events);
    const flights = this.overlay.getAnimations({ subtree: true });
    return Promise.allSettled(flights.map(({ finished }) => finished));
  }

  redraw() {
    if (this.#view) this.#draw(this.#view, []);
  }

  /** Drop whatever the player has lifted or laid out, before showing an unrelated view. */
  forget() {
    this.#local = {};
    this.overlay.replaceChildren();
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events
   */
  #draw(view, events) {
    const before = wantsMotion() ? positions(this.#board) : null;
    const context = this.#context(view);
    const { board, ...offer } = this.#layout.draw(context);
    this.#owner.drawn(offer);
    patch(this.#board, board);
    this.#board.className = `board ${view.game}${context.wide ? " wide" : ""}`;
    fit(this.felt, this.#board);
    this.#size = this.#measure();
    const waves = events.map((event) => this.#layout.flights?.(event, view) ?? []);
    if (before) animate(this.#board, this.overlay, before, waves);
  }

  #measure() {
    return `${this.felt.clientWidth} ${this.felt.clientHeight}`;
  }

  /**
   * @param {View} view
   * @returns {Context}
   */
  #context(view) {
    const { names, play } = this.#owner;
    const name = (/** @type {number} */ seat) => (seat === view.seat ? "You" : names[seat]);
    return {
      ...viewContext(view),
      local: this.#local,
      inInterlude: false,
      readOnly: false,
      hidden: () => [],
      width: this.felt.clientWidth,
      wide: this.felt.clientWidth > this.felt.clientHeight * 1.1,
      name,
      plate: (seat, ...details) =>
        h(
          ".plate",
          {
            class: [view.to_act.includes(seat) && "due", view.winners.includes(seat) && "winner"],
            "data-seat": seat,
          },
          h("bdi.name.clip", name(seat)),
          details,
        ),
      play: async (...moves) => {
        for (const move of moves) if (!(await play(move))) return false;
        return true;
      },
      ask: () => new Promise(() => {}),
      redraw: () => this.redraw(),
    };
  }
}
