/** Right or Wrong's table: four stacks, each a face-up card between two hidden ones. */

import { card, cardName } from "../cards/card.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { count } from "../words.js";
import { meter } from "./parts.js";

/** @import { Layout, Stage, View } from "../types.js" */

/**
 * @typedef {{ face_up: string[], pick: string, card: string, gain: number }} Round
 * @typedef {View & { face_up: string[], points: number, rounds: number, last: Round | null }} RightView
 */

const OUTCOMES = [
  "Wrong: that costs a point.",
  "Equal: nothing changes.",
  "Right: that wins a point.",
];

/**
 * @param {Stage<RightView>} stage
 * @param {Round | null} played The round that is on the table, if it has been played.
 * @param {string} side
 * @param {number} index
 */
function hiddenCard(stage, played, side, index) {
  const move = `${side} ${index + 1}`;
  const hope = side === "above" ? "higher" : "lower";
  let element = card(stage.hidden(side)[index] ?? null, { "data-style": "banded" });
  if (played?.pick === move) {
    const verdict = ["wrong", "equal", "right"][played.gain + 1];
    const mark = h(
      "span.mark",
      { class: verdict },
      played.gain ? icon(played.gain > 0 ? "right" : "close") : "=",
    );
    element = card(played.card, { "data-style": "banded" }, mark);
  } else if (!played && stage.view.legal.includes(move)) {
    const label = `The card ${side} the ${cardName(stage.view.face_up[index])}, hoping it is ${hope}`;
    const tag = h("span.tag", null, icon(side === "above" ? "up" : "down"), hope);
    element = card(
      null,
      {
        class: "playable",
        "aria-label": label,
        "data-move": move,
        onclick: () => stage.play(move),
      },
      tag,
    );
  }
  return h("div", { class: side, "data-spot": move }, element);
}

/** @type {Layout<RightView>} */
export const rightOrWrong = {
  draw(stage) {
    const { points, rounds, last, options, over } = stage.view;
    const played = stage.pausing || over ? last : null;
    const stacks = (played ?? stage.view).face_up.map((value, index) =>
      h(
        ".three",
        { class: played && !played.pick.endsWith(String(index + 1)) && "passed" },
        hiddenCard(stage, played, "above", index),
        h(".between", { "data-spot": `stack-${index}` }, card(value, { "data-style": "banded" })),
        hiddenCard(stage, played, "below", index),
      ),
    );
    const standing = h(".standing", null, `${points} of ${count(Number(options.target), "point")}`);
    const round = h(".caption", null, "Round ", h("b", null, rounds + (played ? 0 : 1)));
    return {
      board: [
        h(".progress", null, standing, meter("Points", points, Number(options.target)), round),
        h(".middle.stacks", null, stacks),
      ],
      prompt: played && OUTCOMES[played.gain + 1],
    };
  },

  cardStyle: "banded",

  interlude: ({ rounds }) =>
    rounds ? { key: String(rounds), label: "Next round", seconds: 1.5 } : null,

  flights({ kind, cards }, { last }) {
    if (kind === "pick" && last)
      return [{ card: last.card, from: last.pick, to: last.pick, turn: true }];
    return cards.map((card, index) => ({
      card,
      from: `stack-${index}`,
      to: `stack-${index}`,
      turn: true,
    }));
  },
};
