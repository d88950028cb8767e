/** A group's game: one name and one question at a time, and nothing moves until the dealer says. */

import { card, cardName, colorLabel, suitSign } from "../cards/card.js";
import { today } from "../dates.js";
import { h, patch } from "../dom.js";
import { redrawDialogs } from "../notices.js";
import { preferences } from "../preferences.js";
import { keepSeat, seatAt } from "../storage.js";
import { Connection } from "../table/connection.js";
import { button, clipped } from "../ui/controls.js";
import { play } from "../ui/sounds.js";
import { count } from "../words.js";
import { measure } from "./measure.js";
import { results } from "./results.js";
import { hush, say } from "./speech.js";
import { listenForSwitches } from "./switches.js";
import { moreDialog, peopleDialog } from "./tools.js";

/** @import { Dialog } from "../notices.js" */
/** @import { View } from "../types.js" */
/** @import { Group } from "./screen.js" */

/**
 * @typedef {{ first_round: number, present: boolean, guesses: number, kept: number, passes: number }} Resident
 * @typedef {{ person: number, color: string, card: string, right: boolean }} Guess
 * @typedef {View & { people: Resident[], asking: number | null, best: number[], round: number,
 *   stock: number, red_seen: number, black_seen: number, last: Guess | null,
 *   corrections: number }} GroupView
 */

/** @param {string} color */
const other = (color) => (color === "red" ? "black" : "red");

export class GroupGame {
  #root;
  #again;
  #closed = new AbortController();
  /** The event whose result the dealer has gone on from. */
  #seen = 0;
  /** How many events there were when the page was last drawn. @type {number | undefined} */
  #drawn;
  #said = "";
  #watcher = new ResizeObserver(() => measure(this.#root));

  /**
   * @param {HTMLElement} root
   * @param {string} code
   * @param {Group} group
   * @param {() => void} again
   * @param {(error: Error) => void} failed
   */
  constructor(root, code, group, again, failed) {
    this.#root = root;
    this.group = group;
    this.#again = () => {
      keepSeat(code, { dismissed: true });
      again();
    };
    this.table = new Connection(code, false, () => this.draw(), failed);
    this.table.sit(seatAt(code)?.token ?? null);
    listenForSwitches(
      (color) => this.#press(() => (this.#showing ? this.#goOn() : this.table.move(color))),
      this.#closed.signal,
    );
    document.title = "Color Game with a group – Facedown";
  }

  get view() {
    return /** @type {GroupView} */ (this.table.snapshot.view);
  }

  get names() {
    return this.table.snapshot.table.roster;
  }

  /** Whether the last guess's card is on show, or there is nobody left to ask. */
  get #showing() {
    const { events, event_count } = this.table.snapshot;
    const turned = ["guess", "correct"].includes(events.at(-1)?.kind ?? "");
    return (turned && this.#seen !== event_count) || this.view.asking === null;
  }

  close() {
    this.#closed.abort();
    this.#watcher.disconnect();
    this.table.close();
    hush();
  }

  /** @param {() => unknown} action */
  #press(action) {
    // Space and Enter are switches again once no button has the focus.
    this.#root.querySelector("main")?.focus();
    action();
  }

  /** @param {string} move */
  #move(move) {
    this.#press(() => this.table.move(move));
  }

  /** A switch answers again as soon as the dialog has closed. @param {(game: GroupGame) => Dialog} opener */
  #open(opener) {
    opener(this).closed.then(() => this.#root.querySelector("main")?.focus());
  }

  #goOn() {
    if (this.view.asking === null) return this.table.move("finish");
    this.#seen = this.table.snapshot.event_count;
    return this.draw();
  }

  draw() {
    const { snapshot } = this.table;
    if (!snapshot.view) return this.#again();
    this.#noteTheDate();
    if (snapshot.over) {
      patch(this.#root, results(this, this.#again));
      this.#tell(snapshot.verdict ?? "", "win");
    } else {
      patch(
        this.#root,
        h(
          "main.group.asking",
          { tabindex: -1, "data-one-press": true },
          this.#status(),
          this.#showing ? this.#result() : this.#question(),
          this.#tools(),
        ),
      );
      measure(this.#root);
      this.#watcher.observe(/** @type {Element} */ (this.#root.firstElementChild));
    }
    redrawDialogs();
  }

  /** The day on which they played is that of the latest guess, whenever the sheet is opened. */
  #noteTheDate() {
    const { code, events, event_count } = this.table.snapshot;
    const guessed = events.some(({ kind }) => kind === "guess");
    if (guessed && event_count > (this.#drawn ?? event_count)) keepSeat(code, { date: today() });
    this.#drawn = event_count;
  }

  /**
   * @param {string} words
   * @param {"right" | "win" | false} sound
   */
  #tell(words, sound) {
    const occasion = `${this.view.round} ${words}`;
    if (occasion === this.#said) return;
    this.#said = occasion;
    say(words);
    if (sound) play(sound);
  }

  #status() {
    const { round, scores, red_seen, black_seen, people, last } = this.view;
    // A round's last card is still on show when the next round has begun.
    const shown = this.#showing && last ? people[last.person] : null;
    const number = shown ? shown.first_round + shown.guesses + shown.passes - 1 : round;
    return h(
      ".status",
      h("span", `Round ${number}`),
      preferences().colorsSeen &&
        h(
          "span.seen",
          "Seen: ",
          suitSign("H"),
          ` ${red_seen} red `,
          suitSign("S"),
          ` ${black_seen} black`,
        ),
      h("span", `Won together: ${scores[0]}`),
      this.table.trouble && h("span.trouble", { role: "status" }, this.table.trouble),
    );
  }

  /**
   * @param {string} name
   * @param {...import("../types.js").Child} lines
   */
  #words(name, ...lines) {
    return h(".words", h("h1", { "--letters": Math.max(name.length, 7) }, h("bdi", name)), lines);
  }

  #question() {
    const name = this.names[this.view.asking ?? 0];
    this.#tell(`${name}. Red or black?`, false);
    const answer = (/** @type {"red" | "black"} */ color) =>
      button(colorLabel(color), () => this.#move(color), {
        class: ["answer", color],
        "data-key": color,
      });
    // A miss goes face up under the deck. It is covered whole, so that it suggests no answer.
    const { last } = this.view;
    const under = { class: "covered", "data-style": "bold", "aria-hidden": "true" };
    return [
      h(".big-card", last && !last.right && card(last.card, under), card(null)),
      this.#words(name, h("p", "Red or black?")),
      h(".answers", answer("red"), answer("black")),
    ];
  }

  #result() {
    const { last, asking, people } = this.view;
    const label = asking === null ? "See the results" : `Next: ${this.names[asking]}`;
    const goOn = () => this.#press(() => this.#goOn());
    const marks = { class: "answer onward", "data-key": "on" };
    const onward = h(".answers", button(clipped(label), goOn, marks));
    if (!last) return [h(".big-card", card(null)), this.#words("That's all"), onward];
    const [name, color] = [this.names[last.person], last.right ? last.color : other(last.color)];
    const verdict = last.right ? `Yes, it's ${color}!` : `It was ${color}.`;
    const won = last.right
      ? `That makes ${count(people[last.person].kept, "card")}.`
      : "It goes under the deck.";
    this.#tell(
      `The ${cardName(last.card)}. ${verdict}${last.right ? ` Well done, ${name}.` : ""}`,
      last.right && "right",
    );
    return [
      h(".big-card", card(last.card, { "data-style": "bold" })),
      this.#words(name, h("p", { class: last.right && "yes" }, verdict), h("p.lesser.clip", won)),
      onward,
    ];
  }

  #tools() {
    const { last } = this.view;
    const change = last
      ? `Change ${this.names[last.person]} to ${other(last.color)}`
      : "Change an answer";
    const marks = { class: "correct", "data-key": "correct", disabled: !last };
    return h(
      ".tools",
      button("Pass", () => this.#move("pass"), { disabled: this.#showing }),
      button(clipped(change), () => this.#move("correct"), marks),
      button("People", () => this.#open(peopleDialog)),
      button("More", () => this.#open(moreDialog)),
    );
  }
}
