/** What this browser remembers. If storage is refused or full, it lasts until the page closes. */

/**
 * @typedef {object} Seat
 * @property {string} token
 * @property {string} game
 * @property {number} at When it was last used, in milliseconds.
 * @property {boolean} [over]
 * @property {string | null} [kept] The id of the latest game that went into the history.
 * @property {Record<number, string>} [tokens] By person, where several share this device.
 * @property {string} [group] The group whose game this is.
 * @property {string | null} [day] Whose daily deal is being played.
 * @property {boolean} [dismissed] The group has gone on from this game's results.
 */

const MOST_SEATS = 200;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Also given if what is stored is of another type.
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(`facedown.${key}`) ?? "null");
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`facedown.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** The seats that this browser holds, by table code, with the latest first. */
export function seats() {
  const all = recall("seats", /** @type {Record<string, Seat>} */ ({}));
  return Object.entries(all)
    .filter(([, seat]) => typeof seat?.token === "string")
    .sort(([, a], [, b]) => b.at - a.at);
}

/** @param {string} code */
export const seatAt = (code) => seats().find(([other]) => other === code)?.[1];

/**
 * @param {string} code
 * @param {Partial<Seat> | null} changes With null, the seat is forgotten.
 */
export function keepSeat(code, changes) {
  const others = seats().filter(([other]) => other !== code);
  const kept = changes ? [[code, { ...seatAt(code), ...changes, at: Date.now() }]] : [];
  remember("seats", Object.fromEntries([...kept, ...others].slice(0, MOST_SEATS)));
}

/** A token of our own making. `crypto.randomUUID` doesn't exist over plain http. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Where to go to carry on at a table.
 * @param {string} code
 * @param {Seat} seat
 */
export const addressOf = (code, { group }) => (group ? `#/group/${group}/${code}` : `#/t/${code}`);
