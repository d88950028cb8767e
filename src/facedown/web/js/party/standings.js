/** Who is ahead: in a game that all play at once, and over an evening. */

import { h } from "../dom.js";
import { dialog } from "../notices.js";
import { gameInfo } from "../transport/catalog.js";
import { button, primaryButton } from "../ui/controls.js";
import { count, ordinal } from "../words.js";
import { nameAt } from "./round.js";

/** @import { Connection, Evening, Round } from "../types.js" */

/** @typedef {{ key: number, place: number, name: string, figure: string | number, note?: string, own: boolean }} Row */

const MOST_ON_A_STEP = 4;

/** @type {(label: string, rows: Row[], most: number) => HTMLElement} */
function ranking(label, rows, most) {
  const items = rows
    .filter(({ own }, n) => n < most || own)
    .map(({ key, place, name, figure, note, own }) =>
      h(
        "li",
        { "data-key": key, class: own && "own-row" },
        h("span.rank", place),
        h("bdi.clip", name),
        note && h("small", note),
        h("b", figure),
      ),
    );
  const rest = rows.length - items.length;
  return h(
    "ol.ranking",
    { "aria-label": label },
    items,
    rest > 0 && h("li.quiet", `and ${rest} more`),
  );
}

/** @type {(table: Connection, round: Round, most?: number) => HTMLElement} */
export function roundStandings(table, { entrants, unit }, most = Infinity) {
  const rows = entrants.map(({ seat, place, score, result, finished }) => ({
    key: seat,
    place,
    name: nameAt(table, seat),
    figure: finished ? count(result, unit.replace(/s$/, "")) : score,
    own: seat === table.snapshot.seat,
  }));
  return ranking("This game", rows, most);
}

/** @type {(table: Connection, evening: Evening, most?: number) => HTMLElement} */
export function eveningStandings(table, { standings }, most = Infinity) {
  const rows = standings.map(({ id, place, name, points, latest }) => ({
    key: id,
    place,
    name,
    figure: points,
    note: latest === null ? "" : `+${latest}`,
    own: id === table.me?.id,
  }));
  return ranking("The evening's points", rows, most);
}

/** The first three places. Those who tie share a step. @param {Evening} evening */
export function podium({ standings }) {
  const places = [...new Set(standings.map(({ place }) => place))].filter((place) => place <= 3);
  const steps = places.map((place) => {
    const people = standings.filter((each) => each.place === place);
    const named = people.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : people.length;
    return h(
      "li",
      { "--place": place, class: `place-${place}` },
      people.slice(0, named).map(({ name }) => h("bdi", name)),
      named < people.length && h("span", `and ${people.length - named} more`),
      h(".step", h("b", ordinal(place)), count(people[0].points, "point")),
    );
  });
  return h("ol.podium", { "aria-label": "The podium" }, steps);
}

/** @param {Connection} table */
export const standingsButton = (table) =>
  button("Standings", () =>
    dialog("Standings", () => {
      const { round, evening } = table.snapshot.table;
      return [
        round && [h("h3", "This game"), roundStandings(table, round)],
        evening?.played ? [h("h3", "The evening"), eveningStandings(table, evening)] : null,
      ];
    }),
  );

/** What a game has done for one's own evening. @param {Connection} table */
export function ownPoints(table) {
  const { evening } = table.snapshot.table;
  const own = evening?.scored && evening.standings.find(({ id }) => id === table.me?.id);
  if (!own) return null;
  const standing = `You are ${ordinal(own.place)} tonight, with ${own.points}.`;
  return h("p.points", h("b", `+${count(own.latest ?? 0, "point")}.`), ` ${standing}`);
}

/** For the host: the evening's next game, or its end. @type {(table: Connection, evening: Evening) => HTMLElement} */
export function onwardButton(table, { games, played }) {
  const key = { "data-key": `evening ${played}` };
  if (played === games.length) return primaryButton("To the podium", () => table.send("end"), key);
  const deal = () => table.send("evening/next", { number: played + 1 });
  return primaryButton(`${played ? "Next" : "Begin"}: ${gameInfo(games[played])?.name}`, deal, key);
}
