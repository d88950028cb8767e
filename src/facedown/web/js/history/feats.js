/** A few feats. Nothing is stored of them: they are found again in the games that were kept. */

import { onTime } from "../daily/streaks.js";
import { h } from "../dom.js";
import { PICKLE_FEATS } from "../ladder/feats.js";
import { ourGames } from "../transport/catalog.js";
import { lineIcon } from "../ui/icons.js";
import { counts } from "./game-store.js";

/** @import { Kept } from "./game-store.js" */

/**
 * @typedef {object} Feat
 * @property {string} name
 * @property {string} how
 * @property {string} emblem A line icon's path.
 * @property {(game: Kept) => unknown} step What a game brings toward it, or something falsy.
 * @property {number} [goal] How many different steps it takes, if more than one.
 */

/** @returns {Feat[]} */
const allFeats = () => [
  ...PICKLE_FEATS,
  {
    name: "All-rounder",
    how: "Finish each of the games.",
    emblem: "M11 4h9v13h-9zM7.5 6.5L3 8l4 12.5 5-1.5",
    goal: ourGames().length,
    step: ({ result }) => ourGames().find(({ id }) => id === result.game),
  },
  {
    name: "Regular",
    how: "Finish the day's deal on seven days, in a row or not.",
    emblem: "M4 6h16v14H4zM8 3.5v4M16 3.5v4M8.5 13.5l2.5 2.5 4.5-5",
    goal: 7,
    step: (game) => game.result.day && onTime(game) && game.result.day,
  },
];

/**
 * Each feat, with how many steps have been taken and the game that finished it, if any has.
 * @param {Kept[]} kept The latest first.
 */
export function feats(kept) {
  const games = kept.filter(counts).reverse();
  return allFeats().map(({ goal = 1, step, ...feat }) => {
    const taken = new Set();
    const earned = games.find((game) => {
      const found = step(game);
      return found && taken.add(found).size === goal;
    });
    return { ...feat, goal, taken: taken.size, earned };
  });
}

/** @param {Kept[]} kept */
export function featsList(kept) {
  const items = feats(kept).map(({ name, how, emblem, goal, taken, earned }) => {
    const day = earned && new Date(earned.local ?? earned.at);
    const state = day
      ? `Done on ${day.toLocaleDateString([], { dateStyle: "medium" })}`
      : taken > 0 && `${taken} of ${goal}`;
    return h(
      "li",
      { class: earned && "earned" },
      h("span.medal", lineIcon(emblem)),
      h(".who", h("b", name), h("span", how), state && h("small", state)),
    );
  });
  return h("section", { "data-key": "feats" }, h("h2", "Feats"), h("ul.feats", items));
}
