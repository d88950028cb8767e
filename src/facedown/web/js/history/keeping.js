/** Putting a table's finished game on the shelf, once. */

import { keepSeat, seatAt } from "../storage.js";
import { request } from "../transport.js";
import { keepGame } from "./shelf.js";

/** @import { Snapshot } from "../types.js" */

/** Each game is tried once for each time that the page is loaded. @type {Map<string | null, Promise<void>>} */
const attempts = new Map();

/** @param {Snapshot} snapshot */
export async function keepIfOver({ code, over, game_id, seat }) {
  const held = seatAt(code);
  if (!over || !held || held.kept === game_id || (seat === null && !held.tokens)) return;
  if (attempts.has(game_id)) return attempts.get(game_id)?.catch(() => {});
  const keep = async () => {
    const record = await request(`games/${game_id}/record`);
    await keepGame({ at: Date.now(), seat: held.tokens ? null : seat, record });
    keepSeat(code, { over: true, kept: game_id });
  };
  attempts.set(game_id, keep());
  return attempts.get(game_id);
}
