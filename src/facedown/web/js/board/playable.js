/** A felt with no table behind it: it shows a view, takes a move, and sets events in motion. */

import { h } from "../dom.js";
import { Felt } from "./felt.js";
import { viewContext } from "./layouts.js";

/** @import { Child, Context, Flight, GameEvent, Layout, View } from "../types.js" */
/** @import { Shape } from "./felt.js" */

/**
 * @typedef {object} Owner
 * @property {string[]} names By seat.
 * @property {(move: string) => Promise<boolean>} play Whether the move was made. It may be illegal.
 * @property {(offer: { actions?: Child, prompt?: string | null }) => void} drawn Given the layout's
 *   buttons at each drawing, before the felt is measured.
 */

export class PlayableBoard {
  #felt;
  #layout;
  #owner;
  /** @type {View | null} */
  #view = null;
  /** Events that wait while a card is being revealed. @type {GameEvent[]} */
  #unshown = [];
  #local = {};

  /**
   * @param {Layout} layout
   * @param {Owner} owner
   * @param {AbortSignal} leaving
   */
  constructor(layout, owner, leaving) {
    this.#layout = layout;
    this.#owner = owner;
    this.#felt = new Felt(layout, () => this.redraw(), leaving);
    this.felt = this.#felt.element;
    /** The layer that cards fly through. */
    this.overlay = this.#felt.overlay;
  }

  /**
   * @param {View} view
   * @param {GameEvent[]} events Those that led to it from the view on show.
   * @returns {Promise<unknown>} Settles when the cards have landed, and any flourish is over.
   */
  show(view, events = []) {
    this.#view = view;
    this.#unshown.push(...events);
    this.redraw();
    return this.#felt.settled();
  }

  /** @param {Flight[]} [flights] For something that happened only in the page. */
  redraw(flights) {
    const view = this.#view;
    if (!view || this.#felt.withholds(view, this.#unshown)) return;
    const paint = (/** @type {Shape} */ shape) => {
      const { board, actions, prompt } = this.#layout.draw(this.#context(view, shape));
      this.#owner.drawn({ actions, prompt });
      return board;
    };
    this.#felt.draw(view, this.#unshown.splice(0), paint, flights);
  }

  /** Drop whatever the player has lifted or laid out, before showing an unrelated view. */
  forget() {
    this.#local = {};
    this.#unshown = [];
    this.#felt.forget();
  }

  /**
   * @param {View} view
   * @param {Shape} shape
   * @returns {Context}
   */
  #context(view, shape) {
    const { names, play } = this.#owner;
    const name = (/** @type {number} */ seat) => (seat === view.seat ? "You" : names[seat]);
    return {
      ...viewContext(view),
      local: this.#local,
      inInterlude: false,
      readOnly: false,
      hidden: () => [],
      ...shape,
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
      redraw: (flights) => this.redraw(flights),
    };
  }
}
