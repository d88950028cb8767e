/** The lobby, where a table gathers between games. */

import { h, submitted } from "../dom.js";
import { toast } from "../notices.js";
import { nameField, select } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { rulesDialog } from "../screens/rules.js";
import { levelsFor } from "../serverless.js";
import { keepSeat, newToken, recall, remember, seatAt } from "../storage.js";
import { seatButtons } from "../table/menu.js";
import { count } from "../words.js";
import { invitation } from "./invitation.js";
import { peopleList } from "./people.js";
import { settings } from "./settings.js";

/** @import { Connection } from "../table/connection.js" */

/** @param {Connection} table */
const freeSeats = (table) => table.snapshot.table.seats.length - table.people.length;

/** @param {Connection} table */
function joinForm(table) {
  const onsubmit = submitted((value) => {
    // The token is kept before it is sent, so a lost answer or a second tab can't seat us twice.
    const token = seatAt(table.code)?.token ?? newToken();
    keepSeat(table.code, { token, game: table.game.id, over: true });
    remember("name", value("name").trim());
    table.ask("seats", { name: value("name"), token }).then(() => table.sit(token), toast);
  });
  if (!freeSeats(table))
    return h("p.panel.call", null, "Every seat is taken. Stay here to watch the game.");
  return h(
    "form.panel.call",
    { onsubmit },
    nameField(),
    h(".buttons", null, h("button.primary", { type: "submit" }, "Take a seat")),
    h("p.quiet", null, "Or just stay here to watch."),
  );
}

/** @param {Connection} table */
function usualLevel({ catalog, game }) {
  const level = recall("level", "medium");
  return levelsFor(catalog.levels, game).includes(level) ? level : "medium";
}

/** @param {Connection} table */
function botAdder(table) {
  const level = usualLevel(table);
  const choose = (/** @type {string} */ chosen) => {
    remember("level", chosen);
    table.redraw();
  };
  return h(
    ".buttons",
    null,
    h("button", { onclick: () => table.send("bots", { level }) }, "Add a bot"),
    h(
      "label",
      null,
      h("span.unseen", null, "Level of the next bot"),
      select(levelsFor(table.catalog.levels, table.game), level, choose),
    ),
  );
}

/** @param {Connection} table */
function starter(table) {
  if (table.me?.bot)
    return h("button.primary", { onclick: () => table.send("return") }, "Take my seat back");
  if (!table.hosting) return h("p.waiting", null, `Waiting for ${table.host.name} to deal.`);
  const missing = table.game.least - table.people.length;
  const onclick = () => table.send("start", { bots: usualLevel(table), fill: false });
  const text =
    missing > 0
      ? "Deal, with a bot to play against"
      : `Deal for ${count(table.people.length, "player")}`;
  return h("button.primary.large", { "data-key": "deal", onclick }, text);
}

/** @param {Connection} table */
export function lobby(table) {
  const { game } = table;
  const free = freeSeats(table);
  /** @type {(title: string, ...parts: import("../types.js").Child[]) => HTMLElement} */
  const panel = (title, ...parts) =>
    h("section.panel", { "data-key": title }, h("h2", null, title), parts);
  return [
    masthead(),
    h(
      "main.lobby",
      { class: [table.shared && "shared", !table.hosting && !table.shared && "guest"] },
      h(
        ".lobby-head",
        null,
        h("h1", null, game.name),
        h(
          "p",
          null,
          `${game.summary} `,
          h(
            "button.link",
            { onclick: () => rulesDialog(game, table.snapshot.table.options) },
            "Rules",
          ),
        ),
        table.trouble && h(".trouble", { role: "status" }, table.trouble),
      ),
      !table.me && !table.shared && !table.passing && joinForm(table),
      !table.passing && h(".invite", { "data-key": "invite" }, panel("Invite", invitation(table))),
      h(
        ".gathering",
        { "data-key": "gathering" },
        panel(
          "At the table",
          peopleList(table),
          h("p.quiet", null, free ? `There is room for ${free} more.` : "The table is full."),
          table.hosting && free > 0 && botAdder(table),
          h(".start", { "data-key": "start" }, starter(table)),
        ),
        !table.shared && [
          panel("The game", settings(table)),
          h(".buttons", null, seatButtons(table)),
        ],
      ),
    ),
  ];
}
