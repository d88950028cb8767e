/** What is to be played. The host changes it, and everybody else sees it change. */

import { h } from "../dom.js";
import { chosen, keepChoice } from "../screens/choices.js";
import { field, optionFields, select, selectField } from "../screens/fields.js";
import { serverless } from "../static-site.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { checkbox, link } from "../ui/controls.js";
import { count } from "../words.js";

/** @import { Connection, GameInfo, Options } from "../types.js" */

const TIMERS = [0, 5, 10, 15, 30, 60, 120];
/** @type {Record<string, string>} */
const MODES = { turns: "In turns", together: "Everyone at once", class: "A class: I only watch" };

/** @param {Connection} table */
export function timerField(table) {
  const current = table.snapshot.table.timer ?? 0;
  const choices = [...new Set([...TIMERS, current])].sort((a, b) => a - b);
  const choose = (/** @type {number} */ seconds) =>
    table.send("timer", { seconds: seconds || null });
  const control = select(choices, current, choose, (seconds) =>
    seconds ? `${seconds} seconds` : "None",
  );
  return field(
    "Turn timer",
    control,
    `When it runs out, ${table.snapshot.table.mode === "turns" ? "a bot makes that one move" : "stragglers get a random choice"}. It waits if everybody has gone.`,
  );
}

/** @param {Connection} table */
export function coachField(table) {
  const control = checkbox(table.snapshot.table.coach, (allowed) =>
    table.send("coach", { allowed }),
  );
  return field("Hints and odds for all", control, "Anybody may ask the coach what to play.");
}

/** Who may come in. @param {Connection} table */
export function lockFields(table) {
  if (serverless) return null;
  const { locked, kept_out } = table.snapshot.table;
  const control = checkbox(locked, (checked) => table.send("lock", { locked: checked }));
  const readmit = `Let ${count(kept_out, "removed player")} back in`;
  return [
    field("Lock the table", control, "Nobody new can take a seat. They can still watch."),
    table.hosting && kept_out > 0 && link(readmit, () => table.send("readmit")),
  ];
}

/** @param {Connection} table */
export function settings(table) {
  const humans = table.people.filter(({ human }) => human).length;
  const { mode, evening } = table.snapshot.table;
  const suits =
    (/** @type {string} */ way) =>
    (/** @type {GameInfo} */ { most, together }) =>
      way === "turns" ? most > 1 || humans < 2 : together;
  const games = catalog.games.filter(suits(mode));
  const chooseMode = (/** @type {string} */ way) => {
    const game = [table.game, ...catalog.games].find(suits(way));
    table.send("setup", { mode: way, game: game?.id, players: game?.most });
  };
  const needed = (mode !== "turns" && table.game.together) || {};
  const open = {
    ...table.game,
    options: table.game.options.filter(({ name }) => !(name in needed)),
  };
  const planned = evening && evening.played < evening.games.length;
  const ids = games.map(({ id }) => id);
  const chooseGame = async (/** @type {string} */ game) => {
    if ((await table.send("setup", { game, players: gameInfo(game)?.most })) && mode === "turns")
      table.send("setup", { options: chosen(table.game).options });
  };
  const chooseOptions = async (/** @type {Options} */ options) => {
    if (await table.send("setup", { options })) keepChoice(table.game, { options });
  };
  return h(
    "fieldset",
    { disabled: !table.hosting, "aria-label": "Game and options" },
    !planned && [
      !serverless &&
        !table.passing &&
        selectField("Way to play", Object.keys(MODES), mode, chooseMode, (id) => MODES[id]),
      selectField("Game", ids, table.game.id, chooseGame, (id) => gameInfo(id)?.name ?? id),
      optionFields(open, table.snapshot.table.options, chooseOptions),
    ],
    table.most > 1 && [
      !serverless && (table.company || !table.passing) && timerField(table),
      coachField(table),
      lockFields(table),
    ],
  );
}
