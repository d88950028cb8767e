/** A finished game to step through, with a mark for each decision. */

import { loadLayout } from "../board/layouts.js";
import { layout as plain } from "../board/plain/layout.js";
import { h, patch } from "../dom.js";
import { noteReview } from "../history/game-store.js";
import { linkRow } from "../lobby/invitation.js";
import { dialog, toast } from "../notices.js";
import { field, selectField } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { serverless } from "../static-site.js";
import { request } from "../transport.js";
import { button, checkbox, primaryButton, slider } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { sleep } from "../util.js";
import { decisionCard, decisionList, skillAndLuck } from "./marks.js";
import { Mistakes } from "./mistakes.js";
import { Replay } from "./replay.js";
import { retryNotice } from "./retry.js";
import { drawPosition } from "./review-board.js";

/** @import { Judgement } from "./marks.js" */
/** @import { Frame } from "./review-board.js" */

/**
 * @typedef {{ replay: Replay, judgement: Judgement | null, judging: boolean, error: unknown }} SeatReview
 *   What has come so far for one seat.
 * @typedef {{ seat: number, error: unknown }} Change A seat that was asked for, and has not come.
 */

const NOTE_MS = 400;

export class Review {
  #root;
  #layout = plain;
  #record;
  #id;
  #signal;
  /** By seat. @type {SeatReview[]} */
  #bySeat = [];
  #shown = /** @type {SeatReview} */ (/** @type {unknown} */ (null));
  /** @type {Change | null} */
  #change = null;
  #at = 0;
  /** Why the position at which we are has not come. @type {unknown} */
  #missed = null;
  #open = true;
  #noting = 0;
  /** On show in place of the review. @type {Mistakes | null} */
  #mistakes = null;
  #head = h(".review-head");
  #felt = h(".felt", h(".board"));
  #steps = h(".steps");
  #notes = h("section.notes", { "aria-label": "The whole game", tabindex: -1 });

  /**
   * @param {HTMLElement} root
   * @param {object} record
   * @param {string | null} id The game's id, if the room keeps it.
   * @param {AbortSignal} signal
   */
  constructor(root, record, id, signal) {
    this.#root = root;
    this.#record = record;
    this.#id = id;
    this.#signal = signal;
  }

  /** It fails, with nothing drawn, if the replay can't be had. @param {number} seat */
  async open(seat, at = 0, practicing = false) {
    this.#shown = await this.#reviewOf(seat);
    this.#layout = await loadLayout(this.#replay.game);
    const signal = this.#signal;
    if (signal.aborted) return;
    this.#show(practicing);
    addEventListener("popstate", ({ state }) => state?.review && this.#show(state.review[2]), {
      signal,
    });
    signal.addEventListener("abort", () => this.#mistakes?.close());
    addEventListener("resize", () => this.#draw(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#go(at);
    this.#judge();
  }

  /** @param {boolean} practicing Whether to show the mistakes to be tried again, or the review. */
  #show(practicing) {
    const leave = () => (history.state?.pushed ? history.back() : this.#show(false));
    const returning = this.#mistakes !== null;
    this.#mistakes?.close();
    this.#mistakes = null;
    if (practicing) {
      const game = { record: this.#record, replay: this.#shown.replay, layout: this.#layout };
      this.#mistakes = new Mistakes(this.#root, game, () => this.#judge(), leave);
    } else {
      const position = h(".position", this.#felt, this.#steps);
      const page = h("main.review.study", { tabindex: -1 }, this.#head, position, this.#notes);
      this.#root.replaceChildren(masthead(), page);
      if (returning) page.focus({ preventScroll: true });
      document.title = `Review of ${this.#replay.name} – Facedown`;
    }
    this.#notePlace();
    this.#draw();
  }

  /** It gets a place in the browser's history, so that Back returns to the review. */
  #practice() {
    this.#notePlace();
    history.pushState({ pushed: true }, "");
    this.#show(true);
  }

  get #replay() {
    return this.#shown.replay.about;
  }

  /** @param {number} seat */
  async #reviewOf(seat) {
    if (!this.#bySeat[seat]) {
      const replay = await Replay.open(this.#record, seat, this.#signal);
      this.#bySeat[seat] ??= { replay, judgement: null, judging: false, error: null };
    }
    return this.#bySeat[seat];
  }

  /** The seat on show stays until the new one has come. @param {number} seat */
  async #changeSeat(seat) {
    /** @type {Change} */
    const change = { seat, error: null };
    this.#change = change;
    this.#draw();
    try {
      const review = await this.#reviewOf(seat);
      if (this.#change !== change) return;
      [this.#shown, this.#change] = [review, null];
      this.#go(this.#at);
      this.#judge();
    } catch (error) {
      change.error = error;
      this.#draw();
    }
  }

  /** Go on judging the seat on show, until that is done, fails, or another seat is shown. */
  async #judge() {
    const [review, body] = [this.#shown, this.#record];
    review.error = null;
    this.#draw();
    if (review.judging) return;
    review.judging = true;
    const left = () => review.judgement?.pending ?? Number.POSITIVE_INFINITY;
    while (left() && !review.error && review === this.#shown && !this.#signal.aborted) {
      try {
        const path = `records/review?seat=${review.replay.about.seat}`;
        /** @type {Judgement} */
        const answer = await request(path, { body, signal: this.#signal });
        // A room that has restarted begins again, and what is shown stays until it catches up.
        if (answer.pending <= left()) review.judgement = answer;
        if (!answer.pending) noteReview(body, answer);
      } catch (error) {
        review.error = error;
      }
      this.#draw();
      if (review.judgement?.notice && !review.error) await sleep(2000);
    }
    review.judging = false;
  }

  /** The button that was pressed is about to go, so the focus moves first. @param {() => void} again */
  #retrying(again) {
    return () => {
      this.#notes.focus({ preventScroll: true });
      again();
      // What failed together, as when the room restarted, is tried again together.
      if (this.#missed) this.#go(this.#at);
      if (this.#shown.error) this.#judge();
    };
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const busy = /** @type {Element} */ (event.target).closest("input, select, dialog");
    if (step && !busy && !this.#mistakes && !event.altKey && !event.metaKey)
      this.#go(this.#at + step);
  }

  /** @param {number} frame */
  async #go(frame) {
    const [at, { replay }] = [Math.max(0, Math.min(frame, this.#replay.moves)), this.#shown];
    [this.#at, this.#missed] = [at, null];
    this.#draw();
    this.#followInList();
    clearTimeout(this.#noting); // Safari refuses to note a place many times a second.
    this.#noting = setTimeout(() => this.#notePlace(), NOTE_MS);
    if (replay.frame(at)) return;
    const missed = await replay.fetch(at).catch((error) => error);
    if (at !== this.#at || replay !== this.#shown.replay) return;
    this.#missed = missed;
    this.#draw();
  }

  /** So that a reload comes back here. */
  #notePlace() {
    if (this.#signal.aborted) return;
    const review = [this.#replay.seat, this.#at, Boolean(this.#mistakes)];
    history.replaceState({ ...history.state, review }, "");
  }

  /** It scrolls the list alone, as the page must stay on the table. */
  #followInList() {
    const current = this.#notes.querySelector(".decisions [aria-current]");
    const list = current?.closest(".decisions");
    if (!current || !list) return;
    const [item, box] = [current, list].map((each) => each.getBoundingClientRect());
    list.scrollTop += Math.min(item.top - box.top, 0) + Math.max(item.bottom - box.bottom, 0);
  }

  async #share() {
    this.#id ??= (await request("records/share", { body: this.#record })).game_id;
    const path = `#/review/${this.#id}/${this.#replay.seat}`;
    const { base } = await request("address");
    dialog("Share this review", () => [
      h("p", "Whoever has the link can see the whole game, and the players' names."),
      linkRow(base ? base + path : new URL(path, location.href).href, "Link to this review"),
      !base &&
        h(
          "p.quiet",
          "It works only on this computer, until the room is started with --lan or --public-url.",
        ),
    ]);
  }

  #draw() {
    if (this.#signal.aborted) return;
    if (this.#mistakes) return this.#mistakes.update(this.#shown.judgement, this.#shown.error);
    const [{ moves, names }, frame] = [this.#replay, this.#shown.replay.frame(this.#at)];
    patch(this.#head, this.#heading());
    patch(this.#steps, this.#controls(), this.#comment(frame));
    this.#felt.setAttribute("aria-busy", String(!frame));
    if (frame) drawPosition(this.#felt, this.#layout, frame, names, this.#open);
    const [{ judgement, error }, at] = [this.#shown, this.#at];
    const go = (/** @type {number} */ frame) => {
      this.#go(frame);
      this.#felt.scrollIntoView({ block: "nearest" });
    };
    const place = { frames: moves + 1, at, width: this.#notes.clientWidth, go };
    const again = this.#retrying(() => this.#judge());
    patch(
      this.#notes,
      Boolean(error) && retryNotice("The moves could not all be judged.", error, again),
      judgement
        ? [skillAndLuck(judgement, place, Boolean(error)), decisionList(judgement, at, go)]
        : !error && h("p.summary", { role: "status" }, "Thinking…"),
      this.#settings(),
    );
  }

  #heading() {
    const { name, verdict } = this.#replay;
    const { pending, mistakes } = this.#shown.judgement ?? {};
    return [
      h("div", h("h1", `Review of ${name}`), h("p", verdict)),
      !pending &&
        Boolean(mistakes) &&
        primaryButton("Learn from your mistakes", () => this.#practice()),
      verdict && !serverless && button("Share", () => this.#share().catch(toast)),
    ];
  }

  #settings() {
    const { names, seat } = this.#replay;
    const change = this.#change;
    const sit = (/** @type {number} */ chosen) => this.#changeSeat(chosen);
    const chosen = change && !change.error ? change.seat : seat;
    const reveal = (/** @type {boolean} */ open) => {
      this.#open = open;
      this.#draw();
    };
    const seats = [...names.keys()];
    return h(
      ".review-settings",
      { "data-key": "settings" },
      names.length > 1 && selectField("Whose game", seats, chosen, sit, (number) => names[number]),
      change?.error
        ? retryNotice(
            `The game of ${names[change.seat]} could not be opened.`,
            change.error,
            this.#retrying(() => sit(change.seat)),
          )
        : null,
      field("Show every card", checkbox(this.#open, reveal), "Or only what this seat saw."),
    );
  }

  #controls() {
    const [at, last] = [this.#at, this.#replay.moves];
    const decisions = this.#shown.judgement?.decisions ?? [];
    const slips = decisions.filter(({ mark }) => mark === "mistake");
    const slip = slips.find(({ frame }) => frame > at) ?? slips[0];
    /** @type {(label: string, name: "back" | "forward", to: number) => HTMLElement} */
    const step = (label, name, to) =>
      button(icon(name), () => this.#go(to), { "aria-label": label, "data-repeats": true });
    return h(
      ".stepper",
      step("Move back", "back", at - 1),
      slider("Moves made", [0, last], at, (frame) => this.#go(frame)),
      step("Move on", "forward", at + 1),
      slip && button("Next mistake", () => this.#go(slip.frame)),
    );
  }

  /** @param {Frame | null} frame */
  #comment(frame) {
    const [at, { moves, verdict }] = [this.#at, this.#replay];
    const decision = this.#shown.judgement?.decisions.find((each) => each.frame === at);
    const told = at < moves ? frame?.told.join(" ") : (verdict ?? "The game was not finished.");
    const again = this.#retrying(() => this.#go(at));
    return h(
      ".comment",
      { "aria-live": "polite" },
      h("h2", at < moves ? `Move ${at + 1} of ${moves}` : "The end"),
      decision && decisionCard(decision),
      this.#missed
        ? retryNotice("This position could not be fetched.", this.#missed, again)
        : h("p.told", { "data-key": "told" }, frame ? told : "Fetching this position…"),
    );
  }
}
