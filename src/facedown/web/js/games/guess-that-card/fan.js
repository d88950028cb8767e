/**
 * Drawing from the fanned deck. The shuffle has settled which card a seat gets, so drawing is no
 * move: the page keeps the card out of sight until its owner has taken it.
 */

import { card } from "../../cards/card.js";
import { h } from "../../dom.js";
import { range } from "../../util.js";

/** @import { GameEvent } from "../../types.js" */
/** @import { Table } from "./layout.js" */

const [SPREAD, GATHERED] = [17, 5];

/** Whether the viewer has yet to draw. Anybody who has spoken in this hand has drawn. @param {Table} context */
function undrawn({ view, local, readOnly }) {
  if (!view.card || view.over || view.duel || readOnly) return false;
  const spoken = view.actions.some(({ seat }) => seat === view.seat);
  return !spoken && local.drawn !== view.hand_number;
}

/** @param {Table} context */
export const mustDraw = (context) => !context.inInterlude && undrawn(context);

/**
 * The log would name the card, so it stops short of this hand until the card has been drawn.
 * @type {(context: Table) => (event: GameEvent) => boolean}
 */
export const untilDrawn = (context) => (event) =>
  event.kind === "deal" && event.hand === context.view.hand_number && undrawn(context);

/**
 * @param {Table} context
 * @param {string} from The spot that the card leaves.
 */
export function drawCard({ view, local, redraw }, from = "deck") {
  local.drawn = view.hand_number;
  redraw([{ card: view.card, from, to: `card-${view.seat}`, turn: true }]);
}

/**
 * @param {number} size
 * @param {boolean} spots Whether a card can fly from its own place in the fan.
 */
const backs = (size, spots) =>
  range(1, size).map((n) =>
    card(null, { "--turn": n - (size + 1) / 2, "data-key": n, "data-spot": spots && `fan-${n}` }),
  );

/** One button, as its cards are too narrow to be targets, and all alike. @param {Table} context */
export function spreadFan(context) {
  const onclick = (/** @type {Event} */ { target }) =>
    drawCard(context, target instanceof HTMLElement ? target.dataset.spot : undefined);
  const marks = { "aria-label": "Draw one from the fanned deck", "data-spot": "deck", onclick };
  return h("button.fan.spread.playable", marks, backs(SPREAD, true), h("span.caption", "Draw one"));
}

export function gatheredFan() {
  const marks = { "data-spot": "deck", role: "img", "aria-label": "The fanned deck" };
  return h(".fan", marks, backs(GATHERED, false));
}
