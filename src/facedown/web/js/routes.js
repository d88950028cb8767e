/** Every screen, with the scripts and sheets that are fetched when it is first wanted. */

import { loadStyles } from "./ui/styles.js";

/** @import { Screen } from "./types.js" */

const TABLE = [
  "screens/lobby",
  "screens/party",
  "table",
  "felt",
  "flourishes",
  "coach",
  "ending",
  "rivals",
];
const FIGURES = [...TABLE, "screens/history", "screens/charts", "screens/study"];

/** By the first part of the address. @type {Record<string, [() => Promise<Screen>, string[]]>} */
const SCREENS = {
  home: [async () => (await import("./screens/home.js")).home, []],

  t: [async () => (await import("./table/screen.js")).tableScreen, TABLE],

  rules: [async () => (await import("./learn/rule-page.js")).rulePage, ["screens/rules"]],

  group: [
    async () => (await import("./group/screen.js")).groupScreen,
    [...FIGURES, "screens/group", "screens/group-record", "names"],
  ],

  games: [
    async () => (await import("./history/my-games.js")).myGames,
    [...FIGURES, "screens/progress"],
  ],

  odds: [async () => (await import("./study/odds.js")).oddsPage, FIGURES],

  review: [
    async () => (await import("./study/review-screen.js")).reviewScreen,
    [...FIGURES, "screens/exercise"],
  ],

  deal: [
    async () => (await import("./daily/screen.js")).dailyScreen,
    [...FIGURES, "screens/daily"],
  ],

  learn: [async () => (await import("./learn/screen.js")).learnScreen, [...TABLE, "screens/learn"]],

  party: [async () => (await import("./party/opening.js")).partyScreen, []],

  class: [
    async () => (await import("./party/opening.js")).classScreen,
    ["screens/history", "screens/charts", "screens/worksheet"],
  ],

  ladder: [
    async () => (await import("./ladder/screen.js")).ladderScreen,
    ["rivals", "screens/ladder"],
  ],

  puzzle: [
    async () => (await import("./puzzle/screen.js")).puzzleScreen,
    [...TABLE, "screens/exercise", "screens/puzzle"],
  ],
};

/** @param {string} page An unknown one is the home page. */
export async function loadScreen(page) {
  const [script, sheets] = Object.hasOwn(SCREENS, page) ? SCREENS[page] : SCREENS.home;
  const [screen] = await Promise.all([script(), loadStyles(...sheets)]);
  return screen;
}

/**
 * A browser remembers that an import failed, and a room that has been upgraded sends scripts that
 * may not fit those that are running. Loading the page afresh mends both, if the room is there.
 * @param {unknown} cause
 * @returns {Promise<never>}
 */
export async function startAfresh(cause) {
  const answer = await fetch(".", { method: "HEAD" }).catch(() => null);
  if (!answer?.ok) return notLoaded(cause);
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
export function notLoaded(cause) {
  throw new Error("This page didn't load. Check your connection.", { cause });
}
