/** Telling the person something: a toast, a dialog, or a word to the screen reader. */

import { h, patch } from "./dom.js";
import { t } from "./language.js";
import { button, iconButton, primaryButton } from "./ui/controls.js";
import { messageOf } from "./util.js";

/** @import { Child } from "./types.js" */

let toastTimer = 0;

/** @param {unknown} notice Text or an error. */
export function toast(notice) {
  const text = t(messageOf(notice));
  const element = /** @type {HTMLElement} */ (document.getElementById("toast"));
  // An open dialog covers everything outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, 2500 + 45 * text.length);
}

export function forgetAnnouncements() {
  document.getElementById("announcer")?.replaceChildren();
}

export function dismissToast() {
  document.getElementById("toast")?.replaceChildren();
}

/** @param {string} text */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(h("p", text));
  while (announcer.childElementCount > 20) announcer.firstElementChild?.remove();
}

/**
 * @typedef {object} Dialog
 * @property {() => void} redraw
 * @property {() => void} close
 * @property {Promise<unknown>} closed
 */

/** @type {Set<Dialog>} */
const open = new Set();

/**
 * @param {string} title
 * @param {(dialog: Dialog) => Child} draw Called again by `redraw` and `redrawDialogs`.
 * @param {string} [kind] A class for it.
 * @returns {Dialog}
 */
export function dialog(title, draw, kind) {
  const body = h(".dialog-body", { tabindex: 0, role: "group", "aria-label": title });
  const element = /** @type {HTMLDialogElement} */ (
    h("dialog", { "aria-label": title, class: kind })
  );
  const closed = new Promise((resolve) => element.addEventListener("close", resolve));
  const self = { redraw: () => patch(body, draw(self)), close: () => element.close(), closed };
  const closer = iconButton("close", t("Close"), self.close);
  element.append(h(".dialog-head", h("h2", title), closer), body);
  element.onclick = (event) => {
    if (event.target === element) self.close();
  };
  element.onclose = () => {
    const shown = element.querySelector("#toast");
    if (shown) document.body.append(shown);
    open.delete(self);
    element.remove();
  };
  self.redraw();
  open.add(self);
  document.body.append(element);
  element.showModal();
  return self;
}

export function redrawDialogs() {
  for (const each of open) each.redraw();
}

export function closeDialogs() {
  for (const each of open) each.close();
}

/**
 * Ask before something that can't be undone.
 * @param {string} title
 * @param {string} explanation
 * @param {string} verb
 * @param {() => void} action
 */
export function confirmFirst(title, explanation, verb, action) {
  dialog(title, ({ close }) => {
    const agree = () => {
      closeDialogs();
      action();
    };
    return [
      h("p", explanation),
      h(".buttons", primaryButton(verb, agree), button(t("Cancel"), close)),
    ];
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
