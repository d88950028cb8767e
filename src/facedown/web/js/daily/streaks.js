/** Which days' deals were played, and how many in a row. */

import { plus, today, wallTime } from "../dates.js";

/** @import { Kept } from "../history/game-store.js" */

/** A deal that is finished in the small hours still counts for its day. */
const LAST_CALL = "06:00";
const WESTERNMOST_MS = 12 * 3600_000;

/**
 * Each day's first finished game, which is the one that counts.
 * @param {Kept[]} kept The latest first.
 * @param {string} game
 */
export function playedDays(kept, game) {
  const daily = kept.filter(({ result }) => result.game === game && result.day);
  return new Map(daily.map((each) => [String(each.result.day), each]));
}

/** @param {string} day */
const closes = (day) => `${plus(day, 1)}T${LAST_CALL}`;

/** Whether a day's deal would still count, if it were finished now. @param {string} day */
export const stillCounts = (day) => wallTime(new Date()) < closes(day);

/**
 * Whether it counts for a streak. One with no local time does if it was on time anywhere.
 * @param {Kept | undefined} played
 */
export function onTime(played) {
  if (!played || played.result.counts === false) return false;
  const ended = played.local ?? new Date(played.at - WESTERNMOST_MS).toISOString();
  return ended < closes(String(played.result.day));
}

/**
 * Days in a row up to this one, won or lost.
 * @param {Map<string, Kept>} played
 * @param {string} last
 */
export function streakTo(played, last) {
  let days = 0;
  while (onTime(played.get(plus(last, -days)))) days++;
  return days;
}

/** The streak that is still going. A deal that can yet be played has not broken it. @param {Map<string, Kept>} played */
export function streak(played) {
  let days = 0;
  // Somebody who has flown west may have played tomorrow's already.
  for (let day = plus(today(), 1); ; day = plus(day, -1)) {
    if (onTime(played.get(day))) days++;
    else if (played.has(day) || !stillCounts(day)) return days;
  }
}
