/** Getting a seat: a free one, one in the next game, or one's own back. */

import { h, submitted } from "../dom.js";
import { closeDialogs, confirmFirst, dialog, toast } from "../notices.js";
import { nameField } from "../screens/fields.js";
import { keepSeat, newToken, recall, remember, seatAt, tokenAt } from "../storage.js";
import { button, clipped, form, primaryButton } from "../ui/controls.js";
import { quit } from "./leaving.js";
import { madeUpName } from "./own-name.js";

/** @import { Child, Connection, Person, Waiter } from "../types.js" */

const MOST_PEOPLE = 40;

/** @param {Connection} table */
export const freeSeats = (table) => table.snapshot.table.seats.length - table.people.length;

/**
 * Ask for a seat with this browser's token. It is kept before it is sent, so that a lost answer or
 * a second tab can't seat anybody twice.
 * @param {Connection} table
 * @param {string} path
 * @param {object} body
 * @param {string} [asked] The name of the person whose seat is asked for.
 */
export async function askForSeat(table, path, body, asked) {
  const token = tokenAt(table.code) ?? newToken();
  keepSeat(table.code, {
    token,
    game: table.game.id,
    asked,
    ...(!table.token && { seatless: true }),
  });
  try {
    await table.ask(path, { ...body, token });
    closeDialogs();
    table.sit(token);
  } catch (error) {
    toast(error);
  }
}

/**
 * @param {Connection} table
 * @param {string} verb
 */
function nameForm(table, verb) {
  const onsubmit = submitted((value) => {
    remember("name", value("name").trim());
    const join = () => askForSeat(table, "seats", { name: value("name"), wait: true });
    const alike = (/** @type {Person | Waiter} */ { name }) =>
      !name.localeCompare(value("name").trim(), [], { sensitivity: "base" });
    const namesake = absent(table).find(alike);
    if (!namesake) return join();
    ownSeatDialog(table, [namesake], button("I'm somebody else", join));
  });
  return form(verb, onsubmit, nameField(), table.snapshot.table.mode !== "turns" && madeUpName());
}

/**
 * @param {Connection} table
 * @param {(Person | Waiter)[]} people
 * @param {Child} [otherwise]
 */
function ownSeatDialog(table, people, otherwise) {
  /** @param {Person | Waiter} person */
  const choice = ({ id, name }) => {
    const onclick = () => askForSeat(table, `people/${id}/requests`, {}, name);
    return button(clipped(`I'm ${name}`), onclick);
  };
  dialog("Get your seat back", () => [
    h("p", "If you had a seat in another browser or a private tab, the host can hand it to you."),
    h(".buttons", people.map(choice), otherwise),
    h(
      "p.quiet",
      "A seat that is still connected isn't listed. Close its page, or choose “Move to another device” in its menu.",
    ),
  ]);
}

/** @param {Connection} table */
const absent = ({ people, latecomers }) =>
  [...people.filter(({ devices }) => devices), ...latecomers].filter(({ connected }) => !connected);

/** @param {Connection} table */
const ownSeatButton = (table) =>
  absent(table).length > 0 && button("I had a seat", () => ownSeatDialog(table, absent(table)));

/** Seated or not. @param {Connection} table */
const headCount = ({ people, latecomers }) =>
  people.filter(({ human, gone }) => human && !gone).length + latecomers.length;

/** Why nobody new can have a seat, if that is so. @param {Connection} table */
function noRoom(table) {
  if (table.snapshot.table.locked) return "The host has locked this table.";
  return headCount(table) < (table.most > 1 ? MOST_PEOPLE : 1) ? "" : "Every seat is taken.";
}

/** @param {Connection} table */
function waitingWords(table) {
  const [asked, { host, game }] = [seatAt(table.code)?.asked, table];
  const away =
    host.connected || table.snapshot.table.mode === "class"
      ? ""
      : " The host is away, so after a while another player can answer.";
  if (asked) return `You have asked the host for ${asked}'s seat.${away}`;
  if (host.gone) return "Everybody else has left.";
  return headCount(table) > table.most
    ? `${game.name} seats only ${table.most}, so people take turns to sit out.`
    : "You have a seat in the next game.";
}

/** @param {Connection} table */
function waitingOffer(table) {
  const { asked } = seatAt(table.code) ?? {};
  const stop = () => quit(table, "leave").then((done) => done && table.sit(null));
  const inTheRunning = !asked && (table.snapshot.table.evening || headCount(table) > table.most);
  const words = "You won't be dealt in again unless you join anew.";
  const check = () => confirmFirst("Give up your place?", words, "Give up my place", stop);
  const sit = () => askForSeat(table, "seats", { name: recall("name", "") });
  const takeOver = !asked && table.host.gone && !table.playing;
  return {
    words: waitingWords(table),
    buttons: [
      takeOver && primaryButton("Take over the table", sit),
      button(asked ? "Stop asking" : "Just watch", inTheRunning ? check : stop),
    ],
  };
}

/**
 * What somebody with no seat is told and offered, during a game or after it.
 * @param {Connection} table
 * @returns {{ words: string, buttons: Child } | null}
 */
export function watcherOffer(table) {
  if (table.me || table.shared || table.passing) return null;
  if (table.waiting) return waitingOffer(table);
  const onclick = () => dialog("Join the next game", () => nameForm(table, "Save me a seat"));
  const full = noRoom(table);
  return {
    words: `${full} You are watching.`.trim(),
    buttons: [!full && button("Join the next game", onclick), ownSeatButton(table)],
  };
}

/** The lobby's panel for somebody with no seat. @param {Connection} table */
export function joinPanel(table) {
  if (table.me || table.shared || table.passing) return null;
  /** @type {(...parts: Child[]) => HTMLElement} */
  const panel = (...parts) => h(".panel.call", { "data-key": "join" }, parts);
  if (table.waiting) {
    const { words, buttons } = waitingOffer(table);
    return panel(h("p", words), h(".buttons", buttons));
  }
  const full = noRoom(table);
  return panel(
    !full && nameForm(table, "Take a seat"),
    h("p.quiet", full ? `${full} Stay here to watch the game.` : "Or just stay here to watch."),
    absent(table).length > 0 && h(".buttons", ownSeatButton(table)),
  );
}

/** @param {Connection} table */
export const takeSeatBack = (table) =>
  primaryButton("Take my seat back", () => table.send("return"));
