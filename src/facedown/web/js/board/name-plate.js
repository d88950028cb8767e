/** A seat's name plate: who it is, whether they are here, and whether the table waits for them. */

import { h } from "../dom.js";
import { face, rivalAt } from "../ladder/next-rival.js";
import { icon } from "../ui/icons.js";

/** @import { Child, Connection, Person, View } from "../types.js" */

/** What is worth saying of a person, if anything. @param {Person} person */
export function standingOf(person) {
  const rival = rivalAt(person);
  if (rival) return `a bot, on rung ${rival.rung} of the ladder`;
  if (!person.human) return `${person.bot} bot`;
  if (person.bot) return person.gone ? "left, and a bot plays" : "a bot is standing in";
  return person.connected ? "connected" : "away";
}

/** A rival's face, a robot for another bot, and for a person a dot that is filled while they are here. @param {Person} person */
export function presence(person) {
  const described = { role: "img", "aria-label": standingOf(person), title: standingOf(person) };
  const rival = rivalAt(person);
  if (rival) return h("span.presence.rival", described, face(rival));
  if (person.bot) return h("span.presence", described, icon("bot"));
  return h("span.presence.dot", { ...described, class: person.connected && "here" });
}

/** @type {(table: Connection, view: View, seat: number) => string} */
export const seatName = ({ passing, snapshot }, view, seat) =>
  seat === view.seat && !passing ? "You" : (snapshot.table.seats[seat]?.name ?? "");

/**
 * @param {Connection} table
 * @param {View} view
 * @param {number} seat
 * @param {boolean} inInterlude Nobody is shown as due, because an earlier result is on the table.
 * @param {Child[]} details
 */
export function plate(table, view, seat, inInterlude, details) {
  const person = /** @type {Person} */ (table.snapshot.table.seats[seat]);
  const mine = seat === view.seat;
  const due = !inInterlude && view.to_act.includes(seat);
  const away = person.human && !person.connected && !person.bot && !mine;
  return h(
    ".plate",
    {
      class: [due && "due", view.winners.includes(seat) && "winner", away && "away"],
      "data-seat": seat,
    },
    !mine && presence(person),
    h("bdi.name.clip", { title: person.name }, seatName(table, view, seat)),
    due && h("span.unseen", ", to play"),
    details,
  );
}
