/** Right or Wrong's table: four stacks, each a face-up card between two hidden ones. */

import { mark, meter, plays, sparks, turnUp } from "../../board/parts.js";
import { card, cardName, rankOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { icon } from "../../ui/icons.js";
import { count } from "../../words.js";

/** @import { Child, Context, Layout, View } from "../../types.js" */

/**
 * @typedef {{ face_up: string[], pick: string, card: string, gain: number }} Round
 * @typedef {View & { face_up: string[], points: number, rounds: number, last: Round | null }} RightView
 */

const BANDED = { "data-style": "banded" };
const OUTCOMES = [
  "Wrong: that costs a point.",
  "Equal: nothing changes.",
  "Right: that wins a point.",
];

/** @type {Record<string, [import("../../ui/icons.js").IconName, string, number]>} */
const ACES = { above: ["up", "high", 14], below: ["down", "low", 1] };

/** @param {string} value */
const isAce = (value) => rankOf(value) === "A";

/**
 * One of the two cards that were compared. An ace shows how it was counted.
 * @param {string} value
 * @param {string} side Whether it lay above or below the other.
 * @param {Child} [verdict]
 */
function compared(value, side, verdict) {
  if (!isAce(value)) return card(value, BANDED, verdict);
  const [arrow, way, worth] = ACES[side];
  const label = `${cardName(value)}, counted ${way}, as ${worth}`;
  const tag = h("span.counted", { class: way }, icon(arrow), h("b", worth), way);
  return card(value, { ...BANDED, class: "best", "aria-label": label }, tag, verdict);
}

/**
 * @param {Context<RightView>} context
 * @param {Round | null} played The round that is on the table, if it has been played.
 * @param {string} side
 * @param {number} index
 */
function hiddenCard(context, played, side, index) {
  const move = `${side} ${index + 1}`;
  const hope = side === "above" ? "higher" : "lower";
  let element = card(context.hidden(side)[index] ?? null, BANDED);
  if (played?.pick === move) {
    const verdict = played.gain ? mark(played.gain > 0) : h("span.mark", "=");
    element = compared(played.card, side, verdict);
  } else if (!played && context.view.legal.includes(move)) {
    const label = `The card ${side} the ${cardName(context.view.face_up[index])}, hoping it is ${hope}`;
    const tag = h("span.tag", icon(side === "above" ? "up" : "down"), hope);
    element = card(null, { class: "playable", ...plays(context, move, label) }, tag);
  }
  return h("div", { class: side, "data-spot": move }, element);
}

/**
 * @param {Context<RightView>} context
 * @param {Round | null} played
 * @param {string} value Its face-up card.
 * @param {number} index
 */
function stack(context, played, value, index) {
  const pick = played && context.read(played.pick);
  const picked = pick?.number === index + 1;
  const faceUp = picked
    ? compared(value, pick.verb === "above" ? "below" : "above")
    : card(value, BANDED);
  return h(
    ".three",
    { class: pick && (picked ? `picked-${pick.verb}` : "passed") },
    hiddenCard(context, played, "above", index),
    h(".between", { "data-spot": `stack-${index}` }, faceUp),
    hiddenCard(context, played, "below", index),
  );
}

/** @type {Layout<RightView>} */
export const layout = {
  cardStyle: "banded",
  minorEvents: ["deal"],
  tips: ["Pick above a low card, or below a high one.", "An ace can't lose, on either side."],

  draw(context) {
    const { points, rounds, last, options, over } = context.view;
    const played = context.inInterlude || over ? last : null;
    const stacks = (played ?? context.view).face_up.map((value, index) =>
      stack(context, played, value, index),
    );
    const standing = h(
      ".standing",
      h("b", points),
      ` of ${count(Number(options.target), "point")}`,
    );
    const round = h(".caption", "Round ", h("b", rounds + (played ? 0 : 1)));
    return {
      board: [
        h(".progress", standing, meter("Points", points, Number(options.target)), round),
        h(".middle.stacks", stacks),
      ],
      prompt: played && OUTCOMES[played.gain + 1],
    };
  },

  interlude: ({ rounds, last }) =>
    last && {
      key: String(rounds),
      label: "Next round",
      nextEvent: "deal",
      seconds: isAce(last.card) ? 2.2 : 1.5, // There is a label to read.
    },

  flights({ kind, cards }, { last }) {
    if (kind === "pick" && last) return [turnUp(last.card, last.pick)];
    return cards.map((value, index) => turnUp(value, `stack-${index}`));
  },

  flourish({ kind, gain }, { last, options, rounds }, before) {
    if (kind !== "pick" || !last || rounds !== before.rounds + 1) return null;
    const sound = gain > 0 ? "right" : gain < 0 ? "wrong" : undefined;
    if (before.points + 1 < Number(options.target)) return { at: last.pick, sound };
    return {
      at: last.pick,
      reveal: { card: last.card, ms: 1200, words: "For the game" },
      words: ["Wrong", "Equal", "Right!"][gain + 1],
      look: gain > 0 ? "good" : "bad",
      art: gain > 0 && sparks(24),
      sound,
    };
  },
};
