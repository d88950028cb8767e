/** The games whose lesson has been finished in this browser. */

import { recall, remember } from "../storage.js";

const learned = () => recall("learned", /** @type {Record<string, boolean>} */ ({}));

/** @param {string} game */
export const hasLearned = (game) => learned()[game] === true;

/** @param {string} game */
export const markLearned = (game) => remember("learned", { ...learned(), [game]: true });
