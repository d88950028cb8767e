/** The arrow that shows a learner what to tap. */

import { all, h } from "../dom.js";

/** @import { Child } from "../types.js" */
/** @import { Guidance } from "./lesson.js" */

/** The elements of a drawing that fit a selector. @type {(drawing: Child, selector: string) => HTMLElement[]} */
function within(drawing, selector) {
  if (Array.isArray(drawing)) return drawing.flatMap((part) => within(part, selector));
  if (!(drawing instanceof HTMLElement)) return [];
  return [...(drawing.matches(selector) ? [drawing] : []), ...all(drawing, selector)];
}

/** The button that makes the moves that are laid out, if it can be pressed. @param {Child} actions */
export const confirmer = (actions) => within(actions, "button.primary:enabled").at(0);

/**
 * @param {Child} drawing
 * @param {Guidance} step
 */
export function targets(drawing, { wanted, cards }) {
  const waiting = cards.flatMap((value) =>
    within(drawing, `button[data-card="${value}"]:not([aria-pressed="true"])`),
  );
  if (waiting.length) return waiting.slice(0, 1);
  const movers = wanted.flatMap((move) => within(drawing, `[data-move="${move}"]`));
  if (movers.length || !wanted.length) return movers;
  // Such as a deck to turn, or a fan to draw from before the move.
  const glowing = within(drawing, ".playable");
  return glowing.length === 1 ? glowing : [];
}

/** @param {HTMLElement} element */
export function pointAt(element) {
  element.classList.add("pointed");
  element.append(h("span.pointer", { "data-key": "pointer", "aria-hidden": "true" }));
}
