/**
 * Putting finished games in the history. Each is written down as pending before anything is asked of
 * the room, so a lost request, a rematch or a closed tab only delays it.
 */

import { wallTime } from "../dates.js";
import { toast } from "../notices.js";
import { keepSeat, recall, remember, seatAt } from "../storage.js";
import { RoomError, request } from "../transport.js";
import { keepGame } from "./game-store.js";

/** @import { Snapshot } from "../types.js" */
/** @import { Played } from "./game-store.js" */

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

let saving = Promise.resolve();
let [retry, failures, warned] = [0, 0, false];

/** By the game's id. */
const pending = () => recall("owed", /** @type {Record<string, Omit<Played, "record">>} */ ({}));

export const forgetPendingGames = () => remember("owed", {});

/**
 * @param {string} id
 * @param {number | null} seat
 * @param {number} at
 */
function enqueue(id, seat, at) {
  remember("owed", { [id]: { seat, at, local: wallTime(new Date(at)) }, ...pending() });
  savePendingGames();
}

/**
 * Note the game that a seat is playing, or has finished.
 * @param {Snapshot} snapshot
 * @param {boolean} [live] It shows what has happened this moment.
 */
export function noteGame({ code, over, game_id: id, seat: own, table, view }, live = false) {
  // Where all play at once, a game has one seat, and a teacher has no game.
  const [held, number] = [seatAt(code), table.round && view ? view.seat : own];
  if (!held || (number === null && !held.tokens)) return;
  const [seat, before] = [held.tokens ? null : number, held.playing];
  // A group's games go into its own record.
  if (held.group) return void (over && held.kept !== id && keepSeat(code, { over, kept: id }));
  // The table went on while nobody was looking. If that game was finished, it has a record.
  if (before && before.id !== id) enqueue(before.id, before.seat, before.at);
  if (id && over && held.kept !== id) {
    const ended = Math.max(Math.round(1000 * Number(table.ended)), before?.at ?? 0);
    enqueue(id, seat, live ? Date.now() : Math.min(ended, Date.now()));
    keepSeat(code, { over: true, kept: id, playing: null });
  } else if (!over && ((before?.id ?? null) !== id || (before && before.seat !== seat))) {
    keepSeat(code, { kept: null, playing: id ? { id, seat, at: Date.now() } : null });
  }
}

/**
 * Look in on a seat's table, and note its game. Null if the table has gone, and it is forgotten.
 * @param {string} code
 * @param {string} token
 */
export async function lookIn(code, token) {
  try {
    /** @type {Snapshot} */
    const snapshot = await request(`tables/${code}`, { token });
    noteGame(snapshot);
    return snapshot;
  } catch (error) {
    if (!(error instanceof RoomError && error.code === "no_such_table")) throw error;
    keepSeat(code, null);
    return null;
  }
}

/** Whatever can't be kept now is tried again later. */
export function savePendingGames() {
  saving = saving.then(async () => {
    clearTimeout(retry);
    for (const [id, played] of Object.entries(pending())) {
      if (!(await save(id, played))) continue;
      const { [id]: _, ...rest } = pending();
      remember("owed", rest);
    }
    failures = Object.keys(pending()).length ? failures + 1 : 0;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    if (failures) retry = setTimeout(savePendingGames, pause);
  });
  return saving;
}

/**
 * @param {string} id
 * @param {Omit<Played, "record">} played
 * @returns {Promise<boolean>} False if it is worth trying again.
 */
async function save(id, played) {
  try {
    await keepGame({ ...played, record: await request(`games/${id}/record`) });
    return true;
  } catch (error) {
    if (error instanceof RoomError) return ["no_such_record", "bad_record"].includes(error.code);
    if (!warned) toast(error);
    warned = true;
    return false;
  }
}
