/** A game in progress: the bar, the felt, what to do next, and the log. */

import { prepareDeck } from "../cards/card.js";
import { h, patch } from "../dom.js";
import { layoutFor } from "../games/index.js";
import { dialog, forgetAnnouncements } from "../notices.js";
import { recall, remember } from "../storage.js";
import { bar } from "./bar.js";
import { Coach } from "./coach.js";
import { Cues } from "./cues.js";
import { countdown, dock } from "./dock.js";
import { fit } from "./fit.js";
import { keepFocus, listenForArrows } from "./keys.js";
import { Log } from "./log.js";
import { animate, positions, wantsMotion } from "./motion.js";
import { plate } from "./plate.js";

/** @import { GameEvent, Interlude, Stage, View } from "../types.js" */
/** @import { Connection } from "./connection.js" */

export class Playing {
  #table;
  #layout;
  #log;
  #coach;
  #local = {};
  #draftKey = "";
  #cues = new Cues();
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
  #wide = false;
  #closed = false;
  /** @type {Element | null} */
  #touched = null;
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
    this.gameId = table.snapshot.game_id;
    this.#table = table;
    this.#layout = layoutFor(table.game.id);
    this.#log = new Log(table);
    this.#coach = new Coach(table);
    this.#interludeSeen = this.#layout.interlude?.(this.#view)?.key;
    this.#board.classList.add(table.game.id);
    const side = h(
      "aside.side",
      { tabindex: 0, "aria-label": "Log" },
      h("h2", null, "Log"),
      this.#lines,
    );
    root.replaceChildren(
      h(
        ".table",
        { class: [table.shared && "shared", !this.#layout.redAndBlack && "any-colors"] },
        this.#bar,
        this.#main,
        side,
        this.#sky,
      ),
    );
    prepareDeck(side.parentElement ?? root, this.#layout.cardStyle ?? "usual");
    this.#main.addEventListener("click", ({ target }) => this.#touch(target), true);
    listenForArrows(this.#main);
    this.#watcher.observe(this.#felt);
    this.#ticker = setInterval(() => countdown(this.#dock, table), 250);
  }

  get #view() {
    return /** @type {View} */ (this.#table.snapshot.view);
  }

  /** On a shared device the seat changes, and nothing of the one before may stay on show. */
  #followSeat() {
    const { seat } = this.#table.snapshot;
    if (this.#draftKey === `${this.gameId} ${seat}`) return false;
    this.#draftKey = `${this.gameId} ${seat}`;
    // Moves that are prepared but not yet confirmed outlive a reload.
    const draft = recall("draft", { game: "", local: {} });
    this.#local = draft.game === this.#draftKey ? draft.local : {};
    this.#log.forget(this.#lines);
    this.#sky.replaceChildren();
    forgetAnnouncements();
    return true;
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
    const reseated = this.#followSeat();
    const fresh = this.#log.update();
    const { activeElement } = document;
    const focused = activeElement === document.body || this.#main.contains(activeElement);
    const before = wantsMotion() && (fresh.length || !reseated) ? positions(this.#board) : null;
    this.#wide = this.#main.clientWidth > this.#main.clientHeight * 1.1;
    const moving = this.#keepTime(fresh);
    const { board, ...offer } = this.#coached(this.#stage());
    const goOn = this.#interlude && {
      label: this.#interlude.label,
      action: () => this.#endInterlude(),
    };
    const headline = this.#layout.headline?.(this.#view);
    patch(this.#bar, bar(table));
    patch(this.#dock, dock(table, { ...offer, goOn, headline, showLog: () => this.#showLog() }));
    countdown(this.#dock, table);
    patch(this.#board, board);
    this.#log.fill(this.#lines);
    // While a hand is being covered, its snapshot is the only one that there is.
    this.#main.classList.toggle("covered", table.switching && table.token === null);
    this.#board.classList.toggle("wide", this.#wide);
    fit(this.#felt, this.#board);
    this.#size = this.#measure();
    if (before) {
      const waves = moving.map((event) => this.#layout.flights?.(event, this.#view) ?? []);
      animate(this.#board, this.#sky, before, waves);
    }
    if (focused) keepFocus(this.#main);
    this.#cues.give(table, fresh);
  }

  /** The layout's drawing, with whatever the coach has to add. @param {Stage} stage */
  #coached(stage) {
    const { board, actions, prompt } = this.#layout.draw(stage);
    const coach = this.#coach.buttons(stage.pausing);
    if (stage.pausing) return { board, actions, prompt, coach };
    const hint = this.#coach.update((move) => this.#layout.concerns?.(stage, move) ?? true);
    const marked = { board: this.#coach.annotate(board), actions: this.#coach.annotate(actions) };
    return { ...marked, prompt: hint ?? prompt, coach };
  }

  /** @param {EventTarget | null} target */
  #touch(target) {
    this.#touched = target instanceof Element ? target.closest("button") : null;
  }

  /**
   * What was touched shows at once that it was, however long the room takes to answer.
   * @param {string[]} moves
   */
  async #play(moves) {
    const touched = this.#touched;
    touched?.classList.add("sent");
    try {
      for (const move of moves) if (!(await this.#table.move(move))) return false;
      return !this.#closed;
    } finally {
      if (!this.#table.moving) touched?.classList.remove("sent");
    }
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
      still: false,
      hidden: () => [],
      width: this.#felt.clientWidth,
      wide: this.#wide,
      name: (seat) =>
        seat === view.seat && !table.passing
          ? "You"
          : (table.snapshot.table.seats[seat]?.name ?? ""),
      plate: (seat, ...details) => plate(table, seat, this.#interlude !== null, details),
      ask: (path) => table.ask(path),
      play: (...moves) => this.#play(moves),
      redraw: () => {
        remember("draft", { game: this.#draftKey, local: this.#local });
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
      const seconds = interlude.seconds ?? (this.#table.shared ? 8 : 0);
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

  #showLog() {
    dialog("Log, latest first", () => this.#lines.cloneNode(true));
  }
}
