/** One's name at a table: changing it, or having one made up. */

import { h, submitted } from "../dom.js";
import { dialog } from "../notices.js";
import { nameField } from "../screens/fields.js";
import { remember } from "../storage.js";
import { button, form } from "../ui/controls.js";

/** @import { Connection } from "../types.js" */

const FIRST =
  "Amber Brave Bright Calm Clever Daring Eager Gentle Jolly Keen Lucky Merry Nimble Quiet Swift Witty";
const LAST =
  "Badger Comet Dolphin Falcon Fox Heron Koala Lynx Maple Otter Owl Panda Robin Tiger Walrus Wren";

/** @param {string} words */
const anyOf = (words) => words.split(" ")[Math.floor(Math.random() * words.split(" ").length)];

/** It fills in the name of the form that it is in. */
export const madeUpName = () =>
  h(
    ".buttons",
    button(
      "Make up a name",
      ({ currentTarget }) => {
        const field = /** @type {HTMLButtonElement} */ (currentTarget).form?.elements.namedItem(
          "name",
        );
        if (field instanceof HTMLInputElement) field.value = `${anyOf(FIRST)} ${anyOf(LAST)}`;
      },
      { "data-repeats": true },
    ),
  );

/** @param {Connection} table */
export function renameDialog(table) {
  dialog("Change my name", ({ close }) => {
    const onsubmit = submitted(async (value) => {
      if (!(await table.send("name", { name: value("name") }))) return;
      remember("name", value("name").trim());
      close();
    });
    return form("Change it", onsubmit, nameField());
  });
}
