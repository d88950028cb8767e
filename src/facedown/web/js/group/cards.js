/** Cards in a language: their names, and the letters on the court cards. */

import { card, rankOf, suitOf, suitSign } from "../cards/card.js";
import { h } from "../dom.js";
import { t } from "../language.js";

/** @import { Attributes } from "../types.js" */

/** @type {(suit: string, language?: string) => string} */
export const suitName = (suit, language) =>
  ({
    C: t("Clubs", {}, language),
    D: t("Diamonds", {}, language),
    H: t("Hearts", {}, language),
    S: t("Spades", {}, language),
  })[suit] ?? "";

/** @type {(value: string, language?: string) => string} */
export function cardName(value, language) {
  const named = {
    J: t("jack", {}, language),
    Q: t("queen", {}, language),
    K: t("king", {}, language),
    A: t("ace", {}, language),
  }[rankOf(value)];
  const fields = { rank: named ?? rankOf(value) };
  const name = {
    C: t("{rank} of clubs", fields, language),
    D: t("{rank} of diamonds", fields, language),
    H: t("{rank} of hearts", fields, language),
    S: t("{rank} of spades", fields, language),
  }[suitOf(value)];
  const words = name ?? t("joker", {}, language);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @type {(value: string | null, language?: string, more?: Attributes) => HTMLElement} */
export function bigCard(value, language, more) {
  // Translators: the letters on the jack, queen, king and ace. We can draw A, B, D, H, J, K, Q, R and V.
  const style = `bold-${t("JQKA", {}, language)}`;
  const label = value ? cardName(value, language) : t("A card, face down", {}, language);
  return card(value, { "data-style": style, "aria-label": label, ...more });
}

/** @type {(move: string, kind: string, ...label: import("../types.js").Child[]) => HTMLElement} */
export const answerButton = (move, kind, ...label) =>
  h("button.answer", { class: kind, "data-move": move, "data-key": move }, label);

/** @param {string} language */
export const suitButtons = (language) =>
  [..."HSDC"].map((suit) =>
    answerButton(
      `suit ${suit}`,
      "HD".includes(suit) ? "suit red" : "suit",
      suitSign(suit),
      suitName(suit, language),
    ),
  );
