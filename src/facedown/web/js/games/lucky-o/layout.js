/** Lucky-o's table: the ladder of titles, the deck, the two piles, and the suits and ranks to call. */

import { deck, plays, shownPile, sparks } from "../../board/parts.js";
import { pile, rankName, SUITS, suitSign } from "../../cards/card.js";
import { h } from "../../dom.js";
import { climb } from "./ladder.js";

/** @import { Context, Layout, View } from "../../types.js" */

/**
 * @typedef {{ call: string, card: string, kept: boolean, bonus: string | null }} Turn
 * @typedef {View & { stock: number, face_up: string[], misses: string[], last: Turn | null,
 *   title: string, ladder: { title: string, least: number }[] }} LuckyView
 */

/**
 * @param {Context<LuckyView>} context
 * @param {string} verb
 */
function calls(context, verb) {
  const buttons = context.legal
    .filter((move) => move.verb === verb)
    .map(({ text, word }) => {
      const label = `Call ${verb === "suit" ? SUITS[word] : rankName(word)}`;
      const face = verb === "suit" ? suitSign(word) : word;
      return h("button.call.playable", plays(context, text, label), face);
    });
  return h(".calls", { class: `${verb}s`, role: "group", "aria-label": `Call a ${verb}` }, buttons);
}

/** @param {Turn} turn */
function outcome({ card, kept, bonus }) {
  if (card === "JK") return "A joker is free";
  return bonus ? "With a bonus!" : kept ? "Yours" : "A miss";
}

/** @type {Layout<LuckyView>} */
export const layout = {
  minorEvents: ["deal"],
  tips: ["A suit comes one time in four.", "A rank is harder, but it wins back a miss as well."],

  draw(context) {
    const { face_up, misses, last, legal } = context.view;
    const won = { size: face_up.length, top: face_up.at(-1), touch: { "data-card": null } };
    const cards = h(
      ".middle",
      deck(context),
      shownPile(last?.card, last?.kept, last && outcome(last)),
      h(
        ".winnings",
        pile({ spot: "face-up", label: "Face up", ...won }),
        pile({ spot: "misses", label: "Misses", size: misses.length }),
      ),
    );
    const calling =
      legal.length > 0 && h(".calling", calls(context, "suit"), calls(context, "rank"));
    return { board: [climb(context.view), h(".turning-up", cards, calling)] };
  },

  flights({ kind, cards: [card, bonus] }, { options }) {
    if (kind !== "call") return [];
    const from = options.bonus === "stock" ? "deck" : "misses";
    const extra = bonus ? [{ card: bonus, from, to: "face-up", turn: true, rest: 250 }] : [];
    return [{ card, from: "deck", to: "shown", turn: true }, ...extra];
  },

  flourish({ kind, cards: [card, bonus], kept }, view, before) {
    if (kind !== "call" || card !== view.last?.card) return null;
    const promoted = view.title !== before.title && view.title;
    if (view.over && before.stock === 1) {
      const next = view.ladder.find(({ least }) => least === before.face_up.length + 1);
      return {
        at: "deck",
        reveal: { card, ms: 1200, words: `The last card${next ? `, for ${next.title}` : ""}` },
        words: promoted || outcome(view.last),
        look: kept ? "good" : "bad",
        art: kept && sparks(12),
        sound: kept ? "chime" : "wrong",
      };
    }
    if (promoted)
      return {
        at: "shown",
        words: promoted,
        look: "good",
        art: sparks(16),
        sound: "four",
        ms: 1600,
      };
    if (bonus) return { at: "shown", words: "Two cards!", look: "good", sound: "chime" };
    return kept ? { at: "shown", sound: "right" } : null;
  },

  headline: ({ title }) => title,
};
