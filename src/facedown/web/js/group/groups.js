/** A group as the room keeps it, and what this browser remembers of it. */

import { dayOf } from "../dates.js";
import { forgetGames } from "../history/game-store.js";
import { lookIn } from "../history/save-queue.js";
import { loadLanguage } from "../languages.js";
import { nameKey } from "../names/name.js";
import { keepSeat, recall, remember, seats } from "../storage.js";
import { RoomError, request } from "../transport.js";

/** @import { Seat } from "../storage.js" */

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
/** A game may go on for this long past midnight, and still be the day before's. */
const SMALL_HOURS_MS = 4 * 3600_000;

/** The latest request about a group. @type {Promise<unknown>} */
let latest = Promise.resolve();

/** The groups that this browser has used, the latest first. */
export const recentGroups = () => recall("groups", /** @type {Recent[]} */ ([]));

/** @param {Recent} group With no names, it is forgotten. */
function note({ id, names, title }) {
  const others = recentGroups().filter((other) => other.id !== id);
  const own = names.length ? [{ id, names: names.slice(0, 4), title }] : [];
  remember("groups", [...own, ...others].slice(0, MOST_RECENT));
}

/**
 * Requests take turns, so that a page shows what the page before it changed.
 * @type {(path: string, body?: object) => Promise<Group>}
 */
export async function askForGroup(path, body) {
  /** @type {Promise<Group>} */
  const asked = latest.then(() => request(path, { body }));
  latest = asked.catch(() => {});
  const group = await asked;
  // With only former members, it still holds names, and must be found again to be deleted.
  note(group.names.length ? group : { ...group, names: group.people.map(({ name }) => name) });
  return group;
}

/** The group's own, and its people's. @param {Group} group */
export const loadLanguages = ({ language, people }) =>
  Promise.all(
    [...new Set([language, ...people.flatMap((each) => each.language ?? [])])].map(loadLanguage),
  );

/** Take in what other devices have changed. @param {Group} group */
export async function refresh(group) {
  Object.assign(group, await askForGroup(`groups/${group.id}`));
  await loadLanguages(group).catch(() => {}); // They are asked in the page's language.
}

/** Who is on the list, by the key of their name. @param {Group | null} group */
export const idsByName = (group) =>
  new Map(group?.people.filter(({ listed }) => listed).map(({ id, name }) => [nameKey(name), id]));

/**
 * Save a list as it has been typed. Another device may have added, renamed or deleted people since
 * the list was shown, and that stands.
 * @param {Group} group
 * @param {string[]} typed
 * @param {Map<string, number>} shown Whom the names meant when they were shown.
 * @returns {Promise<Map<string, number>>} Whom they mean now.
 */
export async function saveList(group, typed, shown) {
  await refresh(group);
  const listed = group.people.filter((each) => each.listed);
  /** @type {Map<string, string>} */
  const current = new Map();
  for (const name of typed) {
    const key = nameKey(name);
    const now = shown.has(key) ? listed.find(({ id }) => id === shown.get(key))?.name : name;
    if (now) current.set(key, nameKey(now) === key ? name : now);
  }
  const seen = new Set(shown.values());
  const added = listed.filter(({ id }) => !seen.has(id)).map(({ name }) => name);
  const names = new Map([...current.values(), ...added].map((name) => [nameKey(name), name]));
  // An empty list would delete the group.
  if (names.size) await change(group, "", { names: [...names.values()] });
  const ids = idsByName(group);
  const idOf = (/** @type {string} */ key) =>
    ids.get(nameKey(current.get(key) ?? "")) ?? shown.get(key) ?? 0;
  return new Map(typed.map(nameKey).map((key) => [key, idOf(key)]));
}

/** The group is brought up to date in place. @type {(group: Group, path: string, body?: object) => Promise<Group>} */
export const change = async (group, path, body = {}) =>
  Object.assign(group, await askForGroup(`groups/${group.id}${path}`, body));

/** This browser's tables of the group. @param {string} id */
export const tablesOf = (id) => seats().filter(([, seat]) => seat.group === id);

/** Whether its game was left unfinished on an earlier day. @param {Seat | undefined} seat */
export const leftUnfinished = (seat) =>
  Boolean(seat?.date && !seat.over && seat.date < dayOf(new Date(Date.now() - SMALL_HOURS_MS)));

/**
 * Only a finished game is recorded, and to go on with an old one would put today's turns under its date.
 * @param {Group} group
 */
async function finishOldGames(group) {
  for (const [code, { token, at }] of tablesOf(group.id).filter(([, seat]) =>
    leftUnfinished(seat),
  )) {
    const found = await lookIn(code, token);
    if (!found) continue;
    if (!found.over) {
      const body = { move: "finish", decision: found.decision };
      await request(`tables/${code}/moves`, { token, body });
      await lookIn(code, token);
    }
    keepSeat(code, { dismissed: true }, at);
  }
}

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
    // What fails is tried again next time.
    for (const step of [finishOldGames, recordGames]) await step(group).catch(() => {});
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
