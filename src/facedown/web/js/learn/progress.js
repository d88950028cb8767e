/** How far this browser has got with each game's lesson. The home page loads this. */

import { recall, remember } from "../storage.js";

const learned = () => recall("learned", /** @type {Record<string, boolean>} */ ({}));
const places = () => recall("lessons", /** @type {Record<string, string[]>} */ ({}));

/** Whether its lesson has been finished or skipped. @param {string} game */
export const hasLearned = (game) => learned()[game] === true;

/** @param {string} game */
export const markLearned = (game) => remember("learned", { ...learned(), [game]: true });

/** The moves made so far in a lesson that is under way. @param {string} game */
export const placeIn = (game) => places()[game] ?? [];

/** @type {(game: string, moves: string[]) => void} */
export const keepPlace = (game, moves) => remember("lessons", { ...places(), [game]: moves });
