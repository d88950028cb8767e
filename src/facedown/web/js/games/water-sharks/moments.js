/** The moment at which the rows are turned over: one call is held up first. */

import { readMove } from "../../board/moves.js";
import { sparks } from "../../board/parts.js";
import { cardName, rankOf } from "../../cards/card.js";
import { h } from "../../dom.js";

/** @import { Flourish } from "../../board/flourishes.js" */
/** @import { GameEvent } from "../../types.js" */
/** @import { SharksView } from "./layout.js" */

const RANKS = [..."A23456789", "10", ..."JQK"];

/** How far a card is from the middle rank, where a call is most in doubt. @param {string} value */
const safety = (value) => Math.abs(RANKS.indexOf(rankOf(value)) - RANKS.indexOf("7"));

/**
 * A winner is shown the boldest call that came off, and anybody else the boldest that didn't.
 * @param {GameEvent} event
 * @param {SharksView} view
 * @returns {Flourish | null}
 */
export function flourish({ kind, seat }, view) {
  const result = view.shown.find((each) => each.seat === seat);
  if (kind !== "show" || !result || seat !== (view.seat ?? view.winners[0])) return null;
  const calls = result.calls
    .map((text, index) => ({ ...readMove(view.game, text), index, right: result.right[index] }))
    .sort((a, b) => safety(a.cards[0]) - safety(b.cards[0]));
  const won = view.winners.includes(result.seat);
  const { cards, verb, index, right } = calls.find((call) => call.right === won) ?? calls[0];
  return {
    at: `row-${seat}-${index}`,
    reveal: { card: result.row[index], ms: 1200, words: `Is the ${cardName(cards[0])} ${verb}?` },
    words: right ? "It is!" : "A shark got it",
    look: right ? "good" : "bad",
    art: right ? sparks(12) : h(".fin"),
    sound: right ? "chime" : "wrong",
  };
}
