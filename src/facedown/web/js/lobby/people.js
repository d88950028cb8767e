/** The people at a table in the order of play, with what the host can do about each. */

import { presence, standingOf } from "../board/name-plate.js";
import { h } from "../dom.js";
import { closeDialogs, dialog } from "../notices.js";
import { button, iconButton, primaryButton } from "../ui/controls.js";
import { count } from "../words.js";

/** @import { Connection, Person, Waiter } from "../types.js" */

/**
 * @param {Connection} table
 * @param {Person} person
 * @param {-1 | 1} step
 */
function mover(table, person, step) {
  const order = table.people.map(({ id }) => id);
  const from = order.indexOf(person.id);
  const stuck = order[from + step] === undefined;
  if (!stuck) [order[from], order[from + step]] = [order[from + step], order[from]];
  const label = `Move ${person.name} ${step < 0 ? "earlier" : "later"}`;
  const onclick = () => table.send("setup", { order });
  return iconButton(step < 0 ? "up" : "down", label, onclick, { disabled: stuck });
}

/**
 * Somebody else who shares this device.
 * @param {Connection} table
 * @param {number} other
 */
const sharing = (table, other) =>
  table.people.find(({ id, gone }) => id !== other && !gone && table.isHere(id));

/**
 * @param {Connection} table
 * @param {Person | Waiter} person
 * @param {string} consequence
 */
function removalDialog(table, { id, name }, consequence) {
  const remote = !table.isHere(id);
  const remove = (/** @type {boolean} */ keep_out) => async () => {
    closeDialogs();
    // On a shared device the host's role means nothing, but somebody there must have it.
    if (id === table.host.id) await table.send(`people/${sharing(table, id)?.id}/host`);
    table.send(`people/${id}/remove`, { keep_out });
  };
  dialog(`Remove ${name}?`, ({ close }) => [
    h("p", consequence),
    remote &&
      h(
        "p",
        "If you keep them out, neither their browser nor their name can join again. To stop anybody new, lock the table.",
      ),
    h(
      ".buttons",
      primaryButton("Remove", remove(false)),
      remote && button("Remove and keep out", remove(true)),
      button("Cancel", close),
    ),
  ]);
}

/**
 * @param {Connection} table
 * @param {Person} person
 */
function personDialog(table, person) {
  dialog(person.name, ({ close }) => {
    const { playing } = table;
    const { id, gone, bot, connected } = table.people.find(({ id }) => id === person.id) ?? person;
    const act = (/** @type {string} */ what) => () =>
      table.send(`people/${id}/${what}`).then(close);
    const consequence = playing
      ? "A bot will finish this game in their seat."
      : "Their seat will be free.";
    const remove = () => removalDialog(table, person, consequence);
    return h(
      ".buttons",
      !gone && connected && !table.passing && button("Make host", act("host")),
      playing && !bot && !connected && button("Let a bot stand in", act("stand-in")),
      button("Remove from the table", remove),
    );
  });
}

/**
 * @param {Connection} table
 * @param {Waiter} person
 */
function latecomerRow(table, person) {
  const onclick = () => removalDialog(table, person, "They won't be dealt into the next game.");
  const standing = `waiting for a seat · ${person.connected ? "connected" : "away"}`;
  return h(
    "li",
    { "data-key": person.id },
    h("span.presence.dot", { class: person.connected && "here" }),
    h(".who", h("bdi", person.name), h("small", standing)),
    table.hosting && iconButton("close", `Remove ${person.name}`, onclick),
  );
}

/**
 * @param {Connection} table
 * @param {Person} person
 */
function controls(table, person) {
  const inLobby = table.snapshot.view === null;
  const remove = () => table.send(`people/${person.id}/remove`);
  const more = () => personDialog(table, person);
  let last = h("span.no-button");
  if (person.devices && (person !== table.host || sharing(table, person.id))) {
    last = iconButton("menu", `More for ${person.name}`, more);
  } else if (!person.human && inLobby) {
    last = iconButton("close", `Remove ${person.name}`, remove);
  }
  return [
    inLobby &&
      table.people.length > 1 &&
      table.snapshot.table.mode === "turns" && [mover(table, person, -1), mover(table, person, 1)],
    last,
  ];
}

/** @param {Connection} table */
export function peopleList(table) {
  const rows = table.people.map((person) => {
    const notes = [
      person === table.me && "you",
      person === table.host && !table.passing && "host",
      (person.bot || !table.isHere(person.id)) && standingOf(person),
      person.devices > 1 && `on ${person.devices} devices`,
      table.snapshot.table.played > 0 && count(person.wins, "win"),
    ];
    return h(
      "li",
      { "data-key": person.id },
      presence(person),
      h(".who", h("bdi", person.name), h("small", notes.filter(Boolean).join(" · "))),
      table.hosting && controls(table, person),
    );
  });
  const latecomers = table.latecomers.map((person) => latecomerRow(table, person));
  return h("ol.people", { "aria-label": "Seats, in the order of play" }, rows, latecomers);
}
