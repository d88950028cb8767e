/** What several layouts share. */

import { card, faces, hand, pile } from "../cards/card.js";
import { h } from "../dom.js";
import { icon } from "../ui/icons.js";
import { range } from "../util.js";

/** @import { Child, Context, Flight, View } from "../types.js" */

/**
 * The far side of the table. Its seats run left to right, which is clockwise from the viewer.
 * @param {Pick<Context, "others" | "name">} context
 * @param {(seat: number) => Child} draw
 */
export function farSide({ others: seats, name }, draw) {
  const pods = seats.map((seat) =>
    h(".pod", { "data-key": seat, role: "group", "aria-label": name(seat) }, draw(seat)),
  );
  return (
    seats.length > 0 &&
    h(
      ".far-side",
      {
        "data-key": "far",
        "data-seats": seats.length,
        class: [seats.length > 3 && "crowded", seats.length > 12 && "packed"],
      },
      pods,
    )
  );
}

/** @param {...Child} parts */
export const middle = (...parts) => h(".middle", { "data-key": "middle" }, parts);

/** The viewer's own side of the table. @param {...Child} parts */
export const nearSide = (...parts) => h(".near-side", { "data-key": "near" }, parts);

/**
 * The cards that are still to come. A review may show the next.
 * @param {Pick<Context<View & { stock: number }>, "view" | "hidden">} context
 * @param {Partial<Parameters<typeof pile>[0]>} [more]
 */
export const deck = ({ view, hidden }, more) =>
  pile({ spot: "deck", label: "Deck", size: view.stock, top: hidden("next card")[0], ...more });

/**
 * Another seat's hand, in a review that shows every card.
 * @param {Pick<Context, "hidden">} context
 * @param {number} seat
 */
export function openHand(context, seat) {
  const cards = faces(context.hidden("hand", seat));
  return cards.length > 0 && hand(cards, 10, { class: "open-hand", "aria-label": "Hand" });
}

/**
 * A number on a name plate.
 * @param {number | string} value
 * @param {string} meaning For those who can't see where it stands.
 */
export const score = (value, meaning) => h("b.score", value, h("span.unseen", ` ${meaning}`));

/**
 * Cards on their way from one spot to another.
 * @param {(string | null)[]} cards
 * @param {string} from
 * @param {string} to
 * @param {Partial<Flight>} [how]
 * @returns {Flight[]}
 */
export const fly = (cards, from, to, how) =>
  cards.map((value) => ({ card: value, from, to, ...how }));

/** A tick or a cross, for a card's corner. @param {boolean} right */
export const mark = (right) =>
  h("span.mark", { class: right ? "right" : "wrong" }, icon(right ? "right" : "close"));

/**
 * The place of the card that was turned last.
 * @param {string | undefined} value
 * @param {boolean | undefined} right Whether it was guessed.
 * @param {Child} caption
 */
export function shownPile(value, right, caption) {
  const place = h(
    ".place",
    { "data-spot": "shown" },
    value && card(value, {}, mark(Boolean(right))),
  );
  return h(".pile.shown", place, h(".caption", value ? caption : "Last card"));
}

/**
 * The attributes of a card or a button that makes a move. The coach finds it by `data-move`.
 * @param {Pick<Context, "play">} context
 * @param {string} move
 * @param {string} [label]
 */
export const plays = ({ play }, move, label) => ({
  "data-move": move,
  "aria-label": label,
  onclick: () => play(move),
});

/**
 * A card that is turned over where it lies.
 * @param {string} value
 * @param {string} spot
 * @returns {Flight}
 */
export const turnUp = (value, spot) => ({ card: value, from: spot, to: spot, turn: true });

/**
 * A bar that fills toward a goal.
 * @param {string} label
 * @param {number} value
 * @param {number} goal
 */
export function meter(label, value, goal) {
  const now = Math.max(0, value);
  const limits = { "aria-valuemin": 0, "aria-valuemax": goal, "aria-valuenow": now };
  return h(".meter", { role: "meter", "aria-label": label, ...limits, "--part": now / goal });
}

/** A ring of light and sparks, as the art of a flourish. @param {number} count */
export const sparks = (count) => [
  h(".shock"),
  range(1, count).map((n) =>
    h(".spark", { "--turn": `${n / count}turn`, "--far": 1 + (n % 3) / 4 }),
  ),
];
