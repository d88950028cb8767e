/** The Color Game round a room. */

import { suitSign } from "../../cards/card.js";
import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { preferences } from "../../preferences.js";
import { answerButton, bigCard, cardName } from "../cards.js";

/** @import { CircleView, GroupGameKind } from "./types.js" */

/** @typedef {CircleView & { stock: number, red_seen: number, black_seen: number }} ColorView */

const PACKS = [1, 2, 3, 4];
const [FEW_TURNS, TURN_SECONDS] = [4, 15];

/** @type {(people: number, packs: unknown) => number} */
const turns = (people, packs) => people * Math.floor((52 * Number(packs)) / people);

/** @type {GroupGameKind<ColorView>} */
export const color = {
  id: "color-group",
  name: () => t("Color Game"),
  about: () => t("Each in turn says red or black. A right guess wins the card."),
  setting: (people) => ({
    name: "packs",
    label: t("Packs of cards"),
    choices: PACKS,
    usual: PACKS.find((packs) => turns(people, packs) >= FEW_TURNS * people) ?? 4,
  }),
  turns: (people, { packs }) => turns(people, packs),
  minutes: (people, { packs }) => (turns(people, packs) * TURN_SECONDS) / 60,

  status: ({ scores, red_seen: red, black_seen: black }) => [
    preferences().colorsSeen && h("span.seen", t("Seen: {red} red, {black} black", { red, black })),
    h("span", t("Won together: {score}", { score: scores[0] })),
  ],

  question({ circle: { last } }, language) {
    // A miss goes face up under the deck. It is covered whole, so that it suggests no answer.
    const under =
      last &&
      !last.gain &&
      bigCard(last.cards[0], language, { class: "covered", "aria-hidden": "true" });
    return {
      picture: [under, bigCard(null, language)],
      words: t("Red or black?", {}, language),
      answers: [
        answerButton("red", "red", h("span", suitSign("H"), suitSign("D")), t("Red", {}, language)),
        answerButton(
          "black",
          "black",
          h("span", suitSign("S"), suitSign("C")),
          t("Black", {}, language),
        ),
      ],
    };
  },

  outcome({ circle }, { cards: [value], gain, person }, name, language) {
    const red = "HD".includes(value.slice(-1));
    const right = red ? t("Yes, it's red!", {}, language) : t("Yes, it's black!", {}, language);
    const wrong = red ? t("It was red.", {}, language) : t("It was black.", {}, language);
    const { kept } = circle.people[person];
    const praise = gain ? t("Well done, {name}.", { name }, language) : "";
    return {
      picture: bigCard(value, language),
      words: gain ? right : wrong,
      lesser: gain
        ? tn("That makes {n} card.", "That makes {n} cards.", kept, {}, language)
        : t("It goes under the deck.", {}, language),
      good: gain > 0,
      spoken: `${cardName(value, language)}. ${gain ? right : wrong} ${praise}`.trim(),
    };
  },

  lasts: ({ stock, circle }) =>
    stock - circle.waiting.length >= circle.people.filter(({ present }) => present).length,
  summary: (score) => tn("Together you won {n} card!", "Together you won {n} cards!", score),
  unit: () => t("Cards won"),
};
