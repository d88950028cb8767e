/** One position of a finished game, drawn on the game's own table. */

import { fit } from "../board/fit.js";
import { viewContext } from "../board/layouts.js";
import { h, patch } from "../dom.js";

/** @import { Context, Layout, View, Zone } from "../types.js" */

/** @typedef {{ view: View, hidden: Zone[], seat: number | null, move: string | null, told: string[] }} Frame */

/**
 * @param {HTMLElement} felt
 * @param {Layout} layout
 * @param {Frame} frame
 * @param {string[]} names
 * @param {boolean} open Whether to show the cards that the seat couldn't see.
 */
export function drawPosition(felt, layout, { view, hidden, seat: mover }, names, open) {
  const board = /** @type {HTMLElement} */ (felt.firstElementChild);
  const wide = felt.clientWidth > felt.clientHeight * 1.1;
  /** @type {Context} */
  const context = {
    ...viewContext({ ...view, legal: [] }),
    local: {},
    inInterlude: false,
    readOnly: true,
    width: felt.clientWidth,
    wide,
    name: (seat) => names[seat],
    plate: (seat, ...details) =>
      h(
        ".plate",
        { class: [seat === mover && "due", view.winners.includes(seat) && "winner"] },
        h("bdi.name.clip", { title: names[seat] }, names[seat]),
        details,
      ),
    hidden: (label, seat = null) =>
      (open && hidden.find((zone) => zone.label === label && zone.seat === seat)?.cards) || [],
    play: async () => false,
    ask: () => new Promise(() => {}),
    redraw: () => {},
  };
  board.className = `board ${layout.className ?? view.game}${wide ? " wide" : ""}`;
  felt.classList.toggle("any-colors", !layout.redAndBlack);
  patch(board, layout.draw(context).board);
  fit(felt, board);
}
