/**
 * The moments of a game, which a layout declares for its events. Any tap or key hurries them.
 * Under reduced motion the same things are shown for as long, and nothing moves.
 */

import { card } from "../cards/card.js";
import { h } from "../dom.js";
import { play } from "../ui/sounds.js";

/** @import { Child } from "../types.js" */
/** @import { Sound } from "../ui/sounds.js" */

/**
 * @typedef {object} Flourish
 * @property {string} at The `data-spot` where it happens.
 * @property {Child} [words] A few, on a ribbon. The log says the same to a screen reader.
 * @property {string} [look] Classes for the layout's CSS. "good" and "bad" color the ribbon.
 * @property {Child} [art] Drawn over the spot, where `--w` is a card's width, and moved by CSS.
 * @property {Sound} [sound]
 * @property {number} [ms] How long it stays.
 * @property {Reveal} [reveal] The whole screen waits at the view before, while a card is lifted from
 *   the spot, held and turned. All of the above comes only as it turns.
 */
/**
 * @typedef {object} Reveal
 * @property {string} card
 * @property {number} ms How long it is held face down.
 * @property {Child} [words] Shown meanwhile, so they must not tell.
 */

const STAY_MS = 1100;
const TURN_MS = 650;

/** @param {DOMRect} box */
const over = (box) => ({ "--x": `${box.x}px`, "--y": `${box.y}px`, "--w": `${box.width}px` });

/** @param {Child} words */
const ribbon = (words) => words && h(".ribbon", words);

/**
 * Where a card is held up: over the middle of the felt, and as large as is handsome.
 * @param {DOMRect} from
 * @param {DOMRect} felt
 */
export function liftedBox(from, felt) {
  const width = Math.max(from.width, Math.min(felt.width * 0.42, felt.height * 0.3));
  const [x, y] = [felt.x + (felt.width - width) / 2, felt.y + felt.height * 0.56 - width * 0.7];
  return new DOMRect(x, y, width, width * 1.4);
}

export class Flourishes {
  #overlay;
  /** What is still to happen, by its timer. @type {Set<number>} */
  #timers = new Set();
  /** Ends the reveal that is under way. @type {(() => void) | null} */
  #release = null;
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * @param {HTMLElement} overlay
   * @param {AbortSignal} signal
   */
  constructor(overlay, signal) {
    this.#overlay = overlay;
    const options = { capture: true, signal };
    addEventListener("pointerdown", () => this.holding || this.hurry(), options);
    addEventListener("click", (event) => this.#interrupt(event), options);
    addEventListener("keydown", (event) => event.repeat || this.#onKey(event), options);
    signal.addEventListener("abort", () => this.drop());
  }

  /** Whether a card is being held up. */
  get holding() {
    return this.#release !== null;
  }

  /**
   * @param {Flourish} flourish
   * @param {DOMRect} box
   * @param {number} delay
   */
  show({ words, look, art, sound, ms = STAY_MS }, box, delay) {
    this.#later(delay, () => {
      const attributes = { class: look, ...over(box), "--ms": `${ms}ms` };
      const element = h(".flourish", attributes, art, ribbon(words));
      this.#overlay.append(element);
      if (sound) play(sound);
      this.#later(ms, () => element.remove());
    });
  }

  /**
   * The card's face is not even in the page until it turns.
   * @param {Flourish & { reveal: Reveal }} flourish
   * @param {DOMRect} from
   * @param {DOMRect} lifted
   * @param {() => void} done
   */
  reveal({ reveal, words, look, art, sound }, from, lifted, done) {
    const start = {
      "--from-x": `${from.x + from.width / 2 - lifted.x - lifted.width / 2}px`,
      "--from-y": `${from.y + from.height / 2 - lifted.y - lifted.height / 2}px`,
      "--from-scale": from.width / lifted.width,
    };
    const held = h(".held-card", card(null));
    const stage = h(".flourish.reveal", { ...over(lifted), ...start }, held, ribbon(reveal.words));
    const veil = h(".veil", stage);
    this.#overlay.append(veil);
    this.#release = () => {
      veil.remove();
      done();
    };
    const hush = play("breath", reveal.ms / 1000);
    this.#later(reveal.ms, () => {
      held.append(card(reveal.card, { "data-card": null }));
      const turned = { class: look, ...over(lifted) };
      stage.replaceWith(h(".flourish.reveal.turned", turned, art, held, ribbon(words)));
      if (sound) play(sound);
      this.#later(TURN_MS, () => this.hurry());
    });
    this.settled().then(hush);
  }

  /** Settles when no flourish is on show or to come. @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => (this.#timers.size ? this.#waiting.push(resolve) : resolve()));
  }

  /** Go straight to the end of whatever is on show, cards in flight included. */
  hurry() {
    const release = this.#release;
    this.drop();
    release?.();
  }

  /** As `hurry`, but whoever waits for a reveal is not told. */
  drop() {
    this.#release = null;
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
    for (const each of this.#overlay.querySelectorAll(".flourish, .veil")) each.remove();
    this.#overlay.dispatchEvent(new Event("hurry"));
    this.#settle();
  }

  /** The screen behind a reveal is out of date, so a press does nothing else. @param {Event} event */
  #interrupt(event) {
    if (!this.holding) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.hurry();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.holding && (event.key === "Enter" || event.key === " ")) this.#interrupt(event);
    else this.hurry();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #later(ms, action) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      action();
      this.#settle();
    }, ms);
    this.#timers.add(timer);
  }

  #settle() {
    if (!this.#timers.size) for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
