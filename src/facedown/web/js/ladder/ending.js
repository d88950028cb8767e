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
  const ladder = link("The ladder", "#/ladder");
  const say = (/** @type {string} */ text) =>
    h("p.rival-says", face(rival), h("span", text, " ", ladder));
  if (!view.winners.includes(seat)) return { words: say(PROFILES[rival.name].tip), next: null };
  if (table.practice) return { words: say("That was practice, so it climbs no rung."), next: null };
  const above = RIVALS.at(rival.rung);
  if (!above) return { words: say(`You beat ${rival.name}, at the very top.`), next: null };
  return {
    words: say(`You beat ${rival.name}, on rung ${rival.rung} of ${RIVALS.length}.`),
    next: primaryButton([face(above), `Next: ${above.name}`], () => challenge(above)),
  };
}
