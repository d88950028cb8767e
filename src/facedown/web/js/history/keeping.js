/** Putting a table's finished game on the shelf, once. */

import { keepSeat, seatAt } from "../storage.js";
import { request } from "../transport.js";
import { keepGame } from "./shelf.js";

/** @import { Snapshot } from "../types.js" */

/** @type {Set<string | null>} */
const tried = new Set();

/** @param {Snapshot} snapshot */
export async function keepIfOver({ code, over, game_id, seat }) {
  const held = seatAt(code);
  if (!over || !held || held.kept === game_id || tried.has(game_id)) return;
  if (seat === null && !held.tokens) return;
  tried.add(game_id);
  const record = await request(`games/${game_id}/record`);
  await keepGame({ at: Date.now(), seat: held.tokens ? null : seat, record });
  keepSeat(code, { over: true, kept: game_id });
}
