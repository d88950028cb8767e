/** Under the felt: the idea in hand, what is happening, or why a try was refused. */

import { h } from "../dom.js";
import { challenge } from "../ladder/challenge.js";
import { face, isLadderGame, RIVALS } from "../ladder/next-rival.js";
import { settled } from "../screens/rule-sets.js";
import { quickStart } from "../screens/start-game.js";
import { link, primaryButton } from "../ui/controls.js";
import { confirmer, targets } from "./pointer.js";

/** @import { Child, GameInfo, Layout, View } from "../types.js" */
/** @import { Lesson } from "./lesson.js" */

/**
 * @typedef {object} Guide
 * @property {"step" | "objection" | "news" | "closing"} mood
 * @property {string} title
 * @property {string} words
 * @property {Child} [actions]
 * @property {HTMLElement[]} [pointed]
 */

/** The real game that follows a lesson. @param {GameInfo} game */
export function firstGame(game) {
  const [rival] = RIVALS;
  return isLadderGame(game.id, 2, settled(game, {}))
    ? { label: [face(rival), `Now play ${rival.name}`], start: () => challenge(rival) }
    : { label: "Play a real game", start: () => quickStart(game) };
}

/**
 * @param {GameInfo} game
 * @param {Lesson} lesson
 * @param {View} view
 * @param {() => void} restart
 * @returns {Guide}
 */
export function closing(game, { progress }, view, restart) {
  const { label, start } = firstGame(game);
  const won = view.winners.includes(0);
  return {
    mood: "closing",
    title: won ? "You win!" : view.over ? "Not this time" : "That's the game",
    words: progress.closing,
    actions: [primaryButton(label, start), link("Take it again", restart)],
  };
}

/**
 * @param {Lesson} lesson
 * @param {ReturnType<Layout["draw"]>} drawing
 * @param {boolean} lost Whether the learner has tapped something that does nothing.
 * @returns {Guide | null} Null once the lesson is over.
 */
export function guidance(lesson, { board, actions }, lost) {
  const { progress, laidOut, objection, news, onward } = lesson;
  if (!progress.step) return null;
  const { title, after } = progress.step;
  if (onward) {
    const goOn = primaryButton(onward, () => lesson.goOn(), { "data-key": "go-on" });
    return { mood: "step", title, words: after, actions: goOn };
  }
  if (news !== null) return { mood: "news", title, words: news };
  const confirm = laidOut.count > 0 && confirmer(actions);
  const step = (laidOut.count > 0 && !confirm && laidOut.step) || progress.step;
  const mood = objection ? "objection" : "step";
  if (confirm) {
    const words = objection || `Now tap ${confirm.textContent}.`;
    return { mood, title: "That's it", words, actions, pointed: [confirm] };
  }
  const pointed = step.quiz && !objection && !lost ? [] : targets([board, actions], step);
  return { mood, title: step.title, words: objection || step.say, actions, pointed };
}

/** @param {Guide} guide */
export function guidePanel({ mood, title, words, actions }) {
  return h(
    ".next.guide",
    { class: [mood, mood !== "news" && "yours"] },
    h(
      ".guide-words",
      { "data-key": mood === "news" ? mood : words },
      h("h2", title),
      h("p", words),
    ),
    h(".actions", actions),
  );
}
