/** Right or Wrong round a room. */

import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { icon } from "../../ui/icons.js";
import { answerButton, bigCard, cardName } from "../cards.js";

/** @import { CircleView, GroupGameKind } from "./types.js" */

/** @typedef {CircleView & { face_up: string[] }} StacksView */

const TARGETS = [5, 10, 15, 20];
/** A room picks less well than best play, which gains about 0.8 a turn. */
const [POINTS_A_TURN, TURN_SECONDS] = [0.6, 30];

/** @param {unknown} target */
const turns = (target) => Math.round(Number(target) / POINTS_A_TURN);

/** @type {(value: string, index: number, language: string) => HTMLElement} */
function stack(value, index, language) {
  const card = cardName(value, language);
  const higher = answerButton(`above ${index + 1}`, "way", icon("up"), t("Higher", {}, language));
  const lower = answerButton(`below ${index + 1}`, "way", icon("down"), t("Lower", {}, language));
  for (const each of [higher, lower])
    each.setAttribute("aria-label", `${card}: ${each.textContent}`);
  return h(".column-of", higher, h(".big-card", bigCard(value, language)), lower);
}

/** @type {GroupGameKind<StacksView>} */
export const rightOrWrong = {
  id: "right-or-wrong-group",
  name: () => t("Right or Wrong"),
  about: () =>
    t(
      "Each in turn picks a card, and says whether a hidden one is higher or lower. An ace always wins.",
    ),
  setting: (people) => ({
    name: "target",
    label: t("Points to reach"),
    choices: TARGETS,
    usual: TARGETS.find((target) => target >= Math.max(people, 10)) ?? 20,
  }),
  turns: (_, { target }) => turns(target),
  minutes: (_, { target }) => (turns(target) * TURN_SECONDS) / 60,

  status: ({ scores, options }) =>
    h(
      "span",
      t("Points: {score} of {target}", { score: scores[0], target: Number(options.target) }),
    ),

  question: ({ face_up }, language) => ({
    kind: "columns",
    words: t("Pick a card. Higher or lower?", {}, language),
    answers: face_up.map((value, index) => stack(value, index, language)),
    spoken: `${face_up.map((value) => cardName(value, language)).join(", ")}. ${t("Pick a card. Higher or lower?", {}, language)}`,
  }),

  outcome(_, { cards: [shown, hidden], gain, move }, __, language) {
    const words = [
      t("Not this time.", {}, language),
      t("They are equal.", {}, language),
      t("Right! That wins a point.", {}, language),
    ][gain + 1];
    const fields = { card: cardName(shown, language) };
    const said = move.startsWith("above")
      ? t("{card}: you said higher.", fields, language)
      : t("{card}: you said lower.", fields, language);
    return {
      picture: bigCard(hidden, language),
      words,
      lesser: said,
      good: gain > 0,
      spoken: `${cardName(hidden, language)}. ${words}`,
    };
  },

  lasts: () => true,
  summary: (score) =>
    tn("Together you reached {n} point!", "Together you reached {n} points!", score),
  unit: () => t("Points"),
};
