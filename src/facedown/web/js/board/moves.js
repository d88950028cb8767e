/** Reading a move's standard spelling, such as "higher QH 3", into the parts of Python's Move. */

import { gameInfo } from "../transport/catalog.js";

/** @import { Move } from "../types.js" */

export const CARD = /^(JK|(10|[2-9JQKA])[CDHS])$/;

/**
 * @param {string} game Its verbs say whether a 7 is a rank or a number.
 * @param {string} text
 * @returns {Move}
 */
export function readMove(game, text) {
  const [verb, ...rest] = text.split(" ");
  const cards = rest.filter((part) => CARD.test(part));
  const last = rest[cards.length] ?? "";
  const isWord = gameInfo(game)?.word_verbs.includes(verb);
  return { text, verb, cards, number: isWord ? 0 : Number(last), word: isWord ? last : "" };
}
