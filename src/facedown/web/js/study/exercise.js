/** A position to find a move in: a bar, a felt, and a panel of words beside it or below. */

import { PlayableBoard } from "../board/playable.js";
import { all, h, patch } from "../dom.js";
import { announce, dismissToast, toast } from "../notices.js";
import { spoken } from "../table/announcer.js";
import { keepFocus, listenForArrows } from "../table/keyboard.js";

/** @import { Child, Layout } from "../types.js" */

/**
 * @typedef {{ actions?: Child, prompt?: string | null }} Offer What the layout has to add.
 * @typedef {object} Card What the panel shows.
 * @property {string} heading
 * @property {"right" | "wrong"} [tone]
 * @property {(string | false | null | undefined)[]} lines
 * @property {Child} [more]
 * @property {Child} [actions]
 * @typedef {object} Setter
 * @property {string[]} names By seat.
 * @property {(move: string) => Promise<unknown>} play If it fails, the player is told why.
 * @property {() => Child} bar
 * @property {(offer: Offer) => Card} card
 */

export class Exercise {
  #bar = h("header.bar");
  #panel = h("section.next.task", { "aria-label": "What to do" });
  #main = h("main.play", { tabindex: -1 });
  #setter;
  #leaving;
  /** @type {Offer} */
  #offer = {};
  #said = "";
  #waiting = false;

  /**
   * @param {HTMLElement} root
   * @param {string} kind A class for the screen.
   * @param {Layout} layout
   * @param {Setter} setter
   * @param {AbortSignal} leaving
   */
  constructor(root, kind, layout, setter, leaving) {
    this.#setter = setter;
    this.#leaving = leaving;
    const drawn = (/** @type {Offer} */ offer) => {
      this.#offer = offer;
      this.draw();
    };
    const play = (/** @type {string} */ move) => this.play(move);
    this.board = new PlayableBoard(layout, { names: setter.names, play, drawn }, leaving);
    this.#main.append(this.board.felt, this.#panel);
    const parts = [this.#bar, this.#main, this.board.overlay];
    root.replaceChildren(h(".table.exercise", { class: kind }, parts));
    listenForArrows(this.#main);
  }

  /** One move at a time. Its card or button is marked until the room has answered. @param {string} move */
  async play(move) {
    if (this.#waiting) return false;
    this.#waiting = true;
    dismissToast();
    const marked = all(this.#main, "[data-move]").filter(({ dataset }) => dataset.move === move);
    for (const each of marked) each.classList.add("sent");
    try {
      await this.#setter.play(move);
      return true;
    } catch (error) {
      if (!this.#leaving.aborted) toast(error);
      return false;
    } finally {
      for (const each of marked) each.classList.remove("sent");
      this.#waiting = false;
    }
  }

  /** All but the felt. */
  draw() {
    if (this.#leaving.aborted) return;
    const { heading, tone, lines, more, actions } = this.#setter.card(this.#offer);
    const sentences = lines.filter((line) => typeof line === "string");
    const words = [h("h2", heading), sentences.map((line) => h("p", line)), more];
    patch(this.#bar, this.#setter.bar());
    this.#panel.className = `next task ${tone ?? ""}`;
    patch(
      this.#panel,
      h(".words", { tabindex: 0, "data-key": heading }, words),
      h(".actions", actions),
    );
    const said = [heading, ...sentences].join(" ");
    if (said !== this.#said) announce(spoken(said));
    this.#said = said;
    // The felt is drawn after this, and may take away the card that has the focus.
    queueMicrotask(() => this.#focus());
  }

  #focus() {
    const { activeElement } = document;
    const lost = activeElement === document.body || activeElement?.matches("[tabindex='-1']");
    if (lost) keepFocus(this.#main);
  }
}
