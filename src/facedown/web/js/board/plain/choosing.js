/** Making any game's moves: by tapping the cards that they name, and else with buttons. */

import { all, h } from "../../dom.js";
import { select } from "../../screens/fields.js";
import { button } from "../../ui/controls.js";
import { capital, count } from "../../words.js";
import { plays } from "../parts.js";

/** @import { Attributes, Context, Move } from "../../types.js" */
/** @import { PlainView } from "./scene.js" */

/**
 * @typedef {{ key: string, card: string }} Pick Two packs can give one zone a card twice.
 * @typedef {Context<PlainView, { picks: Pick[], listed: Record<string, string>, position: string }>} PlainContext
 */

const MOST_BUTTONS = 6;

/** @type {(move: Move, picks: Pick[]) => boolean} */
function names({ cards }, picks) {
  const times = (/** @type {string} */ card) => cards.filter((each) => each === card).length;
  return picks.every(({ card }) => picks.filter((p) => p.card === card).length <= times(card));
}

export class Choosing {
  #context;
  /** The cards that are lifted. @type {Pick[]} */
  #picks;

  /** @param {PlainContext} context */
  constructor(context) {
    const { local, view } = context;
    const position = `${view.seat} ${view.moves} ${view.legal}`;
    if (local.position !== position) Object.assign(local, { position, picks: [], listed: {} });
    this.#context = context;
    this.#picks = local.picks ?? [];
  }

  /** @param {Pick[]} picks */
  #fitting(picks) {
    return this.#context.legal.filter((move) => move.cards.length > 0 && names(move, picks));
  }

  /** @param {Pick[]} picks */
  #lift(picks) {
    this.#context.local.picks = picks;
    this.#context.redraw();
    const whole = this.#fitting(picks).every(({ cards }) => cards.length === picks.length);
    if (picks.length && whole && document.activeElement?.matches(":focus-visible"))
      all(document.body, ".actions :is(select, .primary)")[0]?.focus();
  }

  /**
   * A tap makes a move that needs no more than that, and else lifts the card or puts it down.
   * @param {string} card
   * @param {string} key
   * @returns {Attributes}
   */
  touch(card, key) {
    const [picks, pick] = [this.#picks, { key, card }];
    if (picks.some((each) => each.key === key)) {
      const onclick = () => this.#lift(picks.filter((each) => each.key !== key));
      return { class: "lifted", "aria-pressed": "true", onclick };
    }
    const next = this.#fitting([...picks, pick]).length ? [...picks, pick] : [pick];
    const moves = this.#fitting(next);
    if (!moves.length) return {};
    if (moves.length > 1 || moves[0].cards.length > 1)
      return { class: "playable", "aria-pressed": "false", onclick: () => this.#lift(next) };
    const [{ text }] = moves;
    return { class: "playable", "data-move": text, onclick: () => this.#context.play(text) };
  }

  /** The moves that need no more cards than are lifted. */
  buttons() {
    const picks = this.#picks;
    const ready = this.#context.legal.filter(
      (move) => move.cards.length === picks.length && names(move, picks),
    );
    const cancel =
      picks.length > 0 && button("Cancel", () => this.#lift([]), { "data-cancels": true });
    if (ready.length <= MOST_BUTTONS)
      return [ready.map((move) => this.#button(move, ready)), cancel];
    const verbs = [...new Set(ready.map(({ verb }) => verb))];
    const groups = verbs.map((verb) => ready.filter((move) => move.verb === verb));
    const offer = (/** @type {Move[]} */ moves) =>
      moves.length > 1 ? this.#picker(moves) : this.#button(moves[0], ready);
    return [(groups.length > MOST_BUTTONS / 2 ? [ready] : groups).map(offer), cancel];
  }

  /** @type {(move: Move, others: Move[], key?: string) => HTMLElement} */
  #button(move, others, key = move.text) {
    const attributes = { class: "primary", "data-key": key, ...plays(this.#context, move.text) };
    return h("button", attributes, h("bdi.clip", this.#label(move, others)));
  }

  /** Too many moves for a button each: a list, and a button that makes the one chosen. @param {Move[]} moves */
  #picker(moves) {
    const [{ local, redraw }, { verb }] = [this.#context, moves[0]];
    const byText = new Map(moves.map((move) => [move.text, move]));
    const move = (/** @type {string} */ text) => byText.get(text) ?? moves[0];
    const chosen = move(local.listed?.[verb] ?? "");
    const choose = (/** @type {string} */ text) => {
      local.listed = { ...local.listed, [verb]: text };
      redraw();
    };
    const list = select([...byText.keys()], chosen.text, choose, (text) =>
      this.#label(move(text), moves),
    );
    list.setAttribute("aria-label", "Choose a move");
    return h(
      ".move-picker",
      { "data-key": `list ${verb} ${local.position}` },
      list,
      this.#button(chosen, moves, "chosen"),
    );
  }

  get prompt() {
    if (!this.#picks.length) return null;
    const sizes = this.#fitting(this.#picks).map(({ cards }) => cards.length);
    if (Math.min(...sizes) > this.#picks.length) return "Choose another card.";
    return Math.max(...sizes) > this.#picks.length ? "Add cards, or choose:" : "Now choose:";
  }

  /** @type {(move: Move, others: Move[]) => string} */
  #label({ text, verb, cards }, others) {
    const [, words, seat] = text.match(/^\S+(.*?)(?: seat (\d+))?$/) ?? [];
    const rest = words.split(" ").filter((word) => word && !cards.includes(word));
    // The order of its cards may be all that tells one move from another.
    const alike = others.filter((each) => each.text.length === text.length && each.verb === verb);
    const several = alike.some((each) => `${each.cards}` !== `${cards}`)
      ? cards.join(", then ")
      : cards.length > 1 && count(cards.length, "card");
    const whom = seat && this.#context.name(Number(seat));
    return [capital(verb.replace(/-/g, " ")), several, ...rest, whom].filter(Boolean).join(" ");
  }
}
