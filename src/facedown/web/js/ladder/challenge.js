/** Starting a game against a rival. */

import { openTable } from "../screens/start-game.js";
import { seats } from "../storage.js";
import { gameInfo } from "../transport/catalog.js";

/** @import { Rival } from "./next-rival.js" */

/** The code of the table at which a game against this rival waits, if one does. @param {Rival} rival */
export const unfinishedAgainst = ({ name }) =>
  seats().find(([, seat]) => seat.rival === name && !seat.over)?.[0];

/**
 * Go on with the game against a rival, or else deal one. The person's own options stay as they are.
 * @param {Rival} rival
 */
export function challenge(rival) {
  const [code, pickle] = [unfinishedAgainst(rival), gameInfo("pickle")];
  if (code) location.hash = `#/t/${code}`;
  else if (pickle)
    openTable(pickle, { players: 2, options: {}, bots: rival.level, rival: rival.name }, true);
}
