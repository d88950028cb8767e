/**
 * Pass-and-play. The page holds a token for each person, and follows the table with one at a time.
 * Between hands it follows as a spectator, so no covered hand is even in the page.
 */

/** @import { Person } from "../types.js" */
/** @import { Connection } from "./connection.js" */

/** Long enough to see one's own move land. */
const LINGER_MS = 1100;

export class Passing {
  #table;
  #timer = 0;

  /**
   * @param {Connection} table
   * @param {Record<number, string>} tokens By person.
   */
  constructor(table, tokens) {
    this.#table = table;
    this.tokens = tokens;
  }

  /** Whose turn it is to take the device. */
  get next() {
    const { view, table } = this.#table.snapshot;
    const due = (view?.to_act ?? []).map((seat) => /** @type {Person} */ (table.seats[seat]));
    return due.find((person) => person.id in this.tokens);
  }

  /** @param {Person} person */
  uncover(person) {
    this.#table.sit(this.tokens[person.id]);
  }

  /** Cover a hand whose turn is done. Where nobody has secrets, go straight to the next person. */
  follow() {
    const table = this.#table;
    if (table.switching) return;
    if (table.snapshot.legal.length) return this.#stopTimer();
    if (table.game.nothing_private && this.next) return this.uncover(this.next);
    if (table.token === null || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#stopTimer();
      table.sit(null);
      table.redraw();
    }, LINGER_MS);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
