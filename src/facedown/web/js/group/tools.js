/** The dealer's tools: the language, the display, and finishing early. */

import { h } from "../dom.js";
import { pageLanguage, t } from "../language.js";
import { LANGUAGES, loadLanguage, useLanguage } from "../languages.js";
import { linkRow } from "../lobby/invitation.js";
import { confirmFirst, dialog, toast } from "../notices.js";
import { preferenceSwitch, themeField } from "../preferences.js";
import { field, select } from "../screens/fields.js";
import { serverless } from "../static-site.js";
import { remember } from "../storage.js";
import { button, link } from "../ui/controls.js";
import { change } from "./groups.js";
import { canSpeak, speechTrouble } from "./speech.js";

/** @import { GroupGame } from "./game.js" */
/** @import { Group } from "./groups.js" */

export function translationNote() {
  const words = t(
    "The translations were made by a language model, and native speakers have not checked them. To correct or add one, see docs/contributors/translating.md.",
  );
  return h("p.quiet.translation-note", words);
}

/** @type {(group: Group | null, changed: () => void) => HTMLElement[]} */
export function languageField(group, changed) {
  const choose = async (/** @type {string} */ language) => {
    try {
      await Promise.all([loadLanguage(language), group && change(group, "/details", { language })]);
      remember("language", language);
      if (document.querySelector("main.group")) await useLanguage(language);
    } catch (error) {
      toast(error);
    }
    changed();
  };
  const control = select(Object.keys(LANGUAGES), pageLanguage(), choose, (tag) => LANGUAGES[tag]);
  control.setAttribute("data-key", "language");
  const whole = field(t("Language"), control);
  whole.setAttribute("data-key", "language");
  return [whole, translationNote()];
}

/** @param {() => void} changed */
export function displaySwitches(changed) {
  const help = speechTrouble(pageLanguage()) || t("Speaks each question and each result.");
  return [
    canSpeak && preferenceSwitch("speech", t("Read aloud"), help, changed),
    preferenceSwitch(
      "colorsSeen",
      t("Show the colors seen"),
      t("In the Color Game, how many red and black cards have gone."),
      changed,
    ),
  ];
}

/** @param {Group} group */
export function bookmarkNote({ id }) {
  if (serverless)
    return h(".bookmark", h("p", t("This group is kept on this device for next time.")));
  return h(
    ".bookmark",
    h(
      "p",
      t(
        "Bookmark this page to find the group again. Anyone with the link can read and change its record.",
      ),
    ),
    linkRow(new URL(`#/group/${id}`, location.href).href, t("Link to this group")),
  );
}

/** @param {GroupGame} game */
export function moreDialog(game) {
  const finish = () =>
    confirmFirst(
      t("Finish now?"),
      t("The results will count the turns taken so far."),
      t("Finish"),
      () => game.table.move("finish"),
    );
  const draw = () => [
    button(t("Finish the game now"), finish, { class: "large" }),
    displaySwitches(() => game.draw()),
    preferenceSwitch("sound", t("Sounds"), t("A quiet chime for a right guess.")),
    themeField(),
    h("h3", t("A clicker or two switches")),
    h(
      "p",
      t(
        "The first switch is back, left, up, space or 1. The second is forward, right, down, enter or 2.",
      ),
    ),
    h(
      "p",
      t(
        "They say red and black. With more answers, the first steps through them and the second chooses. Either one goes on to the next person.",
      ),
    ),
    bookmarkNote(game.group),
    link(t("All games"), "#/"),
  ];
  dialog(t("More"), draw, "group");
}
