/** A buzz or a notification on one's turn, for those who ask for it. */

import { preferences } from "../preferences.js";

/** @type {Notification | undefined} */
let shown;

document.addEventListener("visibilitychange", () => document.hidden || shown?.close());

/** @param {string} words */
export function nudge(words) {
  if (!preferences().nudge) return;
  navigator.vibrate?.(120);
  if (document.hasFocus() || globalThis.Notification?.permission !== "granted") return;
  try {
    shown = new Notification(words, { tag: "facedown" });
    shown.onclick = () => focus();
  } catch {
    // Chrome on Android lets only a service worker notify.
  }
}
