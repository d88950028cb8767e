/** The table's menu, and the dialogs that it leads to. */

import { h } from "../../dom.js";
import { saveRecord } from "../../history/import-export.js";
import { invitation } from "../../lobby/invitation.js";
import { peopleList } from "../../lobby/people.js";
import { coachField, lockFields, timerField } from "../../lobby/settings.js";
import { confirmFirst, dialog, toast } from "../../notices.js";
import { standingsButton } from "../../party/standings.js";
import { botSpeedField, preferencesDialog } from "../../preferences.js";
import { inForce } from "../../screens/rule-sets.js";
import { seatButtons } from "../../seats/seat-buttons.js";
import { serverless } from "../../static-site.js";
import { button, linkButton } from "../../ui/controls.js";
import { pauseButton } from "./action-panel.js";
import { toLobby } from "./result.js";

/** @import { Connection } from "../connection.js" */

/** @param {Connection} table */
export function sealDialog(table) {
  dialog("The deal is sealed", () => {
    const { commitment } = table.snapshot.table;
    return [
      h(
        "p",
        "Every shuffle in this game follows from one secret key, made before the first move. This is the key's SHA-256:",
      ),
      h("p", h("code.block.commitment", commitment)),
      h("p", "Keep it. After the game, save the record from the menu, and run:"),
      h("p", h("code.block", `facedown verify FILE --commitment ${commitment}`)),
      h(
        "p",
        "That proves that no card was changed after a guess. It can't stop whoever runs the server from seeing the cards.",
      ),
    ];
  });
}

/** @param {Connection} table */
async function saveLastGame(table) {
  const record = await table.ask("record");
  // The seats have moved round if there has been a rematch since.
  const seat = table.passing ? -1 : record.names.indexOf(table.me?.name);
  const played = { record, seat: seat < 0 ? null : seat };
  saveRecord(`${table.code}-${table.snapshot.table.played}`, played);
}

/** @param {Connection} table */
function optionsText(table) {
  return inForce(table.game, table.snapshot.table.options)
    .map(({ label, value }) => `${label}: ${value}.`)
    .join(" ");
}

/** @param {Connection} table */
function botSpeed(table) {
  if (!(table.me || table.passing) || !table.people.some(({ bot }) => bot)) return null;
  const help = table.company ? "They suit whoever here likes them slowest." : "";
  return botSpeedField(() => table.redraw(), help);
}

/** @param {Connection} table */
export function menuDialog(table) {
  const end = () =>
    confirmFirst(
      "End this game?",
      "It will count for nobody, and everyone goes back to the lobby.",
      "End the game",
      () => table.send("end").then((ended) => ended && toLobby(table)),
    );
  dialog("This table", () => [
    table.people.length + table.snapshot.table.waiting.length > 1 && peopleList(table),
    optionsText(table) && h("p.quiet", optionsText(table)),
    botSpeed(table),
    table.hosting && table.company && timerField(table),
    table.hosting && (table.company || table.passing) && coachField(table),
    table.hosting && table.most > 1 && lockFields(table),
    h(
      ".buttons",
      table.snapshot.table.played > 0 &&
        button("Save the last game's record", () => saveLastGame(table).catch(toast)),
      !serverless &&
        button("Share", () => dialog("Invite people to watch", () => invitation(table))),
      button("Look and sound", () => preferencesDialog(() => table.redraw())),
      !table.game.invented &&
        linkButton("This game's odds", `#/odds/${table.game.id}`, {
          target: !serverless && "_blank",
        }),
      table.snapshot.table.commitment && button("The deal's seal", () => sealDialog(table)),
      (table.snapshot.table.round || table.snapshot.table.evening) && standingsButton(table),
      table.playing && table.people.length > 1 && pauseButton(table),
      seatButtons(table),
      table.hosting && !table.snapshot.over && button("End the game", end),
    ),
  ]);
}
