/** A game's events so far. A snapshot brings the latest, and any that were missed are fetched. */

import { h } from "../../dom.js";

/** @import { Connection, GameEvent } from "../../types.js" */

const MOST_SHOWN = 300;

export class Log {
  /** @type {GameEvent[]} */
  #events = [];
  /** The number of the newest event that `update` has seen, or -1 before the first snapshot. */
  #newest = -1;
  #fetching = false;
  list = h("ol.log", { reversed: true });
  #table;

  /** @param {Connection} table */
  constructor(table) {
    this.#table = table;
  }

  /** Take in the current snapshot, and give the events that have just happened. */
  update() {
    const { events, event_count, game_id } = this.#table.snapshot;
    const arriving = this.#newest < 0 && event_count > events.length;
    const fresh = arriving ? [] : events.filter(({ n }) => n > this.#newest);
    this.#newest = event_count;
    this.#add(events);
    if (this.#known() < event_count && !this.#fetching) this.#fetch(game_id);
    return fresh;
  }

  /** Start again for another seat, which saw the same events differently. */
  forget() {
    this.#events = [];
    this.list.replaceChildren();
    delete this.list.dataset.newest;
  }

  /** @param {(event: GameEvent) => boolean} wanted */
  find(wanted) {
    return [...this.#events, ...this.#table.snapshot.events].find(wanted);
  }

  #known() {
    return this.#events.at(-1)?.n ?? Math.max(0, this.#newest - MOST_SHOWN);
  }

  /** @param {GameEvent[]} events */
  #add(events) {
    for (const event of events) if (event.n === this.#known() + 1) this.#events.push(event);
    this.#events = this.#events.slice(-MOST_SHOWN);
  }

  /** @param {string | null} gameId */
  async #fetch(gameId) {
    const { seat } = this.#table.snapshot;
    if (this.#table.switching) return;
    this.#fetching = true;
    const answer = await this.#table.ask(`events?after=${this.#known()}`).catch(() => null);
    this.#fetching = false;
    if (answer?.game_id !== gameId) return;
    // The answer may run on past the snapshot, into a deal that this seat is not to see yet.
    const shown = answer.events.filter((/** @type {GameEvent} */ { n }) => n <= this.#newest);
    if (seat === this.#table.snapshot.seat) this.#add(shown);
    this.#table.redraw();
  }

  /** Bring the list up to date, touching only the lines that are new. @param {number} upTo An event's number. */
  fill(upTo) {
    const { list } = this;
    const fresh = this.#events.filter(({ n }) => n > Number(list.dataset.newest ?? 0) && n <= upTo);
    if (!fresh.length) return;
    const { seat } = this.#table.snapshot;
    for (const event of fresh) {
      list.prepend(h("li", { class: seat !== null && event.seat === seat && "mine" }, event.text));
    }
    while (list.childElementCount > MOST_SHOWN) list.lastElementChild?.remove();
    list.dataset.newest = String(fresh.at(-1)?.n);
  }
}
