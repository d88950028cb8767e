/** Blackwidowstar round a room. */

import { suitOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { answerButton, bigCard, cardName, suitButtons, suitName } from "../cards.js";

/** @import { CircleView, GroupGameKind } from "./types.js" */

/**
 * @typedef {CircleView & { stock: number, tops: string[], picks: (string | null)[],
 *   turned: string | null, taken_off: string[], winning_suit: string | null }} PilesView
 */

const [CARDS, PICK_SECONDS, CARD_SECONDS] = [48, 15, 6];

/** @type {(view: PilesView, value: string) => HTMLElement} */
function pile({ picks, turned, stock, winning_suit }, value) {
  const suit = suitOf(value);
  const chosen = picks.filter((pick) => pick === suit).length;
  return h(
    ".column-of",
    { class: (stock ? value === turned : suit === winning_suit) && "latest" },
    h(".big-card", bigCard(value)),
    h("p", h("b", suitName(suit)), tn("{n} person", "{n} people", chosen)),
  );
}

/** @type {GroupGameKind<PilesView>} */
export const blackwidowstar = {
  id: "blackwidowstar-group",
  name: () => t("Blackwidowstar"),
  about: () =>
    t(
      "Everyone picks a suit. Turn the cards at your own pace, and see which suit ends with the highest on top.",
    ),
  turns: (people) => people,
  minutes: (people) => (people * PICK_SECONDS + CARDS * CARD_SECONDS) / 60,

  status: ({ stock }) => h("span", tn("{n} card left", "{n} cards left", stock)),

  question: (_, language) => ({
    picture: bigCard(null, language),
    words: t("Which suit?", {}, language),
    answers: suitButtons(language),
  }),

  outcome: () => null,

  meanwhile(view) {
    const { stock, turned, winning_suit, taken_off, tops } = view;
    const won = winning_suit
      ? t("The winning suit: {suit}", { suit: suitName(winning_suit) })
      : t("No suit wins.");
    const tied = taken_off.length ? t("Equal cards were taken off.") : "";
    const words = stock ? (turned ? cardName(turned) : t("Now for the cards.")) : won;
    return {
      kind: "columns piles",
      heading: "",
      picture: tops.map((value) => pile(view, value)),
      words,
      lesser: stock ? "" : tied,
      good: Boolean(winning_suit),
      answers: stock > 0 && answerButton("draw", "onward", t("Turn a card")),
    };
  },

  lasts: () => true,
  summary: (score) =>
    tn("{n} person picked the winning suit.", "{n} people picked the winning suit.", score),
  unit: () => t("Wins"),
};
