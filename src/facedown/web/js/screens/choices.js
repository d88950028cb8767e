/** How this browser's person likes to play each game. Every way of starting one begins from that. */

import { h } from "../dom.js";
import { recall, remember } from "../storage.js";
import { request } from "../transport.js";
import { submitButton } from "../ui/controls.js";
import { optionFields } from "./fields.js";

/** @import { GameInfo, Options } from "../types.js" */

/**
 * @typedef {{ players: number, options: Options, bots: string, day?: string, practice?: boolean,
 *   rival?: string }} Choice
 */

/**
 * @param {GameInfo} game
 * @returns {Choice}
 */
export const chosen = (game) => ({
  players: game.usual,
  options: {},
  bots: "medium",
  ...recall(`choice.${game.id}`, {}),
});

/**
 * @param {GameInfo} game
 * @param {Partial<Choice>} changes
 */
export function keepChoice(game, changes) {
  remember(`choice.${game.id}`, { ...chosen(game), ...changes });
}

/**
 * Only the room knows which options clash. It rejects with the reason if these do.
 * @param {GameInfo} game
 * @param {Options} options
 */
export const checkOptions = (game, options) =>
  request("settings", { body: { game: game.id, options } });

/** Options that are being chosen in a form. They are remembered, unless they turn out to clash. */
export class OptionsForm {
  fault = "";
  #lastValid = {};
  #game;
  #redraw;

  /**
   * @param {GameInfo} game
   * @param {() => void} redraw
   */
  constructor(game, redraw) {
    this.#game = game;
    this.#redraw = redraw;
    this.options = chosen(game).options;
    this.#check(this.options);
  }

  /** @param {Options} options */
  #choose(options) {
    this.options = options;
    keepChoice(this.#game, { options });
    this.#redraw();
    this.#check(options);
  }

  /** @param {Options} options */
  async #check(options) {
    const refusal = await checkOptions(this.#game, options).then(null, (error) => error);
    if (options !== this.options) return;
    this.fault = refusal.code === "bad_settings" ? refusal.message : "";
    if (this.fault) keepChoice(this.#game, { options: this.#lastValid });
    else this.#lastValid = options;
    this.#redraw();
  }

  /** The options, and then a last row which stays in sight. */
  draw() {
    const fault = this.fault && h("p.trouble", { role: "alert" }, this.fault);
    const fields = optionFields(this.#game, this.options, (options) => this.#choose(options));
    return [fields, h(".buttons.pinned", fault, submitButton("Deal"))];
  }
}
