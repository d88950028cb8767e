/** A group's game: one name and one question at a time, and nothing moves until the dealer says. */

import { all, h, patch } from "../dom.js";
import { catalogs, pageLanguage, t } from "../language.js";
import { redrawDialogs, toast } from "../notices.js";
import { keepSeat, seatAt } from "../storage.js";
import { Connection } from "../table/connection.js";
import { button, clipped } from "../ui/controls.js";
import { play } from "../ui/sounds.js";
import { answerButton, bigCard } from "./cards.js";
import { kindOf } from "./games/list.js";
import { memberFor, recordGames } from "./groups.js";
import { peopleDialog } from "./latecomers.js";
import { measure } from "./measure.js";
import { results, summaryOf } from "./results.js";
import { hush, say, speechTrouble } from "./speech.js";
import { listenForSwitches } from "./switches.js";
import { moreDialog } from "./tools.js";

/** @import { Group } from "./groups.js" */
/** @import { CircleView, Slide } from "./games/types.js" */

/** What the button that goes on does, in place of a move. */
const ONWARD = "onward";

export class GroupGame {
  #root;
  #again;
  #closed = new AbortController();
  /** The event whose result the dealer has gone on from. */
  #seen = 0;
  #said = "";
  /** The answer that a switch has stepped to, and the count of events when it did. */
  #stepped = { to: -1, at: 0 };
  #recording = false;
  #watcher = new ResizeObserver(() => measure(this.#root));

  /**
   * @param {HTMLElement} root
   * @param {string} code
   * @param {Group} group
   * @param {(here?: string[]) => void} again Told who was still there at the end.
   * @param {(error: Error) => void} failed
   */
  constructor(root, code, group, again, failed) {
    this.#root = root;
    this.group = group;
    this.#again = () => {
      keepSeat(code, { dismissed: true });
      again(this.view && this.names.filter((_, n) => this.view.circle.people[n]?.present));
    };
    this.table = new Connection(code, false, () => this.draw(), failed);
    this.table.sit(seatAt(code)?.token ?? null);
    const { signal } = this.#closed;
    listenForSwitches((first) => this.#switch(first), signal);
    // However many dialogs there were, the next press of a switch answers the question.
    const refocus = () => document.querySelector("dialog[open]") || this.#focus();
    addEventListener("close", refocus, { capture: true, signal });
  }

  get view() {
    return /** @type {CircleView} */ (this.table.snapshot.view);
  }

  get kind() {
    return kindOf(this.view.game);
  }

  /** By their numbers in this game. One who has been deleted has none. */
  get members() {
    return this.table.snapshot.table.roster.map((label) => memberFor(this.group, label));
  }

  get names() {
    const { roster } = this.table.snapshot.table;
    return this.members.map(
      (each, n) => each?.name ?? (roster[n].startsWith("#") ? t("Somebody") : roster[n]),
    );
  }

  close() {
    this.#closed.abort();
    this.#watcher.disconnect();
    this.table.close();
    hush();
  }

  /** Space and Enter are switches again once no button has the focus. */
  #focus() {
    this.#root.querySelector("main")?.focus();
  }

  /** @param {string} move */
  #act(move) {
    this.#focus();
    if (move !== ONWARD) return this.table.move(move);
    this.#seen = this.table.snapshot.event_count;
    return this.draw();
  }

  /** With more than two answers, the first switch steps through them and the second chooses. @param {boolean} first */
  #switch(first) {
    const moves = all(this.#root, ".answer").map(({ dataset }) => String(dataset.move));
    if (moves.length <= 2) return this.#act(moves[first ? 0 : moves.length - 1]);
    const at = this.table.snapshot.event_count;
    const now = this.#stepped.at === at ? this.#stepped.to : -1;
    if (!first && now >= 0) return this.#act(moves[now]);
    this.#stepped = { to: (now + 1) % moves.length, at };
    this.draw();
    const lit = this.#root.querySelector(".stepped");
    return say(
      lit?.getAttribute("aria-label") ?? lit?.textContent ?? "",
      this.#languageOf(this.view.circle.waiting[0]),
    );
  }

  /** @param {number | undefined} person */
  #languageOf(person) {
    const own = this.members[person ?? -1]?.language ?? "";
    return own === "en" || catalogs.has(own) ? own : pageLanguage();
  }

  /** What is on the screen, and whom it is for. @returns {Slide & { person?: number, round: number, asking?: boolean }} */
  #slide() {
    const { view, kind, names } = this;
    const { events, event_count } = this.table.snapshot;
    const { last, waiting, number: round } = view.circle;
    const [person] = waiting;
    const turned =
      ["guess", "correct"].includes(events.at(-1)?.kind ?? "") && this.#seen !== event_count;
    const shown =
      last &&
      (turned || !waiting.length) &&
      kind.outcome(view, last, names[last.person], this.#languageOf(last.person));
    const onward = waiting.length
      ? answerButton(ONWARD, "onward", clipped(t("Next: {name}", { name: names[person] })))
      : answerButton("finish", "onward", clipped(t("See the results")));
    if (shown)
      return {
        ...shown,
        heading: names[last.person],
        answers: onward,
        person: last.person,
        round: last.round,
      };
    if (!waiting.length) {
      const slide = kind.meanwhile?.(view) ?? { picture: bigCard(null), words: t("That's all.") };
      return { ...slide, answers: slide.answers || onward, round };
    }
    const asked = kind.question(view, this.#languageOf(person));
    const spoken = `${names[person]}. ${asked.spoken ?? asked.words}`;
    return { ...asked, heading: names[person], spoken, person, round, asking: true };
  }

  draw() {
    const { snapshot } = this.table;
    if (!snapshot.view) return this.#again();
    document.title = `${this.kind.name()} – Facedown`;
    if (snapshot.over) {
      patch(this.#root, results(this, this.#again));
      this.#tell(summaryOf(this), pageLanguage(), "win");
      if (!this.#recording) recordGames(this.group).catch(toast);
      this.#recording = true;
    } else this.#drawSlide();
    redrawDialogs();
  }

  #drawSlide() {
    const { heading, words, lesser, picture, answers, kind, good, spoken, person, round, asking } =
      this.#slide();
    const lang = this.#languageOf(person);
    const trouble = this.table.trouble || speechTrouble(lang);
    const onclick = (/** @type {Event} */ { target }) => {
      const move = /** @type {Element} */ (target)
        .closest("[data-move]")
        ?.getAttribute("data-move");
      if (move) this.#act(move);
    };
    patch(
      this.#root,
      h(
        "main.group.asking",
        { tabindex: -1, "data-one-press": true, class: kind },
        h(
          ".status",
          !this.kind.meanwhile && h("span", t("Round {number}", { number: round })),
          this.kind.status(this.view),
          trouble && h("span.trouble", { role: "status" }, t(trouble)),
        ),
        picture && h(kind ? ".row-of" : ".big-card", { lang }, picture),
        h(
          ".words",
          { lang, "--said": Math.max(words.length, 15) },
          heading && h("h1", { "--letters": Math.max(heading.length, 7) }, h("bdi", heading)),
          h(heading ? "p" : "h1.alone", { class: good && "yes" }, words),
          lesser && h("p.lesser", lesser),
        ),
        h(".answers", { onclick, lang: asking && lang }, answers),
        this.#tools(Boolean(asking)),
      ),
    );
    const { event_count } = this.table.snapshot;
    if (asking && this.#stepped.at === event_count)
      all(this.#root, ".answer")[this.#stepped.to]?.classList.add("stepped");
    measure(this.#root);
    this.#watcher.observe(/** @type {Element} */ (this.#root.firstElementChild));
    this.#tell(spoken ?? words, lang, Boolean(good) && "right");
  }

  /**
   * @param {string} words
   * @param {string} language
   * @param {"right" | "win" | false} sound
   */
  #tell(words, language, sound) {
    const occasion = `${this.view.circle.number} ${words}`;
    if (occasion === this.#said) return;
    this.#said = occasion;
    say(words, language);
    if (sound) play(sound);
  }

  /** The way to put the last answer right, and its label. @returns {[string, string]} */
  #correction() {
    const { circle, legal } = this.view;
    const { last, undo, undo_is_a_pass } = circle;
    const name = this.names[undo ?? last?.person ?? 0];
    if (legal.includes("undo") && (undo_is_a_pass || !legal.includes("correct")))
      return ["undo", t("Ask {name} again", { name })];
    if (!last || !legal.includes("correct")) return ["", t("Change an answer")];
    const fields = { name: this.names[last.person] };
    return [
      "correct",
      last.move === "red" ? t("Change {name} to black", fields) : t("Change {name} to red", fields),
    ];
  }

  /** @param {boolean} asking */
  #tools(asking) {
    const [move, label] = this.#correction();
    return h(
      ".tools",
      button(t("Pass"), () => this.#act("pass"), { disabled: !asking }),
      button(label, () => this.#act(move), {
        class: "correct",
        "data-key": "correct",
        disabled: !move,
      }),
      button(t("People"), () => peopleDialog(this)),
      button(t("More"), () => moreDialog(this)),
    );
  }
}
