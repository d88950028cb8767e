/** What the table says to those who aren't looking at it: the tab's title, sounds, and speech. */

import { cardName } from "../cards/card.js";
import { announce } from "../notices.js";
import { play } from "../ui/sounds.js";
import { nudge } from "./nudge.js";

/** @import { GameEvent, GameInfo, Snapshot } from "../types.js" */

/** Screen readers differ over suit signs. @type {Record<string, string>} */
const SIGNS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} text */
export const spoken = (text) =>
  text.replace(/(10|[2-9JQKA])([♣♦♥♠])/g, (_, rank, sign) => cardName(rank + SIGNS[sign]));

export class Announcer {
  #last = "";

  /**
   * @param {GameInfo} game
   * @param {Snapshot} snapshot
   * @param {GameEvent[]} fresh
   */
  update(game, snapshot, fresh) {
    const { prompt, verdict, decision, view, seat } = snapshot;
    const company = snapshot.table.seats.length > 1;
    document.title = prompt && company ? `● Your turn – ${game.name}` : `${game.name} – Facedown`;
    for (const { text } of fresh) announce(spoken(text));
    const cue = verdict ?? (prompt && `${company ? "Your turn. " : ""}${prompt}`);
    const [before, now] = [this.#last, cue ? `${seat} ${decision} ${cue}` : ""];
    this.#last = now;
    if (!cue || now === before) return;
    announce(spoken(cue));
    const friends = snapshot.table.seats.filter((person) => person?.human).length > 1;
    if (prompt && !before && friends) nudge(`Your turn in ${game.name}`);
    if (verdict && fresh.length && seat !== null && view?.winners.includes(seat)) play("win");
    else if (prompt && !before && company && fresh.length) play("turn");
  }
}
