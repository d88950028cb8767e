/** A game in progress: the bar, the felt, what to do next, and the log. */

import { Felt } from "../board/felt.js";
import { viewContext } from "../board/layouts.js";
import { plate, seatName } from "../board/name-plate.js";
import { all, h, patch } from "../dom.js";
import { dialog, dismissToast, forgetAnnouncements } from "../notices.js";
import { eveningStandings } from "../party/standings.js";
import { wayIn } from "../party/way-in.js";
import { withdraw } from "../ui/gestures.js";
import { Announcer } from "./announcer.js";
import { DraftSender, keepDraft, recallDraft } from "./drafts.js";
import { Interludes } from "./interludes.js";
import { keepFocus, listenForArrows } from "./keyboard.js";
import { actionPanel, countdown } from "./panels/action-panel.js";
import { Coach } from "./panels/coach.js";
import { Log } from "./panels/log.js";
import { tipFor } from "./panels/tips.js";
import { topBar } from "./panels/top-bar.js";

/** @import { Connection, Context, Flight, GameEvent, Layout, View } from "../types.js" */

export class GameScreen {
  #table;
  #layout;
  #log;
  #coach;
  #interludes;
  #sender;
  #local = {};
  #draftKey = "";
  #announcer = new Announcer();
  #bar = h("header.bar");
  #felt;
  /** Events that wait while a card is being revealed. @type {GameEvent[]} */
  #unshown = [];
  /** Events that the layout has yet to break to the player. @type {GameEvent[]} */
  #untold = [];
  /** Later events are for the layout to break first. */
  #toldUpTo = Infinity;
  /** The events in the line of latest news. @type {GameEvent[]} */
  #latest = [];
  #panel = h(".action-panel");
  #main = h("main.play.with-log", { tabindex: -1 });
  #ticker = 0;
  #closed = new AbortController();
  /** @type {Element | null} */
  #touched = null;
  /** The moves that were last on offer. They stay on the felt while a choice is sealed. @type {string[]} */
  #offered = [];
  #wings = h(".wings");

  /**
   * @param {HTMLElement} root
   * @param {Connection} table
   * @param {Layout} layout
   */
  constructor(root, table, layout) {
    this.gameId = table.snapshot.game_id;
    this.#table = table;
    this.#layout = layout;
    this.#log = new Log(table);
    this.#coach = new Coach(table);
    this.#sender = new DraftSender(table);
    this.#interludes = new Interludes(
      table,
      this.#layout,
      recallDraft(`${this.gameId}`).read,
      () => {
        withdraw(this.#panel.querySelector("[data-key=go-on]"));
        this.#goOn();
      },
    );
    this.#felt = new Felt(layout, () => this.draw(), this.#closed.signal);
    this.#felt.frame = this.#main;
    const side = h(
      "section.side",
      { tabindex: 0, "aria-label": "Log" },
      this.#wings,
      this.#log.list,
    );
    this.#main.dataset.game = table.game.id;
    this.#main.append(this.#felt.element, this.#panel, side);
    root.replaceChildren(
      h(
        ".table",
        { class: [table.shared && "shared", !this.#layout.redAndBlack && "any-colors"] },
        this.#bar,
        this.#main,
        this.#felt.overlay,
      ),
    );
    this.#main.addEventListener("click", ({ target }) => this.#touch(target), true);
    listenForArrows(this.#main);
    addEventListener("storage", (event) => this.#followOtherTab(event), this.#closed);
    this.#ticker = setInterval(() => this.#unshown.length || countdown(this.#panel, table), 250);
  }

  /** What is on the felt, which during an interlude is not the latest. */
  get #shown() {
    return this.#interludes.current?.snapshot ?? this.#table.snapshot;
  }

  get #view() {
    return /** @type {View} */ (this.#shown.view);
  }

  /** @param {StorageEvent} event */
  #followOtherTab({ key }) {
    if (key !== "facedown.drafts") return;
    Object.assign(this.#local, recallDraft(this.#draftKey));
    this.draw();
  }

  /** On a shared device the seat changes, and nothing of the one before may stay on show. */
  #followSeat() {
    const { seat } = this.#table.snapshot;
    if (this.#draftKey === `${this.gameId} ${seat}`) return;
    if (this.#draftKey && this.#table.passing) dismissToast();
    this.#draftKey = `${this.gameId} ${seat}`;
    this.#local = recallDraft(this.#draftKey);
    this.#log.forget();
    this.#felt.forget();
    this.#unshown = [];
    this.#untold = [];
    this.#latest = [];
    forgetAnnouncements();
  }

  close() {
    this.#closed.abort();
    clearInterval(this.#ticker);
    this.#interludes.close();
  }

  /** @param {Flight[]} [flights] For something that happened only in the page. */
  draw(flights) {
    if (this.#closed.signal.aborted) return;
    const table = this.#table;
    this.#followSeat();
    this.#unshown.push(...this.#log.update());
    const view = /** @type {View} */ (table.snapshot.view);
    if (this.#felt.withholds(view, this.#interludes.current ? [] : this.#unshown))
      return this.#interludes.keep();
    const fresh = this.#unshown.splice(0);
    const { activeElement } = document;
    const focused = activeElement === document.body || this.#main.contains(activeElement);
    const moving = this.#interludes.update(fresh);
    this.#felt.draw(this.#view, moving, (shape) => this.#paint(this.#context(shape)), flights);
    for (const each of all(this.#main, ".sealed [data-move]"))
      each.classList.toggle("sealed-choice", each.dataset.move === table.snapshot.chosen);
    if (focused) keepFocus(this.#main);
    const news = [...this.#untold, ...fresh];
    this.#untold = news.filter(({ n }) => n > this.#toldUpTo);
    const told = news.filter(({ n }) => n <= this.#toldUpTo);
    this.#announcer.update(table.game, table.snapshot.over ? this.#shown : table.snapshot, told);
  }

  /** Draw all that is round the felt, and give what lies on it. @param {Context} context */
  #paint(context) {
    const [table, interlude] = [this.#table, this.#interludes.current];
    const { board, untold, ...drawn } = this.#coached(context);
    this.#toldUpTo = ((untold && this.#log.find(untold)?.n) ?? Infinity) - 1;
    this.#latest = this.#latestEvents();
    const offer = { ...drawn, latest: this.#latest, showLog: () => this.#showLog() };
    const goOn = interlude ? { label: interlude.label, action: () => this.#goOn() } : null;
    const headline = this.#layout.headline?.(this.#view);
    patch(this.#bar, topBar(table));
    this.#main.classList.toggle("ended", this.#shown.over);
    this.#main.classList.toggle("sealed", table.snapshot.chosen !== null);
    const { evening } = this.#shown.table;
    if (table.shared)
      patch(this.#wings, wayIn(table), evening && eveningStandings(table, evening, 8));
    const tip = tipFor(this.#layout, table.snapshot, context.legal);
    patch(this.#panel, actionPanel(table, { ...offer, goOn, headline, tip }));
    countdown(this.#panel, table);
    this.#log.fill(Math.min(this.#toldUpTo, table.shared ? this.#shown.event_count : Infinity));
    if (!interlude) this.#sender.offer(this.#layout.unconfirmed?.(context) ?? []);
    return board;
  }

  #latestEvents() {
    const events = this.#table.snapshot.events.filter(({ n }) => n <= this.#toldUpTo);
    const chosen = this.#layout.latest?.(events, this.#latest);
    if (chosen?.length) return chosen;
    const major = events.filter(({ kind }) => !this.#layout.minorEvents?.includes(kind));
    return major.length ? major : events.slice(0, 1);
  }

  /** The layout's drawing, with whatever the coach has to add. @param {Context} context */
  #coached(context) {
    const { board, actions, prompt, untold } = this.#layout.draw(context);
    const coach = this.#coach.buttons(context.inInterlude);
    if (context.inInterlude) return { board, actions, prompt, coach, untold };
    const hint = this.#coach.update(
      (move) => this.#layout.concerns?.(context, context.read(move)) ?? true,
    );
    const marked = { board: this.#coach.annotate(board), actions: this.#coach.annotate(actions) };
    return { ...marked, prompt: hint ?? prompt, coach, untold };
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
      return !this.#closed.signal.aborted;
    } finally {
      if (!this.#table.moving) touched?.classList.remove("sent");
    }
  }

  /**
   * @param {import("../board/felt.js").Shape} shape
   * @returns {Context}
   */
  #context(shape) {
    const [table, view] = [this.#table, this.#view];
    const inInterlude = this.#interludes.current !== undefined;
    if (view.legal.length) this.#offered = view.legal;
    return {
      ...viewContext(table.snapshot.chosen ? { ...view, legal: this.#offered } : view),
      local: this.#local,
      inInterlude,
      readOnly: false,
      hidden: () => [],
      ...shape,
      name: (seat) => seatName(table, view, seat),
      plate: (seat, ...details) => plate(table, view, seat, inInterlude, details),
      ask: (path) => table.ask(path),
      play: (...moves) => this.#play(moves),
      redraw: (flights) => {
        keepDraft(this.#draftKey, this.#local);
        this.draw(flights);
      },
    };
  }

  #goOn() {
    keepDraft(`${this.gameId}`, { read: this.#interludes.current?.key });
    this.#interludes.next();
    this.draw();
  }

  #showLog() {
    dialog("Log, latest first", () => this.#log.list.cloneNode(true));
  }
}
