/** The games that have a layout of their own. Any other is drawn plainly, from its scene. */

import { blackwidowstar } from "./blackwidowstar.js";
import { colorGame } from "./color-game.js";
import { guessThatCard } from "./guess-that-card.js";
import { luckyO } from "./lucky-o.js";
import { pickle } from "./pickle.js";
import { plain } from "./plain.js";
import { rightOrWrong } from "./right-or-wrong.js";
import { waterSharks } from "./water-sharks.js";

/** @import { Layout } from "../types.js" */

/** @type {Record<string, Layout<any, any>>} */
const LAYOUTS = {
  pickle,
  "water-sharks": waterSharks,
  "guess-that-card": guessThatCard,
  "color-game": colorGame,
  "lucky-o": luckyO,
  blackwidowstar,
  "right-or-wrong": rightOrWrong,
};

/**
 * @param {string} game
 * @returns {Layout}
 */
export const layoutFor = (game) => LAYOUTS[game] ?? plain;
