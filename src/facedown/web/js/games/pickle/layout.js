/** Pickle's table: face-up cards on face-down ones, the stock and the pile, and a hand. */

import { deck, farSide, middle, openHand, plays } from "../../board/parts.js";
import { captioned, card, cardName, hand, pile, rankName, rankOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { primaryButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { capital, count, listed } from "../../words.js";
import { needed, reminder } from "./house-rules.js";
import { flights, flourish, PILE_SHOWN } from "./moments.js";

/** @import { Attributes, Context, Layout, View } from "../../types.js" */

/**
 * @typedef {{ hand_size: number, up: (string | null)[], down: number[] }} Player
 * @typedef {View & { setting_up: boolean, hand: string[], up: string[], pile: string[],
 *   to_beat: string | null, stock: number, cleared: string[], direction: number,
 *   seats: Player[], out: number[], blind: { fitting: number, unseen: number } | null }} PickleView
 * @typedef {{ cards: string[], lifted: number | null }} Trade Three face-up cards, then the hand.
 * @typedef {Context<PickleView, Trade>} Table
 */

/** @param {Table} context */
const trading = ({ view }) => view.setting_up && view.legal.length > 0;

/** @param {Table} context */
function tradeCards({ view, local }) {
  local.cards ??= [...view.up, ...view.hand];
  return local.cards;
}

/** @param {Table} context */
const tradeMove = (context) => `up ${tradeCards(context).slice(0, 3).join(" ")}`;

/**
 * In the set-up, one tap lifts a card and a second swaps it with one from the other row.
 * @param {Table} context
 * @param {number} index
 */
function tradeCard(context, index) {
  const { local } = context;
  const cards = tradeCards(context);
  const lifted = local.lifted ?? null;
  const swaps = lifted !== null && lifted < 3 !== index < 3;
  const onclick = () => {
    if (swaps) [cards[lifted], cards[index]] = [cards[index], cards[lifted]];
    local.lifted = swaps || lifted === index ? null : index;
    context.redraw();
  };
  return card(cards[index], {
    onclick,
    class: [lifted === index && "lifted", swaps && "playable"],
    "aria-pressed": String(lifted === index),
    "aria-label": `${cardName(cards[index])}, ${index < 3 ? "face up" : "in hand"}`,
  });
}

/**
 * One tap lays any number of a rank: the second 7 lays two 7s, and the third lays three.
 * A card that can't go is offered all the same, and the room says why not.
 * @param {Table} context
 * @param {(string | null)[]} cards
 * @param {number} index
 * @param {boolean} inUse Whether these are the cards that the seat now plays from.
 */
function playCard(context, cards, index, inUse) {
  const { view } = context;
  const value = /** @type {string} */ (cards[index]);
  if (view.over || view.setting_up || context.readOnly) return card(value);
  const alike = (/** @type {string | null} */ other) =>
    other !== null && rankOf(other) === rankOf(value);
  const set = cards.slice(0, index + 1).filter(alike);
  const moves = context.legal.filter(({ verb, cards }) => verb === "play" && alike(cards[0]));
  const fits = inUse && moves.length > 0;
  const laid = set.length > 1 ? `${set.length} ${rankName(rankOf(value))}s` : cardName(value);
  const badge = fits && cards.filter(alike).length > 1 && `×${set.length}`;
  const attributes = {
    onclick: () => context.play(`play ${set.join(" ")}`),
    "data-move": fits && moves[set.length - 1]?.text,
    class: fits ? "playable" : inUse && view.legal.length > 0 && "unplayable",
    "aria-label": fits ? `Play ${laid}${badge ? `, ${badge}` : ""}` : cardName(value),
  };
  return card(value, attributes, badge && h("span.badge", badge));
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function places(context, seat) {
  const { view } = context;
  const { up, down } = view.seats[seat];
  const [mine, beneath] = [seat === view.seat, context.hidden("face down", seat)];
  const faceUp = (/** @type {number} */ index) => {
    if (!mine) return card(up[index]);
    return trading(context)
      ? tradeCard(context, index)
      : playCard(context, up, index, !view.hand.length);
  };
  /** @type {(place: number) => Attributes} */
  const flip = (place) =>
    mine && view.legal.includes(`flip ${place}`)
      ? { class: "playable", ...plays(context, `flip ${place}`, `Turn over card ${place}`) }
      : {};
  const stacks = up.map((value, index) =>
    h(
      ".place",
      { "data-spot": `place-${seat}-${index + 1}` },
      down.includes(index + 1) && card(beneath[down.indexOf(index + 1)] ?? null, flip(index + 1)),
      value && h(".on-top", faceUp(index)),
    ),
  );
  return h(
    ".places",
    {
      class: beneath.length > 0 && "spread",
      "data-spot": `up-${seat}`,
      role: "group",
      "aria-label": "Table cards",
    },
    stacks,
  );
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function opponent(context, seat) {
  const size = context.view.seats[seat].hand_size;
  const held = h(
    "span.held",
    { "data-spot": `hand-${seat}`, role: "img", "aria-label": `${count(size, "card")} in hand` },
    card(null, { class: !size && "none" }),
    h("b", size),
  );
  return [context.plate(seat, held), places(context, seat), openHand(context, seat)];
}

/** @param {Table} context */
function center(context) {
  const { view } = context;
  const shown = view.pile.slice(-PILE_SHOWN);
  // A pickup by choice has only its button, so that a stray tap can't cost the game.
  const takes = view.legal[0] === "pickup";
  const top = listed(shown.map(cardName).reverse());
  const discards = h(
    takes ? "button.discards.playable" : ".discards",
    {
      "data-spot": "pile",
      role: takes ? null : "img",
      "aria-label": `${takes ? "Pick up the pile" : "Pile"} of ${count(view.pile.length, "card")}${top && `: ${top}`}`,
      onclick: takes && (() => context.play("pickup")),
    },
    shown.map((value, index) =>
      card(value, { "data-key": view.pile.length - shown.length + index }),
    ),
  );
  const [due] = view.setting_up ? [] : view.to_act;
  const onward = view.seats.map(
    (_, n) => (due + (view.players + view.direction) * (n + 1)) % view.players,
  );
  const after = onward.find((seat) => !view.out.includes(seat)) ?? 0;
  const following =
    due === undefined ? "\u00a0" : `then ${context.name(after).replace(/^You$/, "you")}`;
  const direction = h(
    "span.direction",
    {
      class: view.direction < 0 && "reversed",
      role: "img",
      "aria-label": view.direction < 0 ? "counterclockwise" : "clockwise",
    },
    icon("turn"),
    h("small.clip", following),
  );
  const target = !view.over && !view.setting_up && capital(needed(view.to_beat, view.options));
  return middle(
    deck(context, { spot: "stock", label: "Stock" }),
    captioned(
      h(".in-play", discards, target && h("b.needed", { class: !top && "bare" }, target)),
      "Pile ",
      h("b", view.pile.length),
    ),
    h(
      ".aside",
      view.players > 2 && direction,
      pile({ spot: "cleared", label: "Out", size: view.cleared.length }),
    ),
  );
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function ownSide(context, seat) {
  const { view } = context;
  const cards = view.hand.map((_, index) =>
    trading(context) ? tradeCard(context, index + 3) : playCard(context, view.hand, index, true),
  );
  // A hand keeps its height by taking a second row of smaller cards, and grows only with a third.
  const inOneRow = context.wide ? 12 : 8;
  const rowLength = cards.length > inOneRow ? Math.min(cards.length - 1, inOneRow + 4) : inOneRow;
  const size = cards.length > inOneRow ? "full" : !cards.length && "empty";
  return h(
    ".near-side",
    { "data-key": "near", class: size },
    h(".own", context.plate(seat), places(context, seat)),
    hand(cards, rowLength, { "data-spot": `hand-${seat}`, "aria-label": "Your hand" }),
  );
}

/** @type {Layout<PickleView, Trade>} */
export const layout = {
  minorEvents: ["deal", "draw"],
  tips: [
    "You play your face-up cards last, so 2s, 10s and high cards belong there.",
    "Glowing cards can go. Low cards are the hardest to get rid of.",
    "A 2 goes on anything, and a 10 clears the pile.",
    "Four of a rank clear the pile too, and whoever clears it goes again.",
    "Tap a card that isn't glowing to learn why it can't go.",
  ],

  draw(context) {
    const { view } = context;
    const board = [
      reminder(view.options),
      farSide(context, (seat) => opponent(context, seat)),
      center(context),
      view.seat !== null && ownSide(context, view.seat),
    ];
    if (trading(context)) {
      const onclick = () => context.play(tradeMove(context));
      const prompt = "Tap a card in your hand, then a face-up card, to swap them.";
      return {
        board,
        prompt,
        actions: primaryButton("Ready", onclick, { "data-key": "ready" }),
      };
    }
    const alone = view.legal.length === 1;
    const take = h(
      "button",
      { class: alone && "primary", "data-costly": !alone, ...plays(context, "pickup") },
      `Pick up ${count(view.pile.length, "card")}`,
    );
    return { board, actions: view.legal.includes("pickup") && take };
  },

  unconfirmed(context) {
    const swapped =
      trading(context) && context.view.up.some((up, n) => up !== tradeCards(context)[n]);
    return swapped ? [tradeMove(context)] : [];
  },

  flights,
  flourish,

  urgentTip: (legal) =>
    legal.some(({ verb, cards }) => verb === "play" && cards.length > 1)
      ? "One tap lays a set: the card marked ×2 takes the one before it along."
      : null,
};
