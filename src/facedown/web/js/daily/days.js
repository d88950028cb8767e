/** Dates as "2026-12-25", by this device's own clock, and which of them were played. */

/** @import { Kept } from "../history/shelf.js" */

/** A deal that is finished in the small hours still counts for its day. */
const GRACE_HOURS = 6;

/** @param {Date} date */
export function dayOf(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 4, "0")).join("-");
}

export const today = () => dayOf(new Date());

/** Its noon, which no change of the clocks moves to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/**
 * @param {string} day
 * @param {number} days
 */
export function plus(day, days) {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** @param {string} day */
export const inWords = (day) => dateOf(day).toLocaleDateString([], { dateStyle: "full" });

/**
 * Each day's first finished game, which is the one that counts.
 * @param {Kept[]} kept The latest first.
 * @param {string} game
 */
export function playedDays(kept, game) {
  const daily = kept.filter(({ result }) => result.game === game && result.day);
  return new Map(daily.map((each) => [String(each.result.day), each]));
}

/** @param {Kept | undefined} played */
export function onTime(played) {
  if (!played) return false;
  return dayOf(new Date(played.at - GRACE_HOURS * 3600_000)) <= String(played.result.day);
}

/** Days in a row, won or lost. Today's deal can wait until tonight. @param {Map<string, Kept>} played */
export function streak(played) {
  let [day, days] = [played.has(today()) ? today() : plus(today(), -1), 0];
  for (; onTime(played.get(day)); day = plus(day, -1)) days++;
  return days;
}
