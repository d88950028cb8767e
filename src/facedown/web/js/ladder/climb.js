/** The score against each rival, and the whole climb in one line of faces. */

import { h } from "../dom.js";
import { icon } from "../ui/icons.js";
import { face, nextRival, RIVALS, rivalIn } from "./next-rival.js";

/** @import { Kept } from "../history/game-store.js" */
/** @import { Rival } from "./next-rival.js" */

/** @typedef {{ rival: Rival, won: number, lost: number }} Rung */

/**
 * @param {Kept[]} kept
 * @returns {Rung[]} The lowest first.
 */
export function rungs(kept) {
  const all = RIVALS.map((rival) => ({ rival, won: 0, lost: 0 }));
  for (const game of kept) {
    const rival = rivalIn(game);
    if (rival) all[rival.rung - 1][game.result.won ? "won" : "lost"]++;
  }
  return all;
}

/** @param {Rung[]} all */
export function beatenText(all) {
  const beaten = all.filter(({ won }) => won).length;
  if (beaten === all.length) return `You have beaten all ${beaten} rivals.`;
  return beaten
    ? `You have beaten ${beaten} of ${all.length}.`
    : `${all.length} rivals, each with a habit to learn.`;
}

/**
 * A face, with a tick once its rival is beaten.
 * @param {Rung} rung
 * @param {Rival | null} next
 */
export const portrait = ({ rival, won }, next) =>
  h(
    "span.portrait",
    { class: [won > 0 && "beaten", rival === next && "up-next"] },
    face(rival),
    won > 0 && icon("right"),
  );

/** For My games. @param {Kept[]} kept */
export function climbSummary(kept) {
  const [all, next] = [rungs(kept), nextRival(kept)];
  const faces = all.map((rung) => portrait(rung, next));
  return h(
    "section",
    { "data-key": "ladder" },
    h("h2", "The Pickle ladder"),
    h(
      "a.climb",
      { href: "#/ladder" },
      h("span.faces", faces),
      h("span", beatenText(all), " ", h("b", next ? `Next: ${next.name}` : "See the ladder")),
    ),
  );
}
