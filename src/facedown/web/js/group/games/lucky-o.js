/** Lucky-o round a room. */

import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { bigCard, cardName, suitButtons } from "../cards.js";

/** @import { CircleView, GroupGameKind } from "./types.js" */

/** @typedef {CircleView & { stock: number, title: string }} LuckyView */

const [CARDS, TURN_SECONDS] = [54, 18];

/** @type {GroupGameKind<LuckyView>} */
export const luckyO = {
  id: "lucky-o-group",
  name: () => t("Lucky-o"),
  about: () => t("Each in turn calls a suit, and the room earns a title."),
  turns: () => CARDS,
  minutes: () => (CARDS * TURN_SECONDS) / 60,

  status: ({ scores, stock }) => [
    h("span", tn("{n} card left", "{n} cards left", stock)),
    h("span", t("Won together: {score}", { score: scores[0] })),
  ],

  question: (_, language) => ({
    picture: bigCard(null, language),
    words: t("Which suit?", {}, language),
    answers: suitButtons(language),
  }),

  outcome(_, { cards: [value], gain }, name, language) {
    const joker = t("A joker is always yours!", {}, language);
    const right = value === "JK" ? joker : t("Well done, {name}.", { name }, language);
    const words = gain ? right : t("Not this time.", {}, language);
    return {
      picture: bigCard(value, language),
      words,
      lesser: cardName(value, language),
      good: gain > 0,
      spoken: `${cardName(value, language)}. ${words}`,
    };
  },

  lasts: ({ stock }, turns) => turns < stock,
  summary: (score) => tn("Together you won {n} card!", "Together you won {n} cards!", score),
  unit: () => t("Cards won"),
};
