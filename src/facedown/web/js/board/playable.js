/** A felt with no table behind it: it shows a view, takes a move, and sets events in motion. */

import { h } from "../dom.js";
import { Felt } from "./felt.js";
import { viewContext } from "./layouts.js";

/** @import { Context, Flight, GameEvent, Layout, View } from "../types.js" */
/** @import { Shape } from "./felt.js" */

/**
 * @typedef {object} Owner
 * @property {string[]} names By seat.
 * @property {(...moves: string[]) => Promise<boolean>} play Whether they were made. They may be
 *   illegal. There are several only where a layout lays moves out and confirms them together.
 * @property {(drawing: ReturnType<Layout["draw"]>, context: Context) => void} drawn Given each
 *   drawing before it is put on the felt, so that it can place the buttons and mark the cards.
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
  #inInterlude = false;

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
   * @param {boolean} inInterlude Whether to show the result that the view recalls.
   * @returns {Promise<unknown>} Settles when the cards have landed, and any flourish is over.
   */
  show(view, events = [], inInterlude = false) {
    this.#view = view;
    this.#inInterlude = inInterlude;
    this.#unshown.push(...events);
    this.redraw();
    return this.#felt.settled();
  }

  /** @param {Flight[]} [flights] For something that happened only in the page. */
  redraw(flights) {
    const view = this.#view;
    if (!view || this.#felt.withholds(view, this.#unshown)) return;
    const paint = (/** @type {Shape} */ shape) => {
      const context = this.#context(view, shape);
      const drawing = this.#layout.draw(context);
      this.#owner.drawn(drawing, context);
      return drawing.board;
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
    const due = this.#inInterlude ? [] : view.to_act;
    const name = (/** @type {number} */ seat) => (seat === view.seat ? "You" : names[seat]);
    return {
      ...viewContext(view),
      local: this.#local,
      inInterlude: this.#inInterlude,
      readOnly: false,
      hidden: () => [],
      ...shape,
      name,
      plate: (seat, ...details) =>
        h(
          ".plate",
          {
            class: [due.includes(seat) && "due", view.winners.includes(seat) && "winner"],
            "data-seat": seat,
          },
          h("bdi.name.clip", name(seat)),
          details,
        ),
      play,
      ask: () => new Promise(() => {}),
      redraw: (flights) => this.redraw(flights),
    };
  }
}
