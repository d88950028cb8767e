/** The screen for a page that can't be shown. */

import { h } from "../dom.js";
import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { messageOf } from "../util.js";
import { drawSheet } from "./masthead.js";

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function errorPage(root, error) {
  root.replaceChildren();
  drawSheet(
    root,
    "narrow",
    h("h1", t("That didn't work")),
    h("p", messageOf(error)),
    h(
      ".buttons",
      h("a.button.primary", { href: "#/" }, t("See the games")),
      button(t("Try again"), () => location.reload()),
    ),
  );
}
