/** How each game was won, beyond its verdict: the last cards, or how near the others came. */

import { rankName, rankOf } from "../cards/card.js";
import { count, listed } from "../words.js";

/** @import { GameEvent, View } from "../types.js" */

/**
 * @typedef {object} Finish
 * @property {string} words
 * @property {boolean} [alone] They take the verdict's place.
 * @property {string[]} [cards] Those that decided it.
 *
 * @typedef {{ seat: number | null, name: (seat: number) => string, events: GameEvent[] }} Reader
 *   The seat that is spoken to, and the events of the last move.
 */

const SETS = ["", "a pair of", "three", "four"];

/** @param {string[]} cards Of one rank. */
function inWords(cards) {
  const rank = rankName(rankOf(cards[0]));
  if (cards.length > 1) return `${SETS[cards.length - 1] ?? cards.length} ${rank}s`;
  return `${["8", "ace"].includes(rank) ? "an" : "a"} ${rank}`;
}

/**
 * @param {import("./pickle/layout.js").PickleView} view
 * @param {Reader} reader
 * @returns {Finish | null}
 */
function shedding({ out, seats }, { seat, name, events }) {
  const last = events.find(({ kind }) => kind === "flip" || kind === "play");
  // A stalemate, or a game that was played on for the places, is left to the verdict.
  if (out.length !== 1 || !last || !events.some(({ kind }) => kind === "out")) return null;
  const left = seats.map(
    ({ hand_size, up, down }) => hand_size + up.filter(Boolean).length + down.length,
  );
  const nearest = left.indexOf(Math.min(...left.filter(Boolean)));
  const other = seat !== null && left[seat] ? seat : nearest;
  const how =
    last.kind === "flip"
      ? `turned the last card blind: ${inWords(last.cards)}, and it fit.`
      : `went out on ${inWords(last.cards)}.`;
  const words = `${name(out[0])} ${how} ${name(other)} had ${count(left[other], "card")} to go.`;
  return { words, alone: true, cards: last.cards.slice(0, 4) };
}

/**
 * For whoever lost, their own score. For anybody else, the runner-up's.
 * @param {View} view
 * @param {Reader} reader
 * @param {string} verb
 * @returns {Finish | null}
 */
function margin({ scores, winners }, { seat, name }, verb) {
  const losers = [...scores.keys()].filter((each) => !winners.includes(each));
  if (!losers.length) return null;
  const best = Math.max(...losers.map((each) => scores[each]));
  if (seat !== null && losers.includes(seat)) return { words: `You ${verb} ${scores[seat]}.` };
  const next = losers.filter((each) => scores[each] === best);
  if (!best) return null;
  const words = next.length > 2 ? `The next best was` : `${listed(next.map(name))} came next, with`;
  return { words: `${words} ${best}.` };
}

/** @type {Record<string, (view: any, reader: Reader) => Finish | null>} */
const ENDINGS = {
  pickle: shedding,
  "water-sharks": (view, reader) => (view.deal ? null : margin(view, reader, "had")),
  "guess-that-card": (view, reader) => margin(view, reader, "ended with"),
  "color-game": (view, reader) =>
    view.players > 1
      ? margin(view, reader, "kept")
      : { words: `Tossing a coin keeps ${view.rounds / 2} on average.` },
  "right-or-wrong": ({ points, winners }) =>
    winners.length ? null : { words: `It ended on ${count(points, "point")}.` },
};

/** @type {(view: View, reader: Reader) => Finish | null} */
export const finishOf = (view, reader) => ENDINGS[view.game]?.(view, reader) ?? null;
