/** The games that a room can play. */

import { blackwidowstar } from "./blackwidowstar.js";
import { color } from "./color.js";
import { luckyO } from "./lucky-o.js";
import { rightOrWrong } from "./right-or-wrong.js";

/** @import { GroupGameKind } from "./types.js" */

/** @type {GroupGameKind[]} */
export const KINDS = [color, luckyO, rightOrWrong, blackwidowstar];

/** @param {string} id */
export const kindOf = (id) => KINDS.find((kind) => kind.id === id) ?? KINDS[0];
