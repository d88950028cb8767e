/** A game in progress: the bar, the felt, what to do next, and the log. */

import { h, patch } from "../dom.js";
import { layoutFor } from "../games/index.js";
import { announce, dialog } from "../notices.js";
import { recall, remember } from "../storage.js";
import { bar } from "./bar.js";
import { countdown, dock } from "./dock.js";
import { fit } from "./fit.js";
import { Log } from "./log.js";
import { animate, positions, wantsMotion } from "./motion.js";
import { plate } from "./plate.js";

/** @import { GameEvent, Interlude, Snapshot, Stage, View } from "../types.js" */
/** @import { Connection } from "./connection.js" */

export class Playing {
  #table;
  #layout;
  #log;
  #local;
  #bar = h("header.bar");
  #board = h(".board");
  #felt = h(".felt", null, this.#board);
  #sky = h(".sky", { "aria-hidden": "true" });
  #dock = h(".dock");
  #lines = h("ol.log", { reversed: true });
  #main = h("main.play", { tabindex: -1 }, this.#felt, this.#dock);
  #watcher = new ResizeObserver(() => requestAnimationFrame(() => this.#resized()));
  #ticker = 0;
  #size = "";
  #closed = false;
  #prompted = "";
  /** @type {Interlude | null} */
  #interlude = null;
  #interludeTimer = 0;
  /** @type {string | undefined} */
  #interludeSeen;
  /** Events whose cards must wait until the interlude is over. @type {GameEvent[]} */
  #deferred = [];

  /**
   * @param {HTMLElement} root
   * @param {Connection} table
   */
  constructor(root, table) {
    this.key = Playing.keyOf(table.snapshot);
    this.#table = table;
    this.#layout = layoutFor(table.game.id);
    this.#log = new Log(table);
    // Moves that are prepared but not yet confirmed outlive a reload.
    const draft = recall("draft", { game: "", local: {} });
    this.#local = draft.game === this.key ? draft.local : {};
    this.#interludeSeen = this.#layout.interlude?.(this.#view)?.key;
    this.#board.classList.add(table.game.id);
    const side = h(
      "aside.side",
      { tabindex: 0, "aria-label": "Log" },
      h("h2", null, "Log"),
      this.#lines,
    );
    root.replaceChildren(
      h(".table", { class: table.shared && "shared" }, this.#bar, this.#main, side, this.#sky),
    );
    this.#watcher.observe(this.#felt);
    this.#ticker = setInterval(() => countdown(this.#dock, table), 250);
  }

  get #view() {
    return /** @type {View} */ (this.#table.snapshot.view);
  }

  /** One of these serves one seat in one game. @param {Snapshot} snapshot */
  static keyOf({ game_id, seat }) {
    return `${game_id} ${seat}`;
  }

  close() {
    this.#closed = true;
    this.#watcher.disconnect();
    clearInterval(this.#ticker);
    clearTimeout(this.#interludeTimer);
  }

  draw() {
    if (this.#closed) return;
    const table = this.#table;
    const fresh = this.#log.update();
    const focused = this.#main.contains(document.activeElement);
    const before = wantsMotion() ? positions(this.#board) : null;
    const moving = this.#keepTime(fresh);
    const { board, actions, prompt } = this.#layout.draw(this.#stage());
    const goOn = this.#interlude && {
      label: this.#interlude.label,
      action: () => this.#endInterlude(),
    };
    const headline = this.#layout.headline?.(this.#view);
    patch(this.#bar, bar(table));
    patch(
      this.#dock,
      dock(table, { prompt, actions, goOn, headline, showLog: () => this.#showLog() }),
    );
    countdown(this.#dock, table);
    patch(this.#board, board);
    this.#log.fill(this.#lines);
    this.#board.classList.toggle("wide", this.#wide);
    fit(this.#felt, this.#board);
    this.#size = this.#measure();
    if (before) {
      const waves = moving.map((event) => this.#layout.flights?.(event, this.#view) ?? []);
      animate(this.#board, this.#sky, before, waves);
    }
    if (focused) this.#keepFocus();
    this.#tell(fresh);
  }

  get #wide() {
    return this.#main.clientWidth > this.#main.clientHeight * 1.1;
  }

  #measure() {
    return `${this.#felt.clientWidth} ${this.#felt.clientHeight}`;
  }

  #resized() {
    if (this.#size !== this.#measure()) this.draw();
  }

  /** @returns {Stage} */
  #stage() {
    const [table, view] = [this.#table, this.#view];
    const first = view.seat === null ? 0 : view.seat + 1;
    const length = view.seat === null ? view.players : view.players - 1;
    return {
      view,
      local: this.#local,
      others: Array.from({ length }, (_, step) => (first + step) % view.players),
      pausing: this.#interlude !== null,
      width: this.#felt.clientWidth,
      wide: this.#wide,
      name: (seat) => (seat === view.seat ? "You" : (table.snapshot.table.seats[seat]?.name ?? "")),
      plate: (seat, ...details) => plate(table, seat, this.#interlude !== null, details),
      ask: (path) => table.ask(path),
      play: async (...moves) => {
        for (const move of moves) if (!(await table.move(move))) return false;
        return !this.#closed;
      },
      redraw: () => {
        remember("draft", { game: this.key, local: this.#local });
        this.draw();
      },
    };
  }

  /**
   * Begin an interlude if the layout has a new one, and say which events are to be seen moving now.
   * @param {GameEvent[]} fresh
   */
  #keepTime(fresh) {
    const interlude = this.#view.over ? null : (this.#layout.interlude?.(this.#view) ?? null);
    if (!interlude) this.#interlude = null;
    if (interlude && interlude.key !== this.#interludeSeen) {
      this.#interlude = interlude;
      this.#interludeSeen = interlude.key;
      clearTimeout(this.#interludeTimer);
      // Nobody is there to tap a shared screen.
      const seconds = interlude.seconds ?? (this.#view.seat === null ? 8 : 0);
      if (seconds) this.#interludeTimer = setTimeout(() => this.#endInterlude(), seconds * 1000);
      const next = fresh.findIndex(({ kind }) => kind === "deal" || kind === "tie");
      this.#deferred = next < 0 ? [] : fresh.slice(next, next + 1);
      return next < 0 ? fresh : fresh.slice(0, next);
    }
    return this.#interlude ? [] : [...this.#deferred.splice(0), ...fresh];
  }

  #endInterlude() {
    clearTimeout(this.#interludeTimer);
    this.#interlude = null;
    this.draw();
  }

  /** When the control in use has gone, the keyboard carries on from the next thing to do. */
  #keepFocus() {
    const { activeElement } = document;
    if (activeElement !== this.#main && this.#main.contains(activeElement)) return;
    const next = this.#main.querySelector(".playable, .actions button:not(:disabled)");
    (next instanceof HTMLElement ? next : this.#main).focus({ preventScroll: true });
  }

  /** @param {GameEvent[]} fresh */
  #tell(fresh) {
    const { prompt, verdict, decision } = this.#table.snapshot;
    const { name } = this.#table.game;
    document.title =
      prompt && this.#view.players > 1 ? `● Your turn – ${name}` : `${name} – Facedown`;
    for (const { text } of fresh) announce(text);
    const cue = verdict ?? (prompt && `Your turn. ${prompt}`);
    if (cue && this.#prompted !== `${decision} ${cue}`) announce(cue);
    this.#prompted = `${decision} ${cue}`;
  }

  #showLog() {
    dialog("Log, latest first", () => this.#lines.cloneNode(true));
  }
}
