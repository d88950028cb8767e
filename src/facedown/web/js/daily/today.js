/** Today's deals, and how each has gone. */

import { today } from "../dates.js";
import { catalog } from "../transport/catalog.js";
import { count } from "../words.js";
import { playedDays, streak } from "./streaks.js";

/** @import { Kept, Result } from "../history/game-store.js" */

/** Only the total: a card, a suit or the order of hits would help whoever reads it. @param {Result} result */
export function score({ unit, value, won, fewer_is_better, margin }) {
  if (margin) return `${won ? "Won" : "Lost"} by ${count(Math.abs(margin), "card")}`;
  if (margin === 0) return "A tie";
  if (unit === "wins") return won ? "Won" : "Lost";
  const amount = count(value ?? 0, unit.slice(0, -1));
  return fewer_is_better ? `${won ? "Done in" : "Not done in"} ${amount}` : amount;
}

export const dailyGames = () => catalog.games.filter(({ daily }) => daily);

/** @param {Kept[]} kept The latest first. */
export function todaysDeals(kept) {
  return dailyGames().map((game) => {
    const days = playedDays(kept, game.id);
    const mine = days.get(today());
    return {
      game,
      href: `#/deal/${game.id}`,
      played: mine !== undefined,
      score: mine ? score(mine.result) : null,
      streak: streak(days),
    };
  });
}
