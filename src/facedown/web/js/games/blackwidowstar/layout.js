/** Blackwidowstar's table: four piles on their 2s, and a deck to turn card by card, slowly. */

import { deck, fly, sparks } from "../../board/parts.js";
import { card, cardName, rankName, rankOf, SUITS, suitOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { range, sleep } from "../../util.js";
import { capital } from "../../words.js";
import { practicedToday } from "./practice.js";
import { web } from "./web.js";

/** @import { Context, Layout, View } from "../../types.js" */

/**
 * @typedef {View & { stock: number, piles: string[][], guess: string | null, taken_off: string[],
 *   last: string | null, winning_suit: string | null }} WidowView
 * @typedef {Context<WidowView>} Table
 */

const FLIGHT_MS = 750;
const CALM_MS = 1300;
const HURRIED_MS = 70;
const SUIT_SIZE = 13;
const THREADS = 48;
const TIMES = ["once", "twice", "three times"];

/** The games whose cards are turning by themselves. @type {WeakMap<object, { pause: number }>} */
const runs = new WeakMap();

/** @param {Table} context */
async function turnTheRest({ local, view, play, redraw }) {
  const run = { pause: CALM_MS };
  runs.set(local, run);
  redraw();
  for (let left = view.stock; left > 0 && runs.get(local) === run; left--) {
    if (!(await play("draw"))) break;
    for (let waited = 0; waited < run.pause; waited += HURRIED_MS) await sleep(HURRIED_MS);
  }
  if (runs.get(local) === run) stop(local, redraw);
}

/**
 * @param {object} local
 * @param {() => void} redraw
 */
function stop(local, redraw) {
  runs.delete(local);
  redraw();
}

/** @param {Table} context */
function paceButtons(context) {
  const { local, redraw } = context;
  const run = runs.get(local);
  if (!run) return button("Turn the rest", () => turnTheRest(context), { "data-key": "rest" });
  const hurry = () => {
    run.pause = HURRIED_MS;
    redraw();
  };
  return [
    button("Stop", () => stop(local, redraw), { "data-key": "rest" }),
    button("Hurry", hurry, { disabled: run.pause === HURRIED_MS }),
  ];
}

/** It says what has been done, and never what hasn't. @param {Table} context */
function heading(context) {
  const times = context.readOnly || context.view.seat === null ? 0 : practicedToday(context);
  const stars = range(1, Math.min(times, TIMES.length)).map(() => icon("star"));
  const words = `Practiced ${TIMES[times - 1] ?? `${times} times`} today`;
  return h(
    ".patience",
    h(".standing", "The Art of Patience"),
    h(".caption", times > 0 && [stars, words]),
  );
}

/**
 * @param {Table} context
 * @param {string[]} cards
 */
function suitPile(context, cards) {
  const { guess, legal, winning_suit, taken_off, over } = context.view;
  const suit = suitOf(cards[0]);
  const [top, under] = [cards[cards.length - 1], cards.at(-2)];
  const naming = legal.includes(`suit ${suit}`);
  const touch = naming
    ? {
        class: "playable",
        "aria-label": `Name ${SUITS[suit]}`,
        onclick: () => context.play(`suit ${suit}`),
      }
    : {
        class: [suit === winning_suit && "best", winning_suit && suit !== winning_suit && "beaten"],
        "aria-label": `${capital(SUITS[suit])}: ${cardName(top)} on top`,
      };
  const tied = taken_off.filter((value) => suitOf(value) === suit).slice(0, 3);
  const toCome = SUIT_SIZE - cards.length;
  return h(
    ".pile",
    { class: suit === guess && "named" },
    h(
      ".place",
      { "data-spot": `pile-${suit}`, "data-move": `suit ${suit}`, "--depth": cards.length * 2 - 2 },
      under && card(under, { "aria-hidden": "true" }),
      card(top, touch),
    ),
    h(
      ".caption.suit-name",
      suit === guess ? (context.readOnly ? "Named" : "Your suit") : capital(SUITS[suit]),
    ),
    !over && h(".caption", toCome ? [h("b", toCome), " to come"] : h("b", "All out")),
    taken_off.length > 0 &&
      h(
        ".tied",
        { "data-spot": `tied-${suit}` },
        tied.map((value) =>
          card(value, { "aria-label": `${cardName(value)}, taken off in a tie` }),
        ),
      ),
  );
}

/** @type {Layout<WidowView>} */
export const layout = {
  minorEvents: ["deal", "draw"],
  tips: ["No suit is likelier than another.", "Only the last card of each suit counts."],

  draw(context) {
    const { stock, piles, legal } = context.view;
    const turning = legal.includes("draw");
    const running = runs.has(context.local);
    const touch = turning
      ? {
          class: "playable",
          "data-move": "draw",
          "aria-label": `Turn a card, ${stock} left`,
          onclick: () => !running && context.play("draw"),
        }
      : {};
    const onward = stock === 1 ? "One card is left." : "Tap the deck to turn a card.";
    return {
      board: [
        heading(context),
        h(
          ".middle.piles",
          piles.map((cards) => suitPile(context, cards)),
        ),
        h(
          ".spinning",
          web(THREADS - stock, THREADS),
          deck(context, { touch, caption: stock || "" }),
        ),
      ],
      prompt: turning
        ? `${running ? "Sit back and watch." : onward} There is no hurry.`
        : "Which suit will end with the highest card on top? Tap its 2.",
      actions: turning && paceButtons(context),
    };
  },

  flights({ kind, cards }) {
    if (kind === "draw")
      return fly(cards, "deck", `pile-${suitOf(cards[0])}`, { turn: true, ms: FLIGHT_MS });
    if (kind !== "tie") return [];
    return cards.flatMap((value) =>
      fly([value], `pile-${suitOf(value)}`, `tied-${suitOf(value)}`, { rest: 500 }),
    );
  },

  flourish({ kind, cards: [value] }, view) {
    if (!value) return null;
    const suit = suitOf(value);
    const at = `pile-${suit}`;
    if (kind === "highest" && suit === view.guess)
      return { at, words: "Patience pays", look: "good", art: sparks(20), ms: 1600 };
    if (kind === "highest") return { at, words: "Highest", ms: 1600 };
    if (kind !== "draw") return null;
    if (view.over && value === view.last)
      return { at: "deck", reveal: { card: value, ms: 1800, words: "The last card" } };
    const pile = view.piles.find((cards) => cards.at(-1) === value);
    const settles = suit === view.guess && pile?.length === SUIT_SIZE;
    const words = `Your suit ends on the ${rankName(rankOf(value))}`;
    return settles ? { at, words, sound: "turn", ms: 1800 } : null;
  },
};
