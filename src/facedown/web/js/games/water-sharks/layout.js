/** Water Sharks' table: rows of hidden cards on the water, each with a card slid above or below it. */

import { farSide, mark, nearSide, openHand, score, turnUp } from "../../board/parts.js";
import { card, cardName, hand } from "../../cards/card.js";
import { h } from "../../dom.js";
import { primaryButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { range } from "../../util.js";
import { capital, listed } from "../../words.js";
import { flourish } from "./moments.js";

/** @import { Child, Context, Layout, Move, View } from "../../types.js" */

/**
 * @typedef {{ seat: number, row: string[], calls: string[], right: boolean[] }} Result
 * @typedef {View & { deal: number, places: number, playing: number[], hand: string[],
 *   calls: string[], hand_sizes: number[], shown: Result[] }} SharksView
 * @typedef {{ draft: string[], deal: number, lifted: string }} Draft One deal's unconfirmed moves.
 * @typedef {Context<SharksView, Draft>} Table
 */

/** @param {Table} context */
const drafted = ({ view, local, read }) =>
  (local.deal ?? 0) === view.deal
    ? (local.draft ?? []).filter((text) => view.legal.includes(text)).map(read)
    : [];

/** @param {Move[]} moves */
const texts = (moves) => moves.map(({ text }) => text);

/** The cards still in hand, and the one that the next tap will place. @param {Table} context */
function loose(context) {
  const cards = context.view.hand.filter(
    (value) => !drafted(context).some((move) => move.cards[0] === value),
  );
  return { cards, lifted: cards.find((value) => value === context.local.lifted) ?? cards[0] };
}

/**
 * @param {string} spot
 * @param {Child} higher
 * @param {Child} hidden
 * @param {Child} lower
 */
function column(spot, higher, hidden, lower) {
  return h(
    ".column",
    h(".upper", higher),
    h(".hidden-card", { "data-spot": spot }, hidden),
    h(".lower", lower),
  );
}

/**
 * @param {Table} context
 * @param {Result} result
 */
function turnedRow({ read }, { seat, row, calls, right }) {
  return calls.map(read).map(({ verb: call, cards }, index) => {
    const [value] = cards;
    const label = `${cardName(value)}, called ${call}: ${right[index] ? "right" : "wrong"}`;
    const placed = h(
      ".called",
      card(value, { "aria-label": label, class: !right[index] && "bitten" }),
      mark(right[index]),
    );
    return column(
      `row-${seat}-${index}`,
      call === "higher" && placed,
      card(row[index]),
      call === "lower" && placed,
    );
  });
}

/**
 * @param {Table} context
 * @param {number} place
 * @param {string} call
 */
function ownSlot(context, place, call) {
  const { view, local } = context;
  const here = (/** @type {Move} */ move) => move.number === place;
  const sent = view.calls.map(context.read).find(here);
  const draft = drafted(context).find(here);
  if (sent) return sent.verb === call && card(sent.cards[0]);
  if (context.readOnly) return null;
  const set = (/** @type {string | null} */ move) => () => {
    const others = drafted(context).filter((other) => !here(other));
    local.draft = [...texts(others), ...(move ? [move] : [])];
    local.deal = view.deal;
    if (!move && draft) local.lifted = draft.cards[0];
    context.redraw();
  };
  const value = draft ? draft.cards[0] : loose(context).lifted;
  if (!value) return null;
  if (draft?.verb === call) {
    return card(value, {
      onclick: set(null),
      "aria-label": `Take back ${cardName(value)}, ${call} at place ${place}`,
    });
  }
  return h(
    "button.berth",
    {
      class: !draft && "playable",
      "data-move": !draft && `${call} ${value} ${place}`,
      onclick: set(`${call} ${value} ${place}`),
      "aria-label": `${capital(call)}: ${cardName(value)} at place ${place}`,
    },
    icon(call === "higher" ? "up" : "down"),
    h("span", capital(call)),
  );
}

/**
 * @param {Table} context
 * @param {number} seat
 */
function seatRow(context, seat) {
  const { view } = context;
  const turned = view.over || context.inInterlude;
  const result = turned ? view.shown.find((each) => each.seat === seat) : undefined;
  const mine = seat === view.seat;
  if (result) {
    const right = score(`${result.right.filter(Boolean).length} right`, "");
    return [context.plate(seat, right), h(".row", turnedRow(context, result))];
  }
  if (turned || !view.playing.includes(seat))
    return [context.plate(seat), h(".caption", "Out of the tie-break")];
  const columns = range(1, view.places).map((place) =>
    column(
      `row-${seat}-${place - 1}`,
      mine && ownSlot(context, place, "higher"),
      card(context.hidden("row", seat)[place - 1] ?? null),
      mine && ownSlot(context, place, "lower"),
    ),
  );
  const left = view.hand_sizes[seat];
  const progress = !mine && score(left ? `${left} to place` : "ready", "");
  return [
    context.plate(seat, progress),
    h(".row", { class: !mine && "closed" }, columns),
    !mine && openHand(context, seat),
  ];
}

/** @param {Table} context */
function ownHand(context) {
  const { cards, lifted } = loose(context);
  const lift = (/** @type {string} */ value) => () => {
    context.local.lifted = value;
    context.redraw();
  };
  const elements = cards.map((value) =>
    context.readOnly
      ? card(value)
      : card(value, {
          onclick: lift(value),
          class: value === lifted && "lifted",
          "aria-pressed": String(value === lifted),
        }),
  );
  return hand(elements, 5, { "data-spot": "hand", "aria-label": "Your hand" });
}

/** @type {Layout<SharksView, Draft>} */
export const layout = {
  minorEvents: ["deal"],
  tips: ["A 7 is the middle card. Call higher with anything above it."],

  draw(context) {
    const { view } = context;
    const holding =
      !view.over && !context.inInterlude && view.seat !== null && view.playing.includes(view.seat);
    const board = [
      farSide(context, (seat) => seatRow(context, seat)),
      view.seat !== null &&
        nearSide(h(".own", seatRow(context, view.seat)), holding && ownHand(context)),
    ];
    if (context.inInterlude)
      return { board, prompt: `${listed(view.playing.map(context.name))} tied.` };
    const { lifted } = loose(context);
    const confirm = () => context.play(...texts(drafted(context)));
    return {
      board,
      prompt: lifted
        ? `Is your ${cardName(lifted)} higher or lower than a hidden card? Aces are low.`
        : "Happy with your calls? Tap a card to take it back.",
      actions: primaryButton("Confirm", confirm, { disabled: Boolean(lifted) }),
    };
  },

  unconfirmed: (context) => texts(drafted(context)),

  concerns(context, { cards, number }) {
    const taken = drafted(context).some((other) => other.number === number);
    return cards[0] === loose(context).lifted && !taken;
  },

  interlude: ({ deal }) =>
    deal ? { key: String(deal), label: "On to the tie-break", nextEvent: "tie" } : null,

  flights({ kind, seat, cards }) {
    return kind === "show" ? cards.map((value, n) => turnUp(value, `row-${seat}-${n}`)) : [];
  },

  flourish,
};
