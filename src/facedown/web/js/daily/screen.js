/** A game's deal of the day: playing it, how it went, and the days played. */

import { dateOf, dayOf, inWords, plus, today } from "../dates.js";
import { h } from "../dom.js";
import { keptGames } from "../history/game-store.js";
import { lookIn, savePendingGames } from "../history/save-queue.js";
import { drawSheet } from "../screens/masthead.js";
import { openTable } from "../screens/start-game.js";
import { seats } from "../storage.js";
import { button, gameTabs, linkButton } from "../ui/controls.js";
import { calendar } from "./calendar.js";
import { comparison, duel, expertsGame, watchButton } from "./duel.js";
import { addressOfDeal, challenge, resultToCopy } from "./sharing.js";
import { playedDays, stillCounts, streak, streakTo } from "./streaks.js";
import { dailyGames, score } from "./today.js";

/** @import { GameInfo, Screen } from "../types.js" */
/** @import { Kept } from "../history/game-store.js" */
/** @import { Expert } from "./duel.js" */

/**
 * @typedef {object} Deal
 * @property {GameInfo} game
 * @property {string} day
 * @property {Map<string, Kept>} played The game that counts, of each day that has one.
 * @property {string | null} code The table at which it is under way.
 * @property {import("./sharing.js").Address} address
 * @property {Expert} expert
 */

const CLOCK_MS = 1000;

/** @param {GameInfo} game */
const isDuel = ({ most }) => most > 1;

/**
 * The table at which this deal is under way. One that has just ended is noted for the history.
 * @param {string} game
 * @param {string} day
 */
async function underWay(game, day) {
  const [code, seat] =
    seats().find(([, each]) => each.game === game && each.day === day && !each.kept) ?? [];
  const snapshot = code && seat ? await lookIn(code, seat.token) : null;
  return code && snapshot?.table.day === day && !snapshot.over ? code : null;
}

/**
 * @param {string[]} address
 * @returns {[GameInfo, string]}
 */
function read([id, asked]) {
  const game = dailyGames().find((each) => each.id === (id || each.id));
  const day = asked || today();
  if (!game) throw new Error("That game has no deal of the day.");
  if (dayOf(dateOf(day)) !== day) throw new Error("That link's date is cut short or mistyped.");
  // A friend further east may be a day ahead.
  if (day > plus(today(), 1)) throw new Error(`That deal is for ${inWords(day)}. Come back then.`);
  return [game, day];
}

/** In the small hours two deals are open, and each one's page leads to the other. @param {Deal} deal */
function nearbyDay({ game, day, played }) {
  const yesterday = plus(today(), -1);
  /** @type {(words: string, other: string, link: string) => HTMLElement} */
  const note = (words, other, link) =>
    h("p.other-day", words, h("a", { href: `#/deal/${game.id}/${other}` }, link));
  const open = stillCounts(yesterday);
  if (day === today() && open && played.has(yesterday))
    return note("It is past midnight. ", yesterday, "Yesterday's result");
  if (day === today() && open)
    return note("Until 6 this morning, yesterday's counts too. ", yesterday, "Yesterday's deal");
  if (day === today() && played.has(day)) return h("p.other-day", "The next deal is at midnight.");
  if (day >= today()) return null;
  const worth = stillCounts(day) ? "counts until 6 this morning" : "is too late for your streak";
  return note(played.has(day) ? "" : `This deal ${worth}. `, today(), "Today's deal");
}

/** @type {(deal: Deal, mine: Kept) => string[]} */
function linesToShare({ game, day, played, address, expert }, { result }) {
  const days = streakTo(played, day);
  return [
    `Facedown: ${game.name}, ${day}`,
    score(result) + (result.counts === false ? " (practice)" : ""),
    ...(typeof expert === "string" ? [] : [comparison(result, expert.result)]),
    ...(days > 1 ? [`${days} days in a row`] : []),
    address.link,
  ];
}

/** @type {(deal: Deal, play: () => void) => import("../types.js").Child} */
function invitation({ game, code }, play) {
  const more = "You face one bot. Afterwards, see how the expert did in your seat.";
  return [
    h("p", game.summary, isDuel(game) && ` ${more}`),
    code
      ? h("a.button.primary.large", { href: `#/t/${code}` }, "Go on with it")
      : h("button.primary.large", { onclick: play }, "Play this deal"),
  ];
}

/** @type {(deal: Deal, mine: Kept, play: () => void, askExpert: () => void) => import("../types.js").Child} */
function outcome(deal, mine, play, askExpert) {
  const whose = mine.result.counts === false ? "Your result, in practice" : "Your result";
  return [
    isDuel(deal.game)
      ? duel(mine, deal.expert, askExpert)
      : h("ul.headlines.result", h("li", h("b", score(mine.result)), whose)),
    resultToCopy(linesToShare(deal, mine)),
    h(
      ".buttons",
      linkButton("Review", `#/review/kept/${mine.id}`),
      watchButton(deal.expert),
      deal.code
        ? linkButton("Go on practicing", `#/t/${deal.code}`)
        : button("Play it again for practice", play),
    ),
  ];
}

/** @param {Map<string, Kept>} played */
function tallies(played) {
  const days = streak(played);
  return h(
    "ul.headlines.tallies",
    h("li", h("b", days), `${days === 1 ? "Day" : "Days"} in a row`),
    h("li", h("b", played.size), `${played.size === 1 ? "Deal" : "Deals"} played`),
  );
}

/**
 * The address has a game and a day. Without them, it is the first game that has one, and today.
 * @type {Screen}
 */
export async function dailyScreen(root, parts, signal) {
  const [game, day] = read(parts);
  const shownFor = () => `${today()} ${stillCounts(plus(today(), -1))}`;
  const shown = shownFor();
  const code = await underWay(game.id, day);
  await savePendingGames();
  const played = playedDays(await keptGames().catch(() => []), game.id);
  const address = await addressOfDeal(game.id, day);
  if (signal.aborted) return;
  /** @type {Deal} */
  const deal = { game, day, played, code, address, expert: "thinking" };
  const mine = played.get(day);
  let month = `${day.slice(0, 8)}01`;

  // A page that was left open overnight must not offer yesterday's deal as today's.
  const renewed = () => shown !== shownFor() && dispatchEvent(new Event("hashchange"));
  const choice = { players: game.least, options: {}, bots: "medium", day, practice: !!mine };
  async function play() {
    await savePendingGames(); // Another tab may have begun this deal meanwhile, or finished it.
    const finished = playedDays(await keptGames().catch(() => []), game.id).has(day);
    if (finished !== !!mine || (await underWay(game.id, day)) !== code)
      dispatchEvent(new Event("hashchange"));
    else if (!renewed()) openTable(game, choice, true);
  }

  function draw(first = month) {
    month = first;
    drawSheet(
      root,
      "daily",
      gameTabs("deal", dailyGames(), game),
      h("h1", day === today() ? `Today's ${game.name}` : game.name),
      h("p.quiet", `${inWords(day)}. Everybody gets the same cards.`),
      mine ? outcome(deal, mine, play, askExpert) : invitation(deal, play),
      nearbyDay(deal),
      tallies(played),
      calendar(game.id, day, month, played, draw),
      challenge(address),
    );
  }

  async function askExpert() {
    deal.expert = "thinking";
    draw();
    deal.expert = await expertsGame(game.id, day).catch(() => /** @type {const} */ ("failed"));
    if (!signal.aborted) draw();
  }

  const clock = setInterval(renewed, CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
  document.title = `${game.name}'s deal of the day – Facedown`;
  if (mine && isDuel(game)) askExpert();
  else draw();
}
