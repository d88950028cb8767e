/** Answering with a presenter's clicker or two switches, which a browser sees as keys. */

import { switchCounts } from "../ui/gestures.js";

/** Clickers send page or arrow keys, and switch interfaces send space and enter, or 1 and 2. */
const FIRST = ["ArrowLeft", "ArrowUp", "PageUp", "1", " "];
const SECOND = ["ArrowRight", "ArrowDown", "PageDown", "2", "Enter"];

/**
 * @param {(first: boolean) => void} press
 * @param {AbortSignal} signal
 */
export function listenForSwitches(press, signal) {
  let tabbed = false;
  const forget = () => {
    tabbed = false;
  };
  for (const type of ["click", "close"]) addEventListener(type, forget, { capture: true, signal });
  const onkey = (/** @type {KeyboardEvent} */ event) => {
    const first = FIRST.includes(event.key);
    tabbed ||= event.key === "Tab";
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (
      !(first || SECOND.includes(event.key)) ||
      modified ||
      !document.querySelector(".asking") ||
      document.querySelector("dialog[open]")
    )
      return;
    // Whoever has tabbed to a control means that control.
    const onControl =
      tabbed && event.target instanceof Element && event.target.matches("button, a");
    if (onControl && (event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    if (switchCounts(event)) press(first);
  };
  addEventListener("keydown", onkey, { signal });
}
