/** The Color Game's table: the dealer's deck with the misses under it, and what each seat has kept. */

import { deck, farSide, mark, middle, nearSide, score, sparks } from "../../board/parts.js";
import { card, cardName, colorLabel, faces, hand } from "../../cards/card.js";
import { h } from "../../dom.js";
import { button } from "../../ui/controls.js";

/** @import { Context, Layout, View } from "../../types.js" */

/**
 * @typedef {{ seat: number, color: string, card: string, right: boolean }} Guess
 * @typedef {View & { round: number, rounds: number, stock: number, kept: string[][],
 *   missed: string[], last: Guess | null }} ColorView
 * @typedef {Context<ColorView>} Table
 */

/** With more seats than this, there is room only for their names and scores. */
const ROOMY = 9;
/** How many misses stick out from under the deck, upright and on a wide table. */
const [FEW_MISSES, MORE_MISSES] = [3, 5];

/**
 * @param {Table} context
 * @param {number} seat
 */
function seatParts(context, seat) {
  const { kept, players, last } = context.view;
  // The latest card stays in the middle for all to see, until the next guess.
  const held = kept[seat].slice(0, last?.right && last.seat === seat ? -1 : undefined);
  const cards = faces(held.slice(seat === context.view.seat ? -13 : -4));
  return [
    context.plate(seat, score(kept[seat].length, "cards kept")),
    (players <= ROOMY || seat === context.view.seat) &&
      hand(cards, 13, { "aria-label": "Latest cards kept" }),
  ];
}

/**
 * A card is turned up beside the deck. If it was missed, it then slides under, still face up.
 * @param {Table} context
 */
function dealersHand(context) {
  const { missed, last, round, rounds } = context.view;
  const room = context.wide ? MORE_MISSES : FEW_MISSES;
  const under = missed.slice(last?.right ? 1 - room : -room).map((value, index, all) => {
    const latest = !last?.right && index === all.length - 1;
    const label = `${cardName(value)}, missed and put under the deck`;
    const marks = {
      class: ["missed", latest && "latest"],
      "aria-label": label,
      "--out": index + 1,
    };
    return card(value, marks, latest && mark(false));
  });
  const said = last && [h("bdi.clip", context.name(last.seat)), ` said ${last.color}`];
  return h(
    ".dealing",
    { "--room": room },
    h(
      ".pile.shown",
      h(
        ".turned",
        { "data-spot": "shown" },
        under.reverse(),
        last?.right && card(last.card, {}, mark(true)),
      ),
      h(".caption", said),
    ),
    deck(context, { caption: ["Round ", h("b", round), ` of ${rounds}`] }),
  );
}

/**
 * @param {Table} context
 * @param {"red" | "black"} color
 */
function choice({ view, play }, color) {
  const ready = view.legal.includes(color);
  const attributes = {
    class: ["choice", color, ready && "playable"],
    "data-move": color,
    "aria-disabled": String(!ready),
  };
  return button(colorLabel(color), () => ready && play(color), attributes);
}

/**
 * Whether one more card would take this seat level with the best of the rest, or past them.
 * @param {ColorView} view
 * @param {number | null} seat
 */
function inTheBalance({ scores }, seat) {
  const best = Math.max(...scores.filter((_, other) => other !== seat));
  return [0, 1].includes(best - scores[Number(seat)]);
}

/** @type {Layout<ColorView>} */
export const layout = {
  redAndBlack: true,
  minorEvents: ["deal"],
  tips: ["Half of the cards are red.", "Once many reds have gone, black is likelier."],

  draw(context) {
    const { seat, over } = context.view;
    const choices =
      !over && !context.readOnly && h(".choices", choice(context, "red"), choice(context, "black"));
    return {
      board: [
        farSide(context, (other) => seatParts(context, other)),
        middle(dealersHand(context)),
        seat !== null && nearSide(h(".own", seatParts(context, seat)), choices),
      ],
    };
  },

  flights: ({ kind, cards }) =>
    kind === "guess" ? [{ card: cards[0], from: "deck", to: "shown", turn: true }] : [],

  flourish({ kind, seat, cards, color, right }, view, before) {
    // If guesses were missed, the felt doesn't show the deck that this card came from.
    if (kind !== "guess" || before.stock !== view.stock + 1) return null;
    const mine = seat === view.seat;
    if (before.round < before.rounds || !(mine || (view.over && inTheBalance(before, seat))))
      return mine && right ? { at: "shown", sound: "right" } : null;
    const stake = `${mine ? "Your last guess" : "The last card"}: ${color}?`;
    return {
      at: "deck",
      reveal: { card: cards[0], ms: 1100, words: stake },
      words: right ? `Yes, ${color}!` : `Not ${color}`,
      look: right ? "good" : "bad",
      art: right && sparks(12),
      sound: right ? "chime" : "wrong",
    };
  },

  headline: ({ players, scores }) => (players === 1 ? `${scores[0]} right` : ""),
};
