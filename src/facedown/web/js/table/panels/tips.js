/** A line of help for someone's first game of each kind. */

import { hasLearned } from "../../learn/progress.js";
import { preferences } from "../../preferences.js";
import { recall, remember } from "../../storage.js";

/** @import { Layout, Move, Snapshot } from "../../types.js" */

const played = () => recall("played", /** @type {string[]} */ ([]));

/** @param {string} game */
export function stopTips(game) {
  if (!played().includes(game)) remember("played", [...played(), game]);
}

/**
 * @param {Layout} layout
 * @param {Snapshot} snapshot
 * @param {Move[]} legal
 */
export function tipFor({ tips = [], urgentTip }, { table: { game }, decision, over }, legal) {
  if (decision === null || !preferences().hints || played().includes(game)) return null;
  if (over) stopTips(game);
  if (hasLearned(game)) return null;

  // The first is for the opening move alone, and the rest go round.
  const index =
    decision && tips.length > 1 ? 1 + (Math.floor((decision - 1) / 2) % (tips.length - 1)) : 0;
  return over ? null : (urgentTip?.(legal) ?? tips[index] ?? null);
}
