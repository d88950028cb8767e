/** The buttons for one's own seat, in the lobby and in the table's menu. */

import { closeDialogs, toast } from "../notices.js";
import { serverless } from "../static-site.js";
import { seatAt } from "../storage.js";
import { button } from "../ui/controls.js";
import { claimDialog, handoverDialog, spareSeatButtons } from "./handover.js";
import { leaveDialog } from "./leaving.js";
import { renameDialog } from "./own-name.js";

/** @import { Connection } from "../types.js" */

/** @param {Connection} table */
export function seatButtons(table) {
  const { me } = table;
  const rename = button("Change my name", () => renameDialog(table));
  const move = button("Move to another device", () => handoverDialog(table).catch(toast));
  if (table.shared || serverless) return null;
  if (table.waiting) return [rename, !seatAt(table.code)?.asked && move];
  if (table.passing) return spareSeatButtons(table);
  if (!me) return button("I have a seat code", () => claimDialog(table));
  const { playing } = table;
  const rest = () => table.send(`people/${me.id}/stand-in`).then(closeDialogs);
  return [
    rename,
    move,
    playing && table.company && !me.bot && button("Let a bot play for me", rest),
    spareSeatButtons(table),
    (table.company || me.devices > 1) && button("Leave the table", () => leaveDialog(table)),
  ];
}
