/** How often the Art of Patience has been practiced today, by the games that this browser keeps. */

import { dayOf, today } from "../../dates.js";
import { keptGames } from "../../history/game-store.js";
import { savePendingGames } from "../../history/save-queue.js";

/** @import { Context } from "../../types.js" */

/** By a game's `local`. @type {WeakMap<object, { occasion: string, times: number }>} */
const counts = new WeakMap();

/** @param {string} game */
async function countToday(game) {
  await savePendingGames(); // The game that has just ended is among them.
  const games = await keptGames().catch(() => []);
  return games.filter(
    ({ result, local, at }) =>
      result.game === game && (local ?? dayOf(new Date(at))).startsWith(today()),
  ).length;
}

/**
 * The number of games finished today. The table is redrawn when a new count has been read.
 * @param {Context} context
 */
export function practicedToday({ view, local, redraw }) {
  const [occasion, known] = [`${today()} ${view.over}`, counts.get(local)];
  if (known?.occasion === occasion) return known.times;
  const count = { occasion, times: known?.times ?? 0 };
  counts.set(local, count);
  countToday(view.game).then((times) => {
    if (times === count.times) return;
    count.times = times;
    redraw();
  });
  return count.times;
}
