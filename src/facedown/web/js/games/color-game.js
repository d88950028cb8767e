/** The Color Game's table: the dealer's deck, the card just shown, and what each seat has kept. */

import { card, hand, pile, suitSign } from "../cards/card.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { farSide, score } from "./parts.js";

/** @import { Layout, Stage, View } from "../types.js" */

/**
 * @typedef {{ seat: number, color: string, card: string, right: boolean }} Guess
 * @typedef {View & { round: number, rounds: number, stock: number, kept: string[][],
 *   missed: string[], last: Guess | null }} ColorView
 * @typedef {Stage<ColorView>} Table
 */

/** With more seats than this, there is room only for their names and scores. */
const ROOMY = 9;

/**
 * @param {Table} stage
 * @param {number} seat
 */
function seatParts(stage, seat) {
  const { kept, players, last } = stage.view;
  const shown = kept[seat].slice(seat === stage.view.seat ? -13 : -4);
  // The latest card is in the middle too, and it is there that it should be seen to arrive.
  const cards = shown.map((value) =>
    card(value, { "data-card": value === last?.card ? null : value, "data-key": value }),
  );
  return [
    stage.plate(seat, score(kept[seat].length, "cards kept")),
    (players <= ROOMY || seat === stage.view.seat) &&
      hand(cards, 13, { "aria-label": "Latest cards kept" }),
  ];
}

/** @param {Table} stage */
function shownCard({ view: { last }, name }) {
  const mark =
    last &&
    h("span.mark", { class: last.right ? "right" : "wrong" }, icon(last.right ? "right" : "close"));
  return h(
    ".pile.shown",
    null,
    h(".place", { "data-spot": "shown" }, last && card(last.card, {}, mark)),
    h(
      ".caption",
      null,
      last ? [h("bdi.clip", null, name(last.seat)), ` said ${last.color}`] : "Last card",
    ),
  );
}

/** @param {Table} stage */
function choices(stage) {
  /** @type {(move: string, text: string, suits: string[]) => HTMLElement} */
  const choice = (move, text, suits) => {
    const ready = stage.view.legal.includes(move);
    const attributes = {
      class: [move, ready && "playable"],
      "data-move": move,
      "aria-disabled": String(!ready),
    };
    return h(
      "button.choice",
      { ...attributes, onclick: () => ready && stage.play(move) },
      h("span", null, suits.map(suitSign)),
      text,
    );
  };
  return h(
    ".choices",
    null,
    choice("red", "Red", ["H", "D"]),
    choice("black", "Black", ["S", "C"]),
  );
}

/** @type {Layout<ColorView>} */
export const colorGame = {
  draw(stage) {
    const { view } = stage;
    const round = ["Round ", h("b", null, view.round), ` of ${view.rounds}`];
    return {
      board: [
        farSide(
          stage.others,
          (seat) => seatParts(stage, seat),
          (seat) => ({ "aria-label": stage.name(seat) }),
        ),
        h(
          ".middle",
          { "data-key": "middle" },
          pile({
            spot: "deck",
            label: "Deck",
            size: view.stock,
            top: stage.hidden("next card")[0],
            caption: round,
          }),
          shownCard(stage),
        ),
        view.seat !== null &&
          h(
            ".near-side",
            { "data-key": "near" },
            h(".own", null, seatParts(stage, view.seat)),
            !view.over && !stage.still && choices(stage),
          ),
      ],
    };
  },

  flights: ({ kind, cards }) =>
    kind === "guess" ? [{ card: cards[0], from: "deck", to: "shown", turn: true }] : [],

  redAndBlack: true,

  headline: ({ players, scores }) => (players === 1 ? `${scores[0]} right` : ""),
};
