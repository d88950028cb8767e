/** What the end of a game on the ladder says, and offers next. */

import { h } from "../dom.js";
import { link, primaryButton } from "../ui/controls.js";
import { challenge } from "./challenge.js";
import { face, isLadderGame, RIVALS, rivalAt } from "./next-rival.js";
import { PROFILES } from "./profiles.js";

/** @import { Connection } from "../types.js" */

/**
 * Null unless the game was on the ladder. After a win there is a `next` step, which outranks playing again.
 * @param {Connection} table
 * @returns {{ words: HTMLElement, next: HTMLElement | null } | null}
 */
export function ladderEnding({ snapshot: { table, view, seat } }) {
  if (!view || seat === null || table.day || !isLadderGame(table.game, view.players, view.options))
    return null;
  const rival = rivalAt(table.seats[1 - seat]);
  if (!rival) return null;
  const { tip, beaten } = PROFILES[rival.name];
  const say = (/** @type {string} */ text) =>
    h("p.rival-says", face(rival), h("span", text, " ", link("The ladder", "#/ladder")));
  if (!view.winners.includes(seat)) return { words: say(tip), next: null };
  if (table.practice || table.seats[seat]?.bot) {
    const why = table.practice ? "That was practice" : "A bot played for you";
    return { words: say(`${why}, so it climbs no rung.`), next: null };
  }
  const above = RIVALS.at(rival.rung);
  return {
    words: say(`“${beaten}” Rung ${rival.rung} of ${RIVALS.length} is climbed.`),
    next: above
      ? primaryButton([face(above), `Next: ${above.name}`], () => challenge(above))
      : null,
  };
}
