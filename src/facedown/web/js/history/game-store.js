/** Finished games, kept in this browser's IndexedDB. */

import { request } from "../transport.js";

/** @import { Options } from "../types.js" */

/**
 * @typedef {{ game: string, name: string, players: number, options: Options, verdict: string,
 *   won: boolean, value: number | null, unit: string, fewer_is_better: boolean,
 *   day?: string | null, practice?: boolean, counts?: boolean, bots?: (string | null)[] | null,
 *   stand_ins?: number[], margin?: number | null }} Result
 *   A result that an earlier release kept lacks the last five.
 * @typedef {{ at: number, local?: string, seat: number | null, record: Record<string, unknown> }} Played
 *   `local` is the wall time at which it ended. `seat` is null where people shared the device.
 * @typedef {{ cost: number, decisions: number, mistakes: number }} Reviewed
 *   What its review found. The cost is of all the decisions together, in the result's unit.
 * @typedef {Played & { id: string, result: Result, reviewed?: Reviewed }} Kept
 */

/** Those that the browser would not store. They can still be exported. @type {Map<string, Kept>} */
const unsaved = new Map();

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function withGames(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("facedown", 1);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("games", mode);
      const work = use(transaction.objectStore("games"));
      transaction.oncomplete = () => resolve(work.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => {
    throw new Error("This browser won't store games: its storage is full or turned off.");
  });
}

/** The latest first. */
export async function keptGames() {
  /** @type {Kept[]} */
  const games = await withGames("readonly", (store) => store.getAll()).catch((error) => {
    if (unsaved.size) return [];
    throw error;
  });
  return [...games, ...unsaved.values()].sort((a, b) => b.at - a.at);
}

/** Whether a game was this person's own, fair play. Only those count for anything. @param {Kept} game */
export const counts = ({ seat, result }) => seat !== null && result.counts !== false;

/**
 * Remember a finished review's totals, if it is of a kept game and of this person's seat in it.
 * They can be worked out again, so it does no harm if the browser won't store them.
 * @param {object} record
 * @param {{ seat: number, skill: number | null, mistakes: number, decisions: { counted: boolean }[] }} review
 */
export async function noteReview(record, { seat, skill, mistakes, decisions }) {
  const reviewed = {
    cost: Math.abs(skill ?? 0),
    decisions: decisions.filter(({ counted }) => counted).length,
    mistakes,
  };
  await withGames("readwrite", (store) => {
    const reading = store.get(idOf({ record: /** @type {Played["record"]} */ (record) }));
    reading.onsuccess = () => {
      if (reading.result?.seat === seat) store.put({ ...reading.result, reviewed });
    };
    return reading;
  }).catch(() => {});
  return reviewed;
}

/** @param {(game: Kept) => boolean} unwanted */
export async function forgetGames(unwanted) {
  for (const { id } of (await keptGames()).filter(unwanted)) {
    unsaved.delete(id);
    await withGames("readwrite", (store) => store.delete(id));
  }
}

export function eraseGames() {
  unsaved.clear();
  return withGames("readwrite", (store) => store.clear());
}

/** The same game has the same id however it came. `crypto.subtle` isn't there over plain http. @param {Pick<Played, "record">} played */
function idOf({ record: { game, decks, moves } }) {
  let hash = 0xcbf29ce484222325n;
  const [first, last] = Array.isArray(decks) ? [decks[0], decks.at(-1)] : [];
  for (const char of JSON.stringify([game, first, last, moves])) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(char.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/**
 * Have the room check a finished game, and keep it. One that is here with no seat gains this one.
 * @param {Played} played
 * @returns {Promise<boolean>} False if it was here already.
 */
export async function keepGame(played) {
  const id = idOf(played);
  /** @type {Kept | undefined} */
  const known = await withGames("readonly", (store) => store.get(id)).catch(() => undefined);
  if (known && (known.seat !== null || played.seat === null)) return false;
  const { seat, record } = played;
  const result = await request(`records/result${seat === null ? "" : `?seat=${seat}`}`, {
    body: record,
  });
  const kept = { ...played, ...known, id, seat, result };
  unsaved.set(id, kept);
  await withGames("readwrite", (store) => store.put(kept));
  unsaved.delete(id);
  return !known;
}
