/** Guess That Card's table: the fanned deck, the mystery card, the pot, and a card and chips each. */

import { farSide, middle, score, sparks, turnUp } from "../../board/parts.js";
import { captioned, card, cardName, rankOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { primaryButton } from "../../ui/controls.js";
import { range } from "../../util.js";
import { capital, count, listed } from "../../words.js";
import { betting, throws } from "./choices.js";
import { drawCard, gatheredFan, mustDraw, spreadFan, untilDrawn } from "./fan.js";

/** @import { Context, Layout, View } from "../../types.js" */

/**
 * @typedef {{ chips: number, ante: number, stake: number, folded: boolean }} Player
 * @typedef {{ mystery: string | null, cards: (string | null)[], seats: Player[] }} Hand
 * @typedef {Hand & { number: number, won: number[] }} Settled
 * @typedef {{ seats: number[], wins: number[], last: string[] }} Duel
 * @typedef {View & Hand & { hand_number: number, card: string | null,
 *   actions: { seat: number, move: string }[],
 *   pot: number, to_call: number, least_bet: number | null, most_bet: number | null,
 *   duel: Duel | null, last: Settled | null }} GuessView
 * @typedef {{ stake: number, drawn: number }} Local `drawn` is the number of a hand.
 * @typedef {Context<GuessView, Local>} Table
 */

const RANKS = [..."23456789", "10", ..."JQKA"];

/** The hand that has just ended, while it is the one on the table. @param {Table} context */
const settled = ({ view, inInterlude }) => (inInterlude || view.over ? view.last : null);

/**
 * @param {number} amount
 * @param {number} tallest
 */
function chips(amount, tallest) {
  const stacks = range(1, Math.min(3, Math.ceil(amount / tallest))).map((stack) =>
    h(
      "span.stack",
      range(1, Math.min(tallest, amount - (stack - 1) * tallest)).map(() => h("i")),
    ),
  );
  return h("span.chip-stacks", { "aria-hidden": "true" }, stacks);
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function said(context, seat) {
  const { view } = context;
  const last = settled(context);
  const player = (last ?? view).seats[seat];
  if (last?.won[seat]) return `Won ${last.won[seat]}`;
  if (!player.ante) return "Out";
  if (player.folded) return "Folded";
  if (last) return "";
  const side = view.duel?.seats.indexOf(seat) ?? -1;
  if (view.duel && side >= 0)
    return `${capital(view.duel.last[side] ?? "duel")} · ${view.duel.wins[side]}`;
  if (!player.chips) return "All in";
  const verbs = view.actions.map(({ move }) => context.read(move).verb);
  const index = view.actions.findLastIndex((action) => action.seat === seat);
  const verb = verbs[index] ?? "";
  const raised = verb === "bet" && verbs.slice(0, index).includes("bet");
  return raised ? "Raise" : capital(verb);
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function seatParts(context, seat) {
  const last = settled(context);
  const { cards, seats } = last ?? context.view;
  const { ante, folded, stake, chips: held } = seats[seat];
  const won = Boolean(last?.won[seat]);
  const staked = last ? last.won[seat] : stake;
  return [
    context.plate(seat, score(held, "chips")),
    h(
      ".holding",
      h(
        ".place",
        { "data-spot": `card-${seat}` },
        ante > 0 &&
          card(cards[seat] ?? context.hidden("card", seat)[0] ?? null, {
            class: [folded && "folded", won && "best"],
          }),
      ),
      h(
        ".stake",
        h("span.said", { class: won && "won" }, said(context, seat)),
        staked > 0 && h("span.staked", chips(staked, 6), !last && score(staked, "staked")),
      ),
    ),
  ];
}

/** @param {Table} context */
function center(context) {
  const { view } = context;
  const last = settled(context);
  const mystery = (last ?? view).mystery ?? context.hidden("mystery")[0] ?? null;
  const label = mystery ? `The mystery card: ${cardName(mystery)}` : "The mystery card";
  const pot = last ? 0 : view.pot;
  const query = !mystery && h("span.query", "?");
  const place = h(
    ".place.mystery",
    { "data-spot": "mystery" },
    card(mystery, { "aria-label": label }, query),
  );
  return middle(
    captioned(h(".gathered", !mustDraw(context) && gatheredFan()), [
      "Hand ",
      h("b", last?.number ?? view.hand_number),
      ` of ${view.options.hands}`,
    ]),
    captioned(place, "Mystery card"),
    captioned(h(".pot", chips(pot, 9)), "Pot ", h("b", pot)),
  );
}

/** The ranks in a line, to show at a glance how near each known card is. @param {Table} context */
function rankLine(context) {
  const last = settled(context);
  const { mystery, cards } = last ?? context.view;
  const known = mustDraw(context) ? [] : cards;
  const cells = RANKS.map((rank) => {
    const seats = known.flatMap((value, seat) => (value && rankOf(value) === rank ? seat : []));
    const classes = [
      seats.length > 0 && "held",
      mystery && seats.some((seat) => last?.won[seat]) && "nearest",
      mystery && rankOf(mystery) === rank && "sought",
    ];
    return h("span", { class: classes }, rank);
  });
  return h(".rank-line", { "aria-hidden": "true" }, cells);
}

/**
 * @param {Table} context
 * @param {Settled} last
 */
function outcome(context, { won, mystery, cards }) {
  const takings = won.flatMap((amount, seat) => {
    const value = mystery && cards[seat];
    return amount
      ? `${context.name(seat)} won ${count(amount, "chip")}${value ? ` with the ${cardName(value)}` : ""}`
      : [];
  });
  return `${mystery ? `It was the ${cardName(mystery)}.` : "Everyone else folded."} ${listed(takings)}.`;
}

/** @param {Table} context */
function offer(context) {
  const { view } = context;
  if (context.inInterlude && view.last) return { prompt: outcome(context, view.last) };
  if (!mustDraw(context)) return { actions: view.duel ? throws(context) : betting(context) };
  const actions = primaryButton("Draw a card", () => drawCard(context));
  return { prompt: "Draw any card from the fan.", actions };
}

/** @type {Layout<GuessView, Local>} */
export const layout = {
  redAndBlack: true,
  minorEvents: ["deal", "draw"],
  tips: [
    "Cards near the middle, such as 7, 8 and 9, are closest most often.",
    "Of two cards equally near, the lower one wins.",
  ],

  draw(context) {
    const { view } = context;
    const drawing = mustDraw(context);
    const own =
      view.seat !== null && (drawing ? spreadFan(context) : seatParts(context, view.seat));
    const board = [
      farSide(context, (seat) => seatParts(context, seat)),
      h(".showdown", { "data-key": "center" }, center(context), rankLine(context)),
      own && h(".own", { "data-key": "near" }, own),
    ];
    return { board, untold: untilDrawn(context), ...offer(context) };
  },

  concerns: (context) => !mustDraw(context),

  interlude: ({ last }) =>
    last && { key: String(last.number), label: "Next hand", nextEvent: "deal", seconds: 4.2 },

  flights({ kind, cards, seats }, view) {
    if (kind === "deal") {
      const hands = view.seats.flatMap(({ ante }, seat) =>
        ante && seat !== view.seat ? { card: null, from: "deck", to: `card-${seat}` } : [],
      );
      return [{ card: null, from: "deck", to: "mystery" }, ...hands];
    }
    if (kind !== "showdown") return [];
    const spots = ["mystery", ...seats.map((/** @type {number} */ seat) => `card-${seat}`)];
    return cards
      .map((value, index) => turnUp(value, spots[index]))
      .filter(({ to }) => to !== `card-${view.seat}`);
  },

  flourish({ kind, cards: [mystery], seats }, view, before) {
    const ended = view.last?.number === before.hand_number ? view.last : null;
    // One move can settle two hands, and only the first of them is on the felt.
    if (kind !== "showdown" || (ended ?? view).mystery !== mystery) return null;
    const at = "mystery";
    if (!seats.includes(view.seat))
      return { at, reveal: { card: mystery, ms: 500 }, words: `The ${cardName(mystery)}` };
    const words = before.card && `You hold the ${cardName(before.card)}`;
    const reveal = { card: mystery, ms: 1100, words };
    if (!ended) return { at, reveal, words: "A tie!", sound: "reverse" };
    const won = ended.won[Number(view.seat)];
    return won
      ? {
          at,
          reveal,
          words: `You win ${count(won, "chip")}`,
          look: "good",
          art: sparks(16),
          sound: "chime",
        }
      : { at, reveal, words: "Beaten", look: "bad", sound: "wrong" };
  },
};
