/** What is to be played. The host changes it, and everybody else sees it change. */

import { fieldOf, h } from "../dom.js";
import { field, optionFields, select } from "../screens/fields.js";
import { serverless } from "../serverless.js";

/** @import { Connection } from "../table/connection.js" */

const TIMERS = [0, 15, 30, 60, 120];

/** @param {Connection} table */
export function timerField(table) {
  const current = table.snapshot.table.timer ?? 0;
  const choices = [...new Set([...TIMERS, current])].sort((a, b) => a - b);
  const choose = (/** @type {number} */ seconds) =>
    table.send("timer", { seconds: seconds || null });
  const control = select(choices, current, choose, (seconds) =>
    seconds ? `${seconds} seconds` : "None",
  );
  return field("Turn timer", control, "When it runs out, a bot makes that one move.");
}

/** @param {Connection} table */
export function coachField(table) {
  const onchange = (/** @type {Event} */ event) =>
    table.send("coach", { allowed: fieldOf(event).checked });
  const control = h("input", { type: "checkbox", checked: table.snapshot.table.coach, onchange });
  return field("Hints and odds for all", control, "Anybody may ask the coach what to play.");
}

/** @param {Connection} table */
export function settings(table) {
  const humans = table.people.filter(({ human }) => human).length;
  const games = table.catalog.games.filter(({ most }) => most >= humans);
  const named = (/** @type {string} */ id) => games.find((game) => game.id === id);
  const chooseGame = (/** @type {string} */ game) =>
    table.send("setup", { game, players: named(game)?.most });
  return h(
    "fieldset",
    { disabled: !table.hosting, "aria-label": "Game and options" },
    field(
      "Game",
      select(
        games.map(({ id }) => id),
        table.game.id,
        chooseGame,
        (id) => named(id)?.name ?? id,
      ),
    ),
    optionFields(table.game, table.snapshot.table.options, (options) =>
      table.send("setup", { options }),
    ),
    table.game.most > 1 && [!serverless && timerField(table), coachField(table)],
  );
}
