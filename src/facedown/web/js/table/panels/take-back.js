/** Taking a move back, for somebody who plays alone. It makes the game practice. */

import { h } from "../../dom.js";
import { announce, confirmFirst } from "../../notices.js";
import { button } from "../../ui/controls.js";
import { lineIcon } from "../../ui/icons.js";

/** @import { Connection } from "../../types.js" */

const ARROW = "M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11";

/** @param {Connection} table */
const offered = ({ me, snapshot }) => me !== null && snapshot.table.take_backs !== null;

/** @param {Connection} table */
const possible = (table) => offered(table) && Boolean(table.snapshot.table.take_backs);

/** The first in a game costs something, so it is asked about. @param {Connection} table */
function takeBack(table) {
  if (!possible(table)) return;
  const { practice, day } = table.snapshot.table;
  const send = async () => (await table.takeBack()) && announce("Your move is taken back.");
  if (practice) return void send();
  const cost = day
    ? "This deal becomes practice, and its day won't count toward your streak."
    : "This game becomes practice, and counts for no best, streak or rating.";
  confirmFirst("Take your move back?", cost, "Take it back", send);
}

/** @param {Connection} table */
export function takeBackButton(table) {
  if (!offered(table)) return null;
  return button([lineIcon(ARROW), h("span", "Take back")], () => takeBack(table), {
    class: "take-back",
    title: "Take back your move (Ctrl+Z)",
    "data-key": "take-back",
    "aria-label": "Take back",
    "aria-keyshortcuts": "Control+Z Meta+Z",
    "aria-disabled": String(!possible(table)),
  });
}

/** @param {Connection} table */
export function practiceTag({ snapshot }) {
  const title = "This game counts for no best, streak or rating.";
  return snapshot.table.practice && h("span.practice-tag", { title }, "Practice");
}

/**
 * @param {Connection} table
 * @param {AbortSignal} signal
 */
export function listenForTakeBack(table, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, code, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    // A keyboard with no Latin letters has it in Z's place.
    const z = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
    if (!z || !(ctrlKey || metaKey) || shiftKey || altKey || !table.snapshot) return;
    const typing = target instanceof HTMLInputElement && target.type !== "range";
    if (typing || document.querySelector("dialog[open]") || !offered(table)) return;
    event.preventDefault();
    if (!event.repeat) takeBack(table);
  };
  addEventListener("keydown", onKey, { signal });
}
