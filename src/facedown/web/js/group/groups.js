/** A group as the room keeps it, and what this browser remembers of it. */

import { dayOf } from "../dates.js";
import { forgetGames } from "../history/game-store.js";
import { nameKey } from "../names/name.js";
import { keepSeat, recall, remember, seats } from "../storage.js";
import { RoomError, request } from "../transport.js";

/**
 * @typedef {{ id: number, name: string, language: string | null, listed: boolean }} Member
 * @typedef {{ person: number, turns: number, won: number, passes: number, late: boolean, left: boolean }} Part
 * @typedef {{ id: string, game: string, score: number, corrections: number, parts: Part[] }} Played
 * @typedef {{ date: string, present: number[], games: Played[], note: string }} Session
 * @typedef {{ id: string, names: string[], people: Member[], sessions: Session[], title: string,
 *   language: string }} Group
 * @typedef {Pick<Group, "id" | "names"> & { title?: string }} Recent
 */

const MOST_RECENT = 50;

/** The groups that this browser has used, the latest first. */
export const recentGroups = () => recall("groups", /** @type {Recent[]} */ ([]));

/** @param {Recent} group With no names, it is forgotten. */
function note({ id, names, title }) {
  const others = recentGroups().filter((other) => other.id !== id);
  const own = names.length ? [{ id, names: names.slice(0, 4), title }] : [];
  remember("groups", [...own, ...others].slice(0, MOST_RECENT));
}

/** @type {(path: string, body?: object) => Promise<Group>} */
export async function askForGroup(path, body) {
  /** @type {Group} */
  const group = await request(path, { body });
  note(group);
  return group;
}

/** The group is brought up to date in place. @type {(group: Group, path: string, body?: object) => Promise<Group>} */
export const change = async (group, path, body = {}) =>
  Object.assign(group, await askForGroup(`groups/${group.id}${path}`, body));

/** This browser's tables of the group. @param {string} id */
export const tablesOf = (id) => seats().filter(([, seat]) => seat.group === id);

/** Put each game that this browser has seen finish into its day's session. @param {Group} group */
export async function recordGames(group) {
  for (const [code, { kept, recorded, date, at }] of tablesOf(group.id).reverse()) {
    if (!kept || recorded) continue;
    await change(group, `/sessions/${date ?? dayOf(new Date(at))}/games`, { game_id: kept }).catch(
      unless("no_such_record"),
    );
    keepSeat(code, { recorded: true }, at);
  }
}

/** @param {...string} codes */
const unless =
  (...codes) =>
  (/** @type {unknown} */ error) => {
    if (!(error instanceof RoomError && codes.includes(error.code))) throw error;
  };

/** @param {string} id */
export async function openGroup(id) {
  try {
    const group = await askForGroup(`groups/${encodeURIComponent(id)}`);
    await recordGames(group).catch(() => {}); // They are tried again next time.
    return group;
  } catch (error) {
    if (error instanceof RoomError && error.code === "no_such_group") note({ id, names: [] });
    throw error;
  }
}

/**
 * An earlier release wrote people's names into each table and record, and kept a copy in My games.
 * What they hold is in the group's sessions by now, so they can go.
 * @param {Group} group
 */
async function eraseOldGames(group) {
  await recordGames(group);
  for (const [code, { token, kept, numbered }] of tablesOf(group.id)) {
    if (numbered) continue;
    await request(`tables/${code}/erase`, { token, body: {} }).catch(unless("no_such_table"));
    if (kept) await request(`games/${kept}/erase`, { body: {} });
    keepSeat(code, null);
  }
  const ours = new Set(group.people.map(({ name }) => nameKey(name)));
  await forgetGames(({ record: { roster } }) => {
    const names = Array.isArray(roster) ? roster.map((name) => nameKey(String(name))) : [];
    return 2 * names.filter((name) => ours.has(name)).length > names.length;
  }).catch(() => {}); // Then the browser has no store.
}

/** @type {(group: Group, person: Member) => Promise<Group>} */
export async function deleteMember(group, { id }) {
  await eraseOldGames(group);
  return change(group, `/people/${id}/delete`);
}

/** @param {Group} group */
export async function deleteGroup(group) {
  await eraseOldGames(group);
  await change(group, "", { names: [] });
  for (const [code] of tablesOf(group.id)) keepSeat(code, null);
}

/** How a table's roster names a person, so that the table never holds their name. @param {Member} person */
export const labelOf = ({ id }) => `#${id}`;

/** A table from an earlier release has the name itself. @type {(group: Group, label: string) => Member | undefined} */
export const memberFor = ({ people }, label) =>
  people.find((each) => labelOf(each) === label) ??
  people.find(({ name }) => nameKey(name) === nameKey(label));
