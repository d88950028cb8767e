/** A finished game to step through, with a mark for each decision. */

import { fieldOf, h, patch } from "../dom.js";
import { icon } from "../icons.js";
import { linkRow } from "../lobby/invitation.js";
import { dialog, toast } from "../notices.js";
import { field, select } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { serverless } from "../serverless.js";
import { request } from "../transport.js";
import { decisionCard, decisionList, skillAndLuck } from "./marks.js";
import { drawStill } from "./still.js";

/** @import { Judgement } from "./marks.js" */
/** @import { Frame } from "./still.js" */

/** @typedef {{ game: string, name: string, names: string[], seat: number, verdict: string | null, frames: Frame[] }} Replay */

export class Review {
  #root;
  #record;
  #id;
  #signal;
  #replay = /** @type {Replay} */ (/** @type {unknown} */ (null));
  /** Or why there is none. @type {Judgement | string} */
  #judgement = "";
  #at = 0;
  #open = true;
  #head = h(".review-head");
  #felt = h(".felt", null, h(".board"));
  #steps = h(".steps");
  #notes = h("section.notes", { "aria-label": "The whole game" });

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

  /** @param {number} seat */
  async open(seat) {
    await this.#sit(seat);
    const signal = this.#signal;
    const position = h(".position", null, this.#felt, this.#steps);
    this.#root.replaceChildren(
      masthead(),
      h("main.review.study", null, this.#head, position, this.#notes),
    );
    document.title = `Review of ${this.#replay.name} – Facedown`;
    addEventListener("resize", () => this.#draw(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    this.#draw();
  }

  /** @param {number} seat */
  async #sit(seat) {
    this.#replay = await request(`records/replay?seat=${seat}`, { body: this.#record });
    this.#judgement = "Thinking…";
    this.#judge(this.#replay);
  }

  /** @param {Replay} replay */
  async #judge(replay) {
    for (let more = true; more; ) {
      const body = this.#record;
      const answer = await request(`records/review?seat=${replay.seat}`, { body }).catch(
        (error) => error.message,
      );
      if (replay !== this.#replay || this.#signal.aborted) return;
      this.#judgement = answer;
      more = answer.pending > 0;
      this.#draw();
      if (answer.notice) await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const busy = /** @type {Element} */ (event.target).closest("input, select, dialog");
    if (step && !busy && !event.altKey && !event.metaKey) this.#go(this.#at + step);
  }

  /** @param {number} frame */
  #go(frame) {
    this.#at = Math.max(0, Math.min(frame, this.#replay.frames.length - 1));
    this.#draw();
  }

  async #share() {
    this.#id ??= (await request("records/share", { body: this.#record })).game_id;
    const path = `#/review/${this.#id}/${this.#replay.seat}`;
    const { base } = await request("address");
    dialog("Share this review", () => [
      h("p", null, "Whoever has the link can see the whole game, and the players' names."),
      linkRow(base ? base + path : new URL(path, location.href).href, "Link to this review"),
      !base &&
        h(
          "p.quiet",
          null,
          "It works only on this computer, until the room is started with --lan or --public-url.",
        ),
    ]);
  }

  #draw() {
    const { frames, names } = this.#replay;
    patch(this.#head, this.#heading());
    patch(this.#steps, this.#controls(), this.#comment());
    drawStill(this.#felt, frames[this.#at], names, this.#open);
    const [judgement, at] = [this.#judgement, this.#at];
    const go = (/** @type {number} */ frame) => {
      this.#go(frame);
      this.#felt.scrollIntoView({ block: "nearest" });
    };
    const place = { frames: frames.length, at, width: this.#notes.clientWidth, go };
    patch(
      this.#notes,
      typeof judgement === "string"
        ? h("p.summary", { role: "status" }, judgement)
        : [skillAndLuck(judgement, place), decisionList(judgement, at, go)],
      this.#settings(),
    );
  }

  #heading() {
    const { name, verdict } = this.#replay;
    return [
      h("div", null, h("h1", null, `Review of ${name}`), h("p", null, verdict)),
      verdict && !serverless && h("button", { onclick: () => this.#share().catch(toast) }, "Share"),
    ];
  }

  #settings() {
    const { names, seat } = this.#replay;
    const sit = (/** @type {number} */ chosen) => this.#sit(chosen).then(() => this.#draw(), toast);
    const onchange = (/** @type {Event} */ event) => {
      this.#open = fieldOf(event).checked;
      this.#draw();
    };
    const seats = names.map((_, number) => number);
    return h(
      ".review-settings",
      { "data-key": "settings" },
      names.length > 1 &&
        field(
          "Whose game",
          select(seats, seat, sit, (number) => names[number]),
        ),
      field(
        "Show every card",
        h("input", { type: "checkbox", checked: this.#open, onchange }),
        "Or only what this seat saw.",
      ),
    );
  }

  #controls() {
    const [at, last] = [this.#at, this.#replay.frames.length - 1];
    const decisions = typeof this.#judgement === "string" ? [] : this.#judgement.decisions;
    const slips = decisions.filter(({ mark }) => mark === "mistake");
    const slip = slips.find(({ frame }) => frame > at) ?? slips[0];
    /** @type {(label: string, name: "back" | "forward", to: number) => HTMLElement} */
    const button = (label, name, to) =>
      h("button", { "aria-label": label, onclick: () => this.#go(to) }, icon(name));
    const oninput = (/** @type {Event} */ event) => this.#go(fieldOf(event).valueAsNumber);
    return h(
      ".stepper",
      null,
      button("Move back", "back", at - 1),
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: at,
        "aria-label": "Moves made",
        oninput,
      }),
      button("Move on", "forward", at + 1),
      slip && h("button", { onclick: () => this.#go(slip.frame) }, "Next mistake"),
    );
  }

  #comment() {
    const { frames, verdict } = this.#replay;
    const { move, told } = frames[this.#at];
    const judgement = typeof this.#judgement === "string" ? null : this.#judgement;
    const decision = judgement?.decisions.find(({ frame }) => frame === this.#at);
    return h(
      ".comment",
      { "aria-live": "polite" },
      h("h2", null, move ? `Move ${this.#at + 1} of ${frames.length - 1}` : "The end"),
      judgement && decision && decisionCard(decision, judgement.unit),
      h(
        "p.told",
        { "data-key": "told" },
        move ? told.join(" ") : (verdict ?? "The game was not finished."),
      ),
    );
  }
}
