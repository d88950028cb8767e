/** Starting a game against a rival. */

import { openTable } from "../screens/start-game.js";
import { gameInfo } from "../transport/catalog.js";

/** The person's own choice of players and rules stays as it is. @param {import("./next-rival.js").Rival} rival */
export function challenge({ level }) {
  const pickle = gameInfo("pickle");
  if (pickle) openTable(pickle, { players: 2, options: {}, bots: level }, true);
}
