/** The top of the home page: the one thing that it leads with, and what else is waiting today. */

import { card } from "../cards/card.js";
import { todaysDeals } from "../daily/today.js";
import { h } from "../dom.js";
import { face, nextRival, RIVALS } from "../ladder/next-rival.js";
import { hasLearned } from "../learn/progress.js";
import { todaysPuzzle } from "../puzzle/today.js";
import { lastWatched } from "../seats/recent-tables.js";
import { EVENING_MS, inUse, seatAt, seats } from "../storage.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { button, clipped, link, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { listed, spaced } from "../words.js";
import { picture, play } from "./tiles.js";

/** @import { Kept } from "../history/game-store.js" */
/** @import { Child, GameInfo, GamePage } from "../types.js" */

/**
 * @typedef {{ text: string, href: string, game: GameInfo, at: number }} WayBack
 * @typedef {{ title: string, words: string, verb: string, href: string, art: Child, more?: Child }} Lead
 * @typedef {Lead & { name: string, status: string, badge: Child, done: boolean }} Waiting
 *   It leads the page, or else is a row beside the lead with its name, status and badge.
 */

/** @type {GamePage} */
const BLIND = {
  emblem: [
    { card: "8H", x: -1.6, y: 0.12, tilt: -4 },
    { card: null, x: 1.85, y: 0.16, tilt: 7 },
    { card: null, x: 1.3, y: 0.1, tilt: 1 },
    { card: null, x: 0, y: -0.3, tilt: -12, hides: "10S" },
  ],
  signs: [{ text: "Will it fit?", x: 0, y: 0.8, kind: "gold" }],
};

const FAN = [-2, -1, 0, 1, 2].map((n) => ({
  card: null,
  x: 0.7 * n,
  y: 0.06 * n * n - 0.2,
  tilt: 9 * n,
}));

/** @type {GamePage} */
const PUZZLE = {
  emblem: [
    { card: "4S", x: -1.2, y: -0.02, tilt: -10 },
    { card: "9H", x: 0, y: -0.2, tilt: 0 },
    { card: "AC", x: 1.2, y: -0.02, tilt: 10 },
  ],
  signs: [{ text: "Which card?", x: 0, y: 0.85, kind: "gold" }],
};

/** To every shared table, and to the latest game of each kind that was played alone. The latest first. */
function waysBack() {
  /** @type {(code: string, seat: { game: string, at: number }, text: (name: string) => string) => WayBack[]} */
  const wayBack = (code, { game: id, at }, text) => {
    const game = gameInfo(id);
    return game ? [{ text: text(game.name), href: `#/t/${code}`, game, at }] : [];
  };
  const held = seats().filter(([, seat]) => inUse(seat) && !seat.group);
  const shared = held.flatMap(([code, { company = [], ...seat }]) => {
    const whom = company.length > 3 ? `${company.length} people` : listed(company);
    return whom ? wayBack(code, seat, (name) => `Back to ${name} with ${whom}`) : [];
  });
  const alone = held
    .filter(([, seat]) => !seat.company?.length)
    .filter(([, seat], n, all) => all.findIndex(([, other]) => other.game === seat.game) === n)
    .flatMap(([code, seat]) =>
      wayBack(code, seat, (name) => `Go on with ${seat.day ? "the daily " : ""}${name}`),
    );
  const seen = lastWatched();
  const watched =
    seen && !seatAt(seen.code)
      ? wayBack(seen.code, seen, (name) => `Back to ${name} at table ${spaced(seen.code)}`)
      : [];
  return [...shared.slice(0, 3), ...watched, ...alone.slice(0, 3)].sort((a, b) => b.at - a.at);
}

/** @type {(way: WayBack) => Lead} */
const goingOn = ({ text, href, game }) => ({
  title: "Your table is waiting",
  words: "Pick up where you left off.",
  verb: text,
  href,
  art: picture(game.page),
});

/** @type {(game: GameInfo) => Lead} */
const lesson = (game) => ({
  title: `Learn ${game.name} by playing`,
  words: `${game.summary} One guided deal, two minutes.`,
  verb: `Learn ${game.name}`,
  href: `#/learn/${game.id}`,
  art: picture(BLIND),
  more: button("Just deal", play(game), { "aria-label": `Just deal ${game.name}` }),
});

/** @type {(kept: Kept[]) => Waiting} */
function deals(kept) {
  const all = todaysDeals(kept);
  // Whichever has become a habit comes first.
  const open = all.filter(({ played }) => !played).sort((a, b) => b.streak - a.streak);
  const { game, href } = open[0] ?? all[0];
  const [played, days] = [all.length - open.length, Math.max(...all.map(({ streak }) => streak))];
  const run = days > 1 ? ` · ${days} days in a row` : "";
  const others = all
    .filter((each) => each.game !== game)
    .map((each) =>
      link([each.played && icon("right"), each.game.name], each.href, {
        "aria-label": `${each.game.name}: ${each.score ?? "not played today"}`,
      }),
    );
  const now = new Date();
  const date = now.toLocaleDateString([], { weekday: "long", day: "numeric", month: "long" });
  return {
    name: "Today's deals",
    status: played
      ? `${played} of ${all.length} played${run}`
      : `The same cards for everybody${run}`,
    badge: h(".leaf", h("small", now.toLocaleDateString([], { month: "short" })), now.getDate()),
    done: played > 0,
    title: "Today's deals",
    words: `Everybody gets the same cards today.${days > 1 ? ` You have played ${days} days in a row.` : ""}`,
    verb: `Today's ${game.name}`,
    href,
    art: picture({ emblem: FAN, signs: [{ text: date, x: 0, y: 0.85, kind: "gold" }] }),
    more: h(".other-deals", others),
  };
}

/** @returns {Waiting} */
function puzzle() {
  const { href, done, words } = todaysPuzzle();
  return {
    name: "Daily puzzle",
    status: words ?? "One move wins. Find it.",
    badge: [card(null), h("b", "?")],
    done,
    title: "Today's puzzle",
    words: `The end of a game of ${catalog.games[0].name}. One move wins. Can you find it?`,
    verb: words ? "Back to the puzzle" : "Try the puzzle",
    href,
    art: picture(PUZZLE),
  };
}

/** @type {(kept: Kept[]) => Waiting} */
function ladder(kept) {
  const next = nextRival(kept);
  const rival = next ?? RIVALS[RIVALS.length - 1];
  const rung = `rung ${rival.rung} of ${RIVALS.length}`;
  return {
    name: "The ladder",
    status: next ? `Next: ${rival.name}, on ${rung}` : `All ${RIVALS.length} rivals beaten`,
    badge: face(rival),
    done: !next,
    title: `${rival.name} is next`,
    words: `On ${rung} of the ladder. Every rival has a habit that can be learned, and beaten.`,
    verb: `Meet ${rival.name}`,
    href: "#/ladder",
    art: h(".emblem", face(rival)),
  };
}

/** Nobody is sent to a lesson who has finished that game, or has a daily habit. @type {(game: GameInfo, kept: Kept[]) => boolean} */
const isNewTo = ({ id, lesson }, kept) =>
  lesson === true &&
  !hasLearned(id) &&
  !seats().some(([, seat]) => seat.over && seat.game === id) &&
  !kept.some(({ result }) => result.game === id || result.day);

/** @param {Lead} lead */
const banner = ({ title, words, verb, href, art, more }) =>
  h(
    "section.home-lead",
    art,
    h(
      ".lead-words",
      h("h2", title),
      h("p", words),
      h(".buttons", h("a.button.primary", { href }, clipped(verb)), more),
    ),
  );

/** A link with a small picture and a line of its own. @param {Pick<Waiting, "name" | "status" | "badge" | "href"> & { done?: boolean }} thing */
export const row = ({ name, status, badge, done, href }) =>
  h(
    "a.way",
    { href, "data-key": name },
    h(".way-art", { "aria-hidden": "true" }, badge),
    h("span", h("b", name), " ", h("small", status)),
    icon(done ? "right" : "forward"),
  );

/** @param {Kept[]} kept */
export function topOfHome(kept) {
  const [first] = catalog.games;
  const [ways, waiting] = [waysBack(), [deals(kept), puzzle(), ladder(kept)]];
  const latest = ways.find(({ at }) => Date.now() - at < EVENING_MS);
  const lead =
    (latest && goingOn(latest)) ||
    (isNewTo(first, kept) && lesson(first)) ||
    (waiting.find(({ done }) => !done) ?? waiting[0]);
  const older = ways
    .filter((way) => way !== latest)
    .map(({ text, href }) => linkButton(clipped(text), href));
  return h(
    ".home-top",
    banner(lead),
    older.length > 0 && h("nav.buttons.resume", { "aria-label": "Unfinished games" }, older),
    h("nav.ways", { "aria-label": "Today" }, waiting.filter((each) => each !== lead).map(row)),
  );
}
