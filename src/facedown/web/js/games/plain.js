/** The layout for a game that has none: its scene as rows of cards, and a button for each move. */

import { card, hand } from "../cards/card.js";
import { h } from "../dom.js";
import { farSide } from "./parts.js";

/** @import { Layout, Stage, View } from "../types.js" */

/**
 * @typedef {object} Scene
 * @property {{ label: string, seat: number | null, cards: string[], hidden: number, places: number[] }[]} zones
 * @property {{ label: string, seat: number | null, value: number | string }[]} counters
 */

/** @type {WeakMap<object, Scene | null>} */
const scenes = new WeakMap();

/**
 * @param {Scene} scene
 * @param {number | null} seat
 */
function belongings({ zones, counters }, seat) {
  return [
    zones
      .filter((zone) => zone.seat === seat)
      .map(({ label, cards, hidden, places }) => {
        const backs = Array.from({ length: Math.min(hidden, 1) + places.length }, () => card(null));
        const row = hand([...cards.map((value) => card(value)), ...backs], 13, {
          "aria-label": label,
        });
        return h(".pile", null, row, h(".caption", null, hidden ? `${label}: ${hidden}` : label));
      }),
    counters
      .filter((counter) => counter.seat === seat)
      .map(({ label, value }) => h(".caption", null, `${label}: ${value}`)),
  ];
}

/** The scene of the current view, or of the one before while that is fetched. @param {Stage} stage */
function sceneOf(stage) {
  if (!scenes.has(stage.view)) {
    scenes.set(stage.view, null);
    stage.ask("scene").then(
      (scene) => {
        scenes.set(stage.local, scene);
        stage.redraw();
      },
      () => scenes.delete(stage.view),
    );
  }
  return scenes.get(stage.local) ?? { zones: [], counters: [] };
}

/** @type {Layout<View>} */
export const plain = {
  draw(stage) {
    const { seat, legal } = stage.view;
    const scene = sceneOf(stage);
    const moves = legal.map((move) =>
      h("button.playable", { onclick: () => stage.play(move) }, move),
    );
    return {
      board: [
        farSide(stage.others, (other) => [stage.plate(other), belongings(scene, other)]),
        h(".middle.plain", null, belongings(scene, null)),
        seat !== null && h(".middle.plain", null, stage.plate(seat), belongings(scene, seat)),
        h(".middle.plain", null, moves),
      ],
    };
  },
};
