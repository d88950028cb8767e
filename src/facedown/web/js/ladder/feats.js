/** Feats of Pickle, read from the moves in a record. */

import { RIVALS, rivalIn } from "./next-rival.js";

/** @import { Feat } from "../history/feats.js" */
/** @import { Kept } from "../history/game-store.js" */

/** This person's own, in a game of Pickle that they won. Any other game has none. @param {Kept} game */
function winningMoves({ record, seat, result }) {
  if (result.game !== "pickle" || !result.won) return [];
  const moves = /** @type {[number, string][]} */ (record.moves);
  return moves.flatMap(([mover, move]) => (mover === seat ? move : []));
}

/** A face-down card that misses must be played off, so three flips to finish all fitted. @param {Kept} game */
const blindLuck = (game) =>
  winningMoves(game)
    .slice(-3)
    .filter((move) => move.startsWith("flip")).length === 3;

/** @type {Feat[]} */
export const PICKLE_FEATS = [
  {
    name: "Blind luck",
    how: "Win at Pickle with all three face-down cards fitting.",
    emblem: "M3 10q9 9 18 0M6 13l-2 3M12 14.5V18M18 13l2 3",
    step: blindLuck,
  },
  {
    name: "Clean hands",
    how: "Win at Pickle without ever taking the pile.",
    emblem: "M10 6q1 7 7 8-6 1-7 8-1-7-7-8 6-1 7-8zM18 3v5M15.5 5.5h5",
    step: (game) => blindLuck(game) && !winningMoves(game).includes("pickup"),
  },
  {
    name: "Full table",
    how: "Win at Pickle with six players or more.",
    emblem:
      "M12 8a4 4 0 100 8 4 4 0 000-8zM12 3v1M12 20v1M4 7.5l1 .5M19 16l1 .5M4 16.5l1-.5M19 8l1-.5",
    step: (game) => game.result.players >= 6 && winningMoves(game).length > 0,
  },
  {
    name: "Top of the jar",
    how: "Beat every rival on the ladder.",
    emblem: "M5 18L3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
    goal: RIVALS.length,
    step: (game) => game.result.won && rivalIn(game),
  },
];
