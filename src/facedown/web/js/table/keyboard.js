/** The keyboard at a table. Tab reaches everything, and the arrows go round what can be played. */

import { all } from "../dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const CHOICES = ".board :is(.playable, [aria-pressed]), .actions :is(button:enabled, a, select)";

let typing = false;
const notePress = (/** @type {Event} */ { type }) => {
  typing = type === "keydown";
};
for (const type of ["keydown", "pointerdown"]) addEventListener(type, notePress, true);

/** @param {HTMLElement} main */
export function listenForArrows(main) {
  main.addEventListener("keydown", (event) => {
    if (event.key === "Escape") all(main, ".actions [data-cancels]")[0]?.click();
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    // These have their own use for the arrows.
    if (event.target instanceof Element && event.target.matches("input, select, .side")) return;
    const choices = all(main, CHOICES);
    const at = choices.indexOf(/** @type {HTMLElement} */ (event.target));
    choices.at((at < 0 ? Math.min(step, 0) : at + step) % choices.length)?.focus();
    event.preventDefault();
  });
}

/**
 * When the control in use has gone, the keyboard carries on from the next thing to do. That is
 * never a result's button, which would deal over it, nor one marked `data-costly`.
 * @param {HTMLElement} main
 */
export function keepFocus(main) {
  const { activeElement } = document;
  if (main.contains(activeElement) && activeElement?.matches("button, a, input, select")) return;
  const next = main.querySelector(
    ":is(.board .playable, .next .primary:enabled, .yours .actions button:enabled):not([data-costly])",
  );
  const wanted = typing && next instanceof HTMLElement ? next : main;
  if (wanted !== activeElement) wanted.focus({ preventScroll: true });
}
