/** The lobby, where a table gathers between games. */

import { h, submitted } from "../dom.js";
import { levelsFor } from "../ladder/next-rival.js";
import { toast } from "../notices.js";
import { finale, planner } from "../party/planner.js";
import { onwardButton } from "../party/standings.js";
import { startAfresh } from "../routes.js";
import { select } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { freeSeats, joinPanel, takeSeatBack } from "../seats/joining.js";
import { news } from "../seats/news.js";
import { seatButtons } from "../seats/seat-buttons.js";
import { recall, remember } from "../storage.js";
import { button, link } from "../ui/controls.js";
import { count } from "../words.js";
import { invitation } from "./invitation.js";
import { peopleList } from "./people.js";
import { settings } from "./settings.js";

/** @import { Connection } from "../table/connection.js" */

/** In pass-and-play, a way to seat somebody else who shares the device. @param {Connection} table */
function personAdder({ passing }) {
  const onsubmit = submitted((value, form) =>
    passing?.add(value("name")).then(() => form.reset(), toast),
  );
  const attributes = { name: "name", required: true, autocomplete: "off" };
  const label = "Another player's name";
  return h(
    "form.link-row.adder",
    { onsubmit, "data-key": "adder" },
    h("input", { ...attributes, "aria-label": label, placeholder: label }),
    h("button", { type: "submit" }, "Add"),
  );
}

/** @param {Connection} table */
async function showRules(table) {
  const { rulesDialog } = await import("../screens/rules.js").catch(startAfresh);
  rulesDialog(table.game, table.snapshot.table.options);
}

/** The one chosen last, if it plays this game. @param {Connection} table */
function nextLevel({ game }) {
  const level = recall("level", "medium");
  return levelsFor(game.id).includes(level) ? level : "medium";
}

/** @param {Connection} table */
function botAdder(table) {
  const [level, levels] = [nextLevel(table), levelsFor(table.game.id)];
  const choose = (/** @type {string} */ chosen) => {
    remember("level", chosen);
    table.redraw();
  };
  return h(
    ".buttons",
    button("Add a bot", () => table.send("bots", { level })),
    h("label", h("span.unseen", "Level of the next bot"), select(levels, level, choose)),
  );
}

/** @param {Connection} table */
function starter(table) {
  if (table.me?.bot) return takeSeatBack(table);
  if (!table.hosting) return h("p.waiting", `Waiting for ${table.host.name} to deal.`);
  const { evening, mode } = table.snapshot.table;
  if (evening && evening.played < evening.games.length) return onwardButton(table, evening);
  const present = table.people.length + table.latecomers.length - Number(mode === "class");
  const players = Math.min(present, table.most);
  if (!players) return h("p.waiting", "Waiting for the first pupil.");
  const onclick = () => table.send("start", { bots: nextLevel(table), fill: false });
  const text =
    players < table.game.least
      ? "Deal, with a bot to play against"
      : `Deal for ${count(players, "player")}`;
  return h("button.primary.large", { "data-key": "deal", onclick }, text);
}

/** @param {Connection} table */
export function lobby(table) {
  const { game } = table;
  const { evening, mode } = table.snapshot.table;
  const [free, plan] = [freeSeats(table), !table.passing && mode !== "class" && planner(table)];
  const planned = plan && evening && evening.played < evening.games.length;
  const [crowd, start] = [mode !== "turns", h(".start", { "data-key": "start" }, starter(table))];
  /** @type {(title: string, ...parts: import("../types.js").Child[]) => HTMLElement} */
  const panel = (title, ...parts) =>
    h("section.panel", { "data-key": title }, h("h2", title), parts);
  return [
    masthead(),
    news(table),
    h(
      "main.lobby",
      { class: [table.shared && "shared", !table.hosting && !table.shared && "guest"] },
      h(
        ".lobby-head",
        h("h1", evening ? "An evening of cards" : game.name),
        !evening &&
          h(
            "p",
            `${game.summary} `,
            link("Rules", () => showRules(table).catch(toast)),
          ),
        table.trouble && h(".trouble", { role: "status" }, table.trouble),
      ),
      joinPanel(table),
      finale(table),
      !table.passing &&
        h(
          ".invite",
          { "data-key": "invite" },
          panel("Invite", invitation(table)),
          plan && crowd && table.shared && panel("An evening", plan),
        ),
      h(
        ".gathering",
        { "data-key": "gathering" },
        plan && crowd && !table.shared && panel("An evening", plan),
        panel(
          "At the table",
          crowd && start,
          peopleList(table),
          h("p.quiet", free ? `There is room for ${free} more.` : "Every seat is taken."),
          table.passing && free > 0 && personAdder(table),
          table.hosting && free > 0 && botAdder(table),
          !crowd && start,
        ),
        plan && !crowd && panel("An evening", plan),
        !table.shared && [
          panel(planned ? "The table" : "The game", settings(table)),
          h(".buttons", seatButtons(table)),
        ],
      ),
    ),
  ];
}
