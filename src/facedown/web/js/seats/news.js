/** What somebody must know about the seats: a change of host, and who is asking for a seat back. */

import { h } from "../dom.js";
import { announce, dialog, toast } from "../notices.js";
import { keepSeat, seatAt } from "../storage.js";
import { button, iconButton, primaryButton } from "../ui/controls.js";

/** @import { Connection, Snapshot, Waiter } from "../types.js" */

/**
 * @param {Connection} table
 * @param {number} former The host before.
 * @param {number | null} [owner] Whom that host was standing in for.
 */
function newHostText({ me, host, people, snapshot }, former, owner) {
  const { away_host } = snapshot.table;
  const name = (/** @type {number} */ id) => people.find((person) => person.id === id)?.name;
  if (host === me && owner === me.id)
    return `${name(former) ?? "Somebody else"} was the host while you were away. You are the host again.`;
  if (host === me && away_host !== null)
    return `${name(away_host)} is away, so you are the host until they are back.`;
  if (owner === host.id) return `${host.name} is back, and is the host again.`;
  return `${host === me ? "You are" : `${host.name} is`} the host now.`;
}

/**
 * Tell the person what the table's new snapshot changes for them.
 * @param {Connection} table
 * @param {Snapshot | null} before
 */
export function noteHost(table, before) {
  const { me, host, snapshot } = table;
  if (!me || me.gone || table.passing) return;
  const former = before?.table.host ?? seatAt(table.code)?.host ?? host.id;
  if (former !== host.id) {
    const text = newHostText(table, former, before?.table.away_host);
    // The two whom it concerns may not be looking, so for them it stays until it is read.
    const concerned = host === me || former === me.id;
    keepSeat(table.code, { news: concerned ? text : "" });
    (concerned ? announce : toast)(text);
  }
  const devices = before?.table.seats.find((person) => person?.id === me.id)?.devices ?? me.devices;
  if (me.devices > devices) toast("Your seat is now open on another device too.");
  for (const waiter of table.hosting && before ? snapshot.table.waiting : []) {
    if (before?.table.waiting.some(({ id }) => id === waiter.id)) continue;
    if (waiter.wants === null) toast(`${waiter.name} is waiting for a seat.`);
    else announce(requestText(waiter));
  }
}

/** @param {Waiter} asker */
const requestText = ({ name }) => `Somebody is asking for ${name}'s seat.`;

/**
 * @param {Connection} table
 * @param {Waiter} asker
 */
function requestDialog(table, { id, name, wants }) {
  dialog(`Is this ${name}?`, ({ close }) => {
    const back = [...table.people, ...table.latecomers].some(
      (person) => person.id === wants && person.connected,
    );
    /** @type {(text: string, what: string, body?: object) => HTMLElement} */
    const answer = (text, what, body) =>
      button(text, () => table.send(`people/${id}/${what}`, body).then(close));
    const words = back
      ? `${name} is connected just now, so the seat can't be handed over.`
      : `They would see ${name}'s cards, and ${name}'s other browser would lose the seat.`;
    return [
      h("p", `Somebody in another browser says that they are ${name}. ${words}`),
      h(
        ".buttons",
        !back && answer("Give them the seat", "give-seat"),
        answer("Refuse", "remove"),
        answer("Refuse and keep out", "remove", { keep_out: true }),
      ),
    ];
  });
}

/** @param {Connection} table */
export function news(table) {
  const text = table.me && table.snapshot.table.seats.length > 1 && seatAt(table.code)?.news;
  const dismiss = () => {
    keepSeat(table.code, { news: "" });
    table.redraw();
  };
  const closer = iconButton("close", "Dismiss", dismiss);
  const askers = table.snapshot.table.waiting.filter(
    ({ wants }) => table.hosting && wants !== null,
  );
  const requests = askers.map((asker) =>
    h(
      "li",
      { "data-key": asker.id },
      h("p", requestText(asker)),
      primaryButton("Answer", () => requestDialog(table, asker)),
    ),
  );
  const items = [text && h("li", h("p", text), closer), ...requests].filter(Boolean);
  return items.length > 0 && h("ul.news", { "data-key": "news" }, items);
}
