/** The table's menu, and the dialogs that it leads to. */

import { h, submitted } from "../dom.js";
import { invitation, qrCode } from "../lobby/invitation.js";
import { peopleList } from "../lobby/people.js";
import { coachField, timerField } from "../lobby/settings.js";
import { closeDialogs, confirmFirst, dialog, download, toast } from "../notices.js";
import { preferencesDialog } from "../preferences.js";
import { inForce } from "../screens/rule-sets.js";
import { serverless } from "../serverless.js";
import { keepSeat, newToken } from "../storage.js";
import { spaced } from "../words.js";

/** @import { Connection } from "./connection.js" */

/** @param {Connection} table */
export function sealDialog(table) {
  dialog("The deal is sealed", () => {
    const { commitment } = table.snapshot.table;
    return [
      h(
        "p",
        null,
        "Every shuffle in this game follows from one secret key, made before the first move. This is the key's SHA-256:",
      ),
      h("p", null, h("code.block.commitment", null, commitment)),
      h("p", null, "Keep it. After the game, save the record from the menu, and run:"),
      h("p", null, h("code.block", null, `facedown verify FILE --commitment ${commitment}`)),
      h(
        "p",
        null,
        "That proves that no card was changed after a guess. It can't stop whoever runs the server from seeing the cards.",
      ),
    ];
  });
}

/** @param {Connection} table */
async function saveRecord(table) {
  const record = await table.ask("record");
  download(
    `${record.game}-${table.code}-${table.snapshot.table.played}.json`,
    JSON.stringify(record),
  );
}

/** @param {Connection} table */
async function handoverDialog(table) {
  const { ticket, qr, link, seconds } = await table.ask("tickets", {});
  dialog("Move to another device", () => [
    h("p", null, qr ? "Scan this with the other device." : "Open this page in the other browser."),
    qr && qrCode(qr, link),
    h(
      "p",
      null,
      `Or join table ${spaced(table.code)} there, choose “I have a seat code”, and type:`,
    ),
    h("p.big-code.ticket", null, spaced(ticket)),
    h(
      "p.quiet",
      null,
      `It works once, within ${seconds / 60} minutes. Whoever uses it sees your cards.`,
    ),
  ]);
}

/** @param {Connection} table */
export function claimDialog(table) {
  const token = newToken();
  const onsubmit = submitted((value) => {
    table.ask("claims", { ticket: value("ticket"), token }).then(() => {
      keepSeat(table.code, { token });
      closeDialogs();
      table.sit(token);
    }, toast);
  });
  const input = h("input", {
    name: "ticket",
    required: true,
    autofocus: true,
    autocomplete: "off",
  });
  dialog("Take your seat here", () =>
    h(
      "form",
      { onsubmit },
      h("p", null, "On the device that has your seat, choose “Move to another device”."),
      h("label.stacked", null, h("b", null, "Seat code"), input),
      h(".buttons", null, h("button.primary", { type: "submit" }, "Take my seat")),
    ),
  );
}

/** The buttons for one's own seat, in the lobby and in the menu. @param {Connection} table */
export function seatButtons(table) {
  const { me } = table;
  if (table.shared || table.passing || serverless) return null;
  if (!me) return h("button", { onclick: () => claimDialog(table) }, "I have a seat code");
  const playing = table.snapshot.view !== null && !table.snapshot.over;
  const leave = async () => {
    if (!(await table.send("leave"))) return;
    keepSeat(table.code, playing ? { over: true } : null);
    location.hash = "#/";
  };
  const rest = () => table.send(`people/${me.id}/stand-in`).then(closeDialogs);
  return [
    h("button", { onclick: () => handoverDialog(table).catch(toast) }, "Move to another device"),
    playing && table.company && !me.bot && h("button", { onclick: rest }, "Let a bot play for me"),
    table.company && h("button", { onclick: leave }, "Leave the table"),
  ];
}

/** @param {Connection} table */
function optionsText(table) {
  return inForce(table.game, table.snapshot.table.options)
    .map(({ label, value }) => `${label}: ${value}.`)
    .join(" ");
}

/** @param {Connection} table */
export function menuDialog(table) {
  const end = () =>
    confirmFirst(
      "End this game?",
      "It will count for nobody, and everyone goes back to the lobby.",
      "End the game",
      () =>
        table
          .send("end")
          .then((ended) => ended && table.send("setup", { players: table.game.most })),
    );
  dialog("This table", () => [
    table.people.length > 1 && peopleList(table),
    optionsText(table) && h("p.quiet", null, optionsText(table)),
    table.hosting && table.company && timerField(table),
    table.hosting && (table.company || table.passing) && coachField(table),
    h(
      ".buttons",
      null,
      table.snapshot.table.played > 0 &&
        h(
          "button",
          { onclick: () => saveRecord(table).catch(toast) },
          "Save the last game's record",
        ),
      !serverless &&
        h(
          "button",
          { onclick: () => dialog("Invite people to watch", () => invitation(table)) },
          "Share",
        ),
      h("button", { onclick: () => preferencesDialog(() => table.redraw()) }, "Look and sound"),
      h(
        "a.button",
        { href: `#/odds/${table.game.id}`, target: !serverless && "_blank" },
        "This game's odds",
      ),
      seatButtons(table),
      table.hosting && !table.snapshot.over && h("button", { onclick: end }, "End the game"),
    ),
  ]);
}
