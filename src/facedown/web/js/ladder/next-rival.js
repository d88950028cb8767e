/** Pickle's rivals, and how far somebody has climbed. The home page loads this, so it stays small. */

import { h } from "../dom.js";
import { catalog, gameInfo } from "../transport/catalog.js";

/** @import { Kept } from "../history/game-store.js" */
/** @import { Options, Person } from "../types.js" */

/** @typedef {{ name: string, level: string, rung: number }} Rival The lowest rung is 1. */

/** As in bots/ladder.py. @type {Rival[]} */
export const RIVALS = "Pip Button Blaze Rusty Olive Beatrix Pearl Gherkin"
  .split(" ")
  .map((name, index, all) => ({
    name,
    level: index === all.length - 1 ? "expert" : name.toLowerCase(),
    rung: index + 1,
  }));

/**
 * The ladder is climbed at Pickle for two, with no option changed.
 * @param {string} game
 * @param {number} players
 * @param {Options} options
 */
export const isLadderGame = (game, players, options) =>
  game === "pickle" &&
  players === 2 &&
  Boolean(gameInfo(game)?.options.every((each) => options[each.name] === each.default));

/** The bots that can be asked for in a game. @param {string} game */
export const levelsFor = (game) => [
  ...new Set([...catalog.levels, ...(game === "pickle" ? RIVALS.map(({ level }) => level) : [])]),
];

/** It says nothing to a screen reader, so put the name beside it. @param {Rival} rival */
export function face({ name }) {
  const src = new URL(`faces/${name.toLowerCase()}.svg`, import.meta.url);
  return h("img.rival-face", { src, alt: "", width: 32, height: 32 });
}

/** Whom a game on the ladder was against. Any other game has no rival. @param {Kept} game */
export function rivalIn({ seat, result: { game, players, bots, counts, day, options } }) {
  if (seat === null || !counts || day || bots?.[seat]) return undefined;
  const rival = RIVALS.find(({ level }) => level === bots?.[1 - seat]);
  return rival && isLadderGame(game, players, options) ? rival : undefined;
}

/**
 * The one above the highest that was beaten, or else any that was passed over. Null once all are.
 * @param {Kept[]} kept
 */
export function nextRival(kept) {
  const beaten = new Set(kept.filter(({ result }) => result.won).map(rivalIn));
  const highest = Math.max(...RIVALS.map((rival) => (beaten.has(rival) ? rival.rung : 0)));
  return RIVALS.at(highest) ?? RIVALS.find((rival) => !beaten.has(rival)) ?? null;
}

/** The rival that somebody at a table is. @param {Person | null | undefined} person */
export const rivalAt = (person) =>
  RIVALS.find(({ name, level }) => !person?.human && person?.bot === level && person.name === name);
