/** `#/learn/<game>`: a guided deal, on the game's own table. */

import { wantsMotion } from "../board/animation.js";
import { loadLayout } from "../board/layouts.js";
import { PlayableBoard } from "../board/playable.js";
import { h, patch } from "../dom.js";
import { announce, toast } from "../notices.js";
import { spoken } from "../table/announcer.js";
import { keepFocus, listenForArrows } from "../table/keyboard.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { iconButton, link } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { play } from "../ui/sounds.js";
import { closing, firstGame, guidance, guidePanel } from "./guide.js";
import { Lesson, resume } from "./lesson.js";
import { pointAt } from "./pointer.js";
import { keepPlace, markLearned } from "./progress.js";

/** @import { Context, GameInfo, Layout, Screen } from "../types.js" */
/** @import { Guide } from "./guide.js" */
/** @import { Progress } from "./lesson.js" */

/** A screen reader is spared the rest of a long run of moves. */
const MOST_TOLD = 10;

/** @type {Screen} */
export async function learnScreen(root, [id], leaving) {
  const game = id ? gameInfo(id) : catalog.games[0];
  if (!game?.lesson) throw new Error("There is no lesson at this address.");
  document.title = `Learn ${game.name} – Facedown`;
  const slow = setTimeout(() => root.append(h("p.sheet.quiet", "Stacking the deck…")), 600);
  const [layout, place] = await Promise.all([loadLayout(game.id), resume(game.id)]).finally(() =>
    clearTimeout(slow),
  );
  if (!leaving.aborted) new LessonScreen(root, game, layout, place, leaving);
}

class LessonScreen {
  #root;
  #game;
  #layout;
  #lesson;
  #board;
  #leaving;
  #closed = new AbortController();
  #bar = h("header.bar");
  #panel = h(".action-panel");
  #main = h("main.play", { tabindex: -1 });
  #said = "";
  /** The step at which the learner tapped a card that does nothing. */
  #lostAt = -1;

  /**
   * @param {HTMLElement} root
   * @param {GameInfo} game
   * @param {Layout} layout
   * @param {[string[], Progress]} place
   * @param {AbortSignal} leaving
   */
  constructor(root, game, layout, place, leaving) {
    this.#root = root;
    this.#game = game;
    this.#layout = layout;
    this.#leaving = leaving;
    const { signal } = this.#closed;
    const [, { names, frames }] = place;
    this.#board = new PlayableBoard(
      layout,
      {
        names,
        play: (...moves) => this.#play(moves),
        drawn: (drawing, context) => this.#drawn(drawing, context),
      },
      signal,
    );
    this.#lesson = new Lesson(game.id, layout, place, this.#board, signal);
    this.#main.append(this.#board.felt, this.#panel);
    root.replaceChildren(h(".table.lesson", this.#bar, this.#main, this.#board.overlay));
    listenForArrows(this.#main);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => this.#lesson.hurry(), { signal });
    this.#board.felt.addEventListener("click", ({ target }) => this.#tapped(target));
    leaving.addEventListener("abort", () => this.#leave(), { signal });
    this.#board.show(frames[0].view, frames[0].events);
  }

  /** A finished lesson begins again next time, though a reload keeps its ending. */
  #leave() {
    if (!this.#lesson.progress.step) keepPlace(this.#game.id, []);
    this.#closed.abort();
  }

  async #restart() {
    try {
      const place = await resume(this.#game.id, []);
      if (this.#closed.signal.aborted) return;
      this.#closed.abort();
      keepPlace(this.#game.id, []);
      new LessonScreen(this.#root, this.#game, this.#layout, place, this.#leaving);
    } catch (error) {
      toast(error);
    }
  }

  #skip() {
    markLearned(this.#game.id);
    firstGame(this.#game).start();
  }

  /** @param {string[]} moves */
  async #play(moves) {
    const made = await this.#lesson.play(moves);
    if (!made && this.#lesson.objection) this.#nudge();
    return made;
  }

  /** @param {EventTarget | null} target */
  #tapped(target) {
    const inert = target instanceof Element && target.matches(".card") && !target.closest("button");
    if (!inert || this.#lesson.news !== null || !this.#lesson.progress.step) return;
    this.#lostAt = this.#lesson.made.length;
    this.#board.redraw();
    this.#nudge();
  }

  /** Draw the eye back to words that may not have changed. */
  #nudge() {
    const words = this.#panel.querySelector(".guide-words");
    for (const motion of words?.getAnimations() ?? []) motion.finish();
    if (wantsMotion()) words?.animate({ translate: ["0", "-6px", "5px", "-3px", "0"] }, 280);
  }

  /**
   * @param {ReturnType<Layout["draw"]>} drawing
   * @param {Context} context
   */
  #drawn(drawing, context) {
    const lesson = this.#lesson;
    const guide =
      guidance(lesson, drawing, this.#lostAt === lesson.made.length) ??
      closing(this.#game, lesson, context.view, () => this.#restart());
    guide.pointed?.forEach(pointAt);
    patch(this.#bar, this.#topBar(guide));
    patch(this.#panel, guidePanel(guide));
    this.#say(guide, context);
    lesson.rehearse(this.#layout.unconfirmed?.(context) ?? [], context.local);
    queueMicrotask(() => this.#focus());
  }

  /** @param {Guide} guide */
  #topBar({ mood }) {
    const { made, laidOut, progress } = this.#lesson;
    const done = made.length + laidOut.count;
    const range = { "aria-valuemin": 0, "aria-valuemax": progress.steps, "aria-valuenow": done };
    return [
      h("a.button.icon", { href: "#/", "aria-label": "All games" }, icon("back")),
      h("h1.clip", `Learn ${this.#game.name}`),
      made.length > 0 && iconButton("turn", "Start again", () => this.#restart()),
      mood !== "closing" &&
        link("Skip", () => this.#skip(), { "aria-label": "Skip to a real game" }),
      h(".lesson-progress", {
        role: "progressbar",
        "aria-label": "Steps taken",
        ...range,
        "--part": done / progress.steps,
      }),
    ];
  }

  /**
   * @param {Guide} guide
   * @param {Context} context
   */
  #say({ mood, title, words }, { view }) {
    if (mood === "news" || words === this.#said) return;
    this.#said = words;
    const told = this.#lesson.untold.splice(0).slice(-MOST_TOLD);
    for (const { text } of told) announce(spoken(text));
    announce(mood === "objection" ? words : `${title}. ${words}`);
    if (mood === "closing" && told.length && view.winners.includes(0)) play("win");
  }

  /** When the keyboard's control has gone, it goes on from the one that is pointed at. */
  #focus() {
    const before = document.activeElement;
    if (before !== document.body && !this.#main.contains(before)) return;
    if (this.#lesson.news !== null && !this.#lesson.onward) return;
    keepFocus(this.#main);
    const moved = document.activeElement !== before && document.activeElement !== this.#main;
    const pointed = this.#main.querySelector(".pointed");
    if (moved && pointed instanceof HTMLElement) pointed.focus({ preventScroll: true });
  }
}
