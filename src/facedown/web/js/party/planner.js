/** The lobby's panel for an evening: its games, and the points so far. */

import { h } from "../dom.js";
import { select } from "../screens/fields.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { eveningStandings, podium } from "./standings.js";

/** @import { Connection, Evening } from "../types.js" */

/** For up to so many people. A long game in turns leaves a crowd waiting. @type {[number, string[]][]} */
const SUGGESTED = [
  [6, ["water-sharks", "lucky-o", "guess-that-card", "pickle"]],
  [12, ["water-sharks", "lucky-o", "pickle", "blackwidowstar"]],
  [Infinity, ["color-game", "right-or-wrong", "lucky-o", "blackwidowstar"]],
];

/** @param {Connection} table */
const present = (table) =>
  table.people.filter(({ human }) => human).length + table.latecomers.length;

/** @type {(table: Connection, id: string) => string} */
function howPlayed(table, id) {
  const game = gameInfo(id);
  if (!game || game.together) return "everyone at once";
  const over = present(table) - game.most;
  return over > 0 ? `in turns, and ${over} sit out` : "in turns";
}

/** @type {Promise<unknown>} */
let planning = Promise.resolve();

/**
 * Each change waits for the one before, so that it is made to the list as that left it.
 * @type {(table: Connection, edit: (toCome: string[]) => string[]) => void}
 */
function plan(table, edit) {
  planning = planning.then(() => {
    const { games = [], played = 0 } = table.snapshot.table.evening ?? {};
    return table.send("evening", { games: edit(games.slice(played)) });
  });
}

/** @type {(table: Connection, evening: Evening) => HTMLElement[]} */
function runningOrder(table, { games, played }) {
  const rows = games.map((id, n) => {
    const name = gameInfo(id)?.name ?? id;
    const drop = () =>
      plan(table, (toCome) => {
        const at = toCome[n - played] === id ? n - played : toCome.lastIndexOf(id, n - played);
        return toCome.filter((_, other) => other !== at);
      });
    return h(
      "li",
      { "data-key": `${n} ${id}` },
      h("span.presence", n < played ? icon("right") : n + 1),
      h(".who", h("bdi", name), h("small", n < played ? "played" : howPlayed(table, id))),
      table.hosting && n >= played && iconButton("close", `Leave out ${name}`, drop),
    );
  });
  const ids = ["", ...catalog.games.map(({ id }) => id)];
  const add = (/** @type {string} */ id) => id && plan(table, (toCome) => [...toCome, id]);
  const adder = select(ids, "", add, (id) => gameInfo(id)?.name ?? "Add a game…");
  const end = button(played ? "End the evening here" : "No evening", () => plan(table, () => []));
  const tools = h(".buttons", h("label", h("span.unseen", "Add a game"), adder), end);
  return [
    h("ol.people", { "aria-label": "The evening's games" }, rows),
    ...(table.hosting ? [tools] : []),
  ];
}

/** @param {Connection} table */
const suggestedGames = (table) => SUGGESTED.find(([most]) => present(table) <= most)?.[1];

/** Null where there is nothing to show. @param {Connection} table */
export function planner(table) {
  const { evening } = table.snapshot.table;
  const suggest = () => plan(table, () => suggestedGames(table) ?? []);
  if (!evening || evening.played === evening.games.length) {
    if (!table.hosting) return null;
    const words = "A run of games, with points for places and a podium at the end.";
    return [h("p", words), h(".buttons", button("Plan an evening", suggest))];
  }
  const again = table.hosting && !evening.played && `Suggest games for ${present(table)}`;
  return [
    evening.played > 0 && eveningStandings(table, evening, 10),
    runningOrder(table, evening),
    again && h(".buttons", button(again, suggest)),
  ];
}

/** @param {Connection} table */
export function finale(table) {
  const { evening } = table.snapshot.table;
  if (!evening || evening.played < evening.games.length) return null;
  return h(
    "section.panel.finale",
    { "data-key": "finale" },
    h("h2", "The evening's winners"),
    podium(evening),
    eveningStandings(table, evening),
  );
}
