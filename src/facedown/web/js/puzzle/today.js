/** How each day's puzzle has gone in this browser. It is small, as the home page asks too. */

import { today } from "../dates.js";
import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Attempt
 * @property {string[]} moves The good moves that have been made so far.
 * @property {number} misses
 * @property {boolean} hinted
 * @property {"solved" | "shown" | null} end
 */

const attempts = () => recall("puzzles", /** @type {Record<string, Partial<Attempt>>} */ ({}));

/** @type {(day: string) => Attempt} */
export const attemptAt = (day) => ({
  moves: [],
  misses: 0,
  hinted: false,
  end: null,
  ...attempts()[day],
});

/** A puzzle's first ending stands, whatever is played afterwards. @type {(day: string, changes: Partial<Attempt>) => void} */
export function noteAttempt(day, changes) {
  const before = attemptAt(day);
  if (!before.end) remember("puzzles", { ...attempts(), [day]: { ...before, ...changes } });
}

/** Such as "Solved on try 2". @param {Attempt} attempt */
export function outcome({ moves, misses, hinted, end }) {
  if (end === "shown") return "Answer seen";
  if (!end) return moves.length || misses ? "Under way" : null;
  return `Solved ${misses ? `on try ${misses + 1}` : "first try"}${hinted ? ", with a hint" : ""}`;
}

/** `words` is null until it has been begun. */
export function todaysPuzzle() {
  const attempt = attemptAt(today());
  return { href: "#/puzzle", done: Boolean(attempt.end), words: outcome(attempt) };
}
