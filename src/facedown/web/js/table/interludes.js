/** Results that stay on the table after the game itself has gone on to the next deal. */

/** @import { Connection, GameEvent, Interlude, Layout, Snapshot } from "../types.js" */

/** Nobody is there to tap a TV. */
const TV_SECONDS = 8;

export class Interludes {
  /** One that waits for a tap holds back those that follow. @type {(Interlude & { snapshot: Snapshot })[]} */
  #queue = [];
  /** Events whose cards must wait until the last interlude is over. @type {GameEvent[]} */
  #deferred = [];
  /** By key, those that came while the screen was held up. @type {Map<string, Interlude & { snapshot: Snapshot }>} */
  #unseen = new Map();
  #timer = 0;
  #newest;
  #table;
  #layout;
  #lapsed;

  /**
   * @param {Connection} table
   * @param {Layout} layout
   * @param {string | undefined} read The key of the last one that was tapped away in this browser.
   * @param {() => void} lapsed Told when the current one's time is up.
   */
  constructor(table, layout, read, lapsed) {
    this.#table = table;
    this.#layout = layout;
    this.#lapsed = lapsed;
    const found = this.#offered();
    this.#newest = found && this.#waits(found) && !table.shared ? read : found?.key;
  }

  get current() {
    return this.#queue.at(0);
  }

  #offered() {
    const { view } = this.#table.snapshot;
    return view && !view.over ? this.#layout.interlude?.(view) : null;
  }

  /** @param {Interlude} interlude */
  #waits({ seconds }) {
    return !seconds || this.#table.passing !== null;
  }

  /** While a card is being revealed, the game may go on past a result that waits for a tap. */
  keep() {
    const [found, { snapshot }] = [this.#offered(), this.#table];
    if (found && this.#waits(found) && found.key !== this.#newest && !this.#unseen.has(found.key))
      this.#unseen.set(found.key, { ...found, snapshot });
  }

  /**
   * Take in the table's snapshot, and say which events are to be seen moving now.
   * @param {GameEvent[]} fresh
   */
  update(fresh) {
    const [found, { snapshot }] = [this.#offered(), this.#table];
    for (const each of this.#unseen.values())
      if (each.key !== found?.key && this.#queue.push(each) === 1) this.#startClock();
    this.#unseen.clear();
    const isNew = found && found.key !== this.#newest;
    if (this.current && !this.#waits(this.current) && (isNew || !found)) this.next();
    if (!isNew) return this.current ? [] : [...this.#deferred.splice(0), ...fresh];
    this.#newest = found.key;
    const deal = fresh.findIndex(({ kind }) => kind === found.nextEvent);
    this.#deferred = deal < 0 ? [] : [fresh[deal]];
    if (this.#queue.push({ ...found, snapshot }) > 1) return [];
    this.#startClock();
    return deal < 0 ? fresh : fresh.slice(0, deal);
  }

  next() {
    this.#queue.shift();
    if (this.#table.snapshot.over) this.#deferred = [];
    this.#startClock();
  }

  close() {
    clearTimeout(this.#timer);
  }

  #startClock() {
    const { current } = this;
    clearTimeout(this.#timer);
    if (!current) return;
    // While a turn timer runs for this player, reading may take only a part of it.
    const { table, legal } = this.#table.snapshot;
    const allowed = table.timer && legal.length ? table.timer / 4 : Infinity;
    const waits = this.#waits(current) && !this.#table.shared;
    const seconds = Math.min(allowed, waits ? Infinity : (current.seconds ?? TV_SECONDS));
    if (seconds < Infinity) this.#timer = setTimeout(this.#lapsed, 1000 * seconds);
  }
}
