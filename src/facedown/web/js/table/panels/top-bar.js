/** The bar above the table. */

import { h } from "../../dom.js";
import { toast } from "../../notices.js";
import { startAfresh } from "../../routes.js";
import { iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { spaced } from "../../words.js";
import { reactionsDialog } from "./reactions.js";
import { practiceTag } from "./take-back.js";

/** @import { Connection } from "../connection.js" */

/** @param {Connection} table */
async function showRules(table) {
  const { rulesDialog } = await import("../../screens/rules.js").catch(startAfresh);
  rulesDialog(table.game, table.snapshot.table.options);
}

/** @param {Connection} table */
async function showMenu(table) {
  const { menuDialog } = await import("./menu.js").catch(startAfresh);
  menuDialog(table);
}

/** @param {Connection} table */
export function topBar(table) {
  return [
    h("a.button.icon", { href: "#/", "aria-label": "All games" }, icon("back")),
    h("h1.clip", table.game.name),
    practiceTag(table) || (table.snapshot.table.day && h("span.practice-mark", "Daily")),
    h("span.spacer"),
    table.shared && h("span.code-tag", `Table ${spaced(table.code)}`),
    table.me &&
      table.company &&
      iconButton("say", "Say something", () => reactionsDialog(table), { class: "react" }),
    iconButton("rules", "Rules", () => showRules(table).catch(toast)),
    iconButton("menu", "Table menu", () => showMenu(table).catch(toast)),
    table.trouble && h(".trouble", { role: "status" }, table.trouble),
  ];
}
