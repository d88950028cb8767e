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
 * @property {string} [rival] Who on the ladder is being played.
 * @property {boolean} [dismissed] The group has gone on from this game's results.
 * @property {boolean} [numbered] Its roster has people's numbers. An earlier release's has their names.
 * @property {boolean} [recorded] Its game is in the group's sessions.
 * @property {string} [date] The day on which the group played.
 * @property {{ id: string, seat: number | null, at: number } | null} [playing] The game in hand.
 * @property {string[]} [company] The other people at the table.
 * @property {number} [host] Who that was, when this browser last looked.
 * @property {string} [asked] The name of the person whose seat this browser has asked for.
 * @property {boolean} [seatless] The token is not known to have a seat. It is tried again all the same.
 * @property {string} [news] What its person has yet to read of a change of host.
 * @property {(Pick<Seat, "token" | "tokens"> & { name: string })[]} [spares] Seats that links replaced.
 */

const MOST_SEATS = 200;
/** How long after its last game a shared table is offered to go back to. */
export const EVENING_MS = 12 * 3600_000;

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

function storedSeats() {
  const all = recall("seats", /** @type {Record<string, Seat>} */ ({}));
  return Object.entries(all)
    .filter(([, seat]) => typeof seat?.token === "string")
    .sort(([, a], [, b]) => b.at - a.at);
}

/** The seats that this browser holds, by table code, with the latest first. */
export const seats = () => storedSeats().filter(([, seat]) => !seat.seatless);

/** This browser's token for a table, with a seat or without. @param {string} code */
export const tokenAt = (code) => Object.fromEntries(storedSeats())[code]?.token;

/** Whether a game is going on at the seat, or its company may be about to play another. @param {Seat} seat */
export const inUse = ({ over, company, at }) =>
  !over || Boolean(company?.length && Date.now() - at < EVENING_MS);

/** @param {string} code */
export const seatAt = (code) => seats().find(([other]) => other === code)?.[1];

/**
 * @param {string} code
 * @param {Partial<Seat> | null} changes With null, the seat is forgotten.
 * @param {number} [at]
 */
export function keepSeat(code, changes, at = Date.now()) {
  const { [code]: before, ...others } = Object.fromEntries(storedSeats());
  const kept = changes ? [[code, { ...before, ...changes, at }]] : [];
  remember("seats", Object.fromEntries([...kept, ...Object.entries(others)].slice(0, MOST_SEATS)));
}

/**
 * The token has no seat any more. It is kept, so that somebody who is being kept out is known by it.
 * @param {string} code
 * @returns {boolean} Whether the browser has another seat there, which takes its place.
 */
export function loseSeat(code) {
  const [spare, ...spares] = Object.fromEntries(storedSeats())[code]?.spares ?? [];
  keepSeat(code, {
    ...(spare && { token: spare.token, tokens: spare.tokens }),
    spares,
    seatless: !spare,
  });
  return Boolean(spare);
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
