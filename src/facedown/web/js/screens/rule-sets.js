/** Sets of options with a name: a game's presets, and those that were saved in this browser. */

import { h, submitted } from "../dom.js";
import { dialog, toast } from "../notices.js";
import { recall, remember } from "../storage.js";
import { capital } from "../words.js";

/** @import { GameInfo, Options } from "../types.js" */

/** @typedef {{ name: string, options: Options, saved?: boolean }} RuleSet */

const MOST_SETS = 50;

/**
 * @param {GameInfo} game
 * @returns {RuleSet[]}
 */
function saved(game) {
  const stored = Object.values(recall(`rules.${game.id}`, /** @type {RuleSet[]} */ ([])));
  return stored.filter((set) => typeof set?.name === "string" && set.options instanceof Object);
}

/**
 * @param {GameInfo} game
 * @returns {RuleSet[]}
 */
export const ruleSets = (game) => [
  ...Object.entries(game.presets).map(([name, options]) => ({ name: capital(name), options })),
  ...saved(game).map((set) => ({ ...set, saved: true })),
];

/**
 * Every option's value, with defaults for what is missing.
 * @param {GameInfo} game
 * @param {Options} values
 * @returns {Options}
 */
export const settled = (game, values) =>
  Object.fromEntries(game.options.map((each) => [each.name, values[each.name] ?? each.default]));

/**
 * @param {GameInfo} game
 * @param {Options} values
 */
export function setOf(game, values) {
  const text = (/** @type {Options} */ options) => JSON.stringify(settled(game, options));
  return ruleSets(game).findLast(({ options }) => text(options) === text(values));
}

/**
 * @param {string} a
 * @param {string} b
 */
const alike = (a, b) => a.toLowerCase() === b.toLowerCase();

/**
 * @param {GameInfo} game
 * @param {Options} values
 * @param {() => void} done
 */
function saveDialog(game, values, done) {
  dialog("Save these rules", ({ close }) => {
    const onsubmit = submitted((value) => {
      const name = value("rules").trim();
      if (!name) return toast("Give the rules a name.");
      if (ruleSets(game).some((set) => alike(set.name, name)))
        return toast(`You have rules called ${name} already. Choose another name.`);
      if (saved(game).length >= MOST_SETS)
        return toast(`You have ${MOST_SETS} sets already. Forget one first.`);
      remember(`rules.${game.id}`, [...saved(game), { name, options: settled(game, values) }]);
      close();
      done();
    });
    const input = h("input", {
      name: "rules",
      maxlength: 30,
      autofocus: true,
      autocomplete: "off",
    });
    return h(
      "form",
      { onsubmit },
      h("label.stacked", null, h("b", null, "Their name"), input),
      h("p.quiet", null, "They are kept in this browser."),
      h(".buttons", null, h("button.primary", { type: "submit" }, "Save")),
    );
  });
}

/**
 * A button that saves these values, or forgets them if they have been saved.
 * @param {GameInfo} game
 * @param {Options} values
 * @param {() => void} done
 */
export function keepButton(game, values, done) {
  const set = setOf(game, values);
  if (!set)
    return h("button", { onclick: () => saveDialog(game, values, done) }, "Save these rules");
  const forget = () => {
    remember(
      `rules.${game.id}`,
      saved(game).filter(({ name }) => name !== set.name),
    );
    done();
  };
  return set.saved && h("button", { onclick: forget }, h("span.clip", null, `Forget ${set.name}`));
}

/** @param {Options[string]} value */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return value === null ? "None" : capital(String(value).replace("-", " "));
}

/**
 * The options in force. A house rule is named only if it is in use.
 * @param {GameInfo} game
 * @param {Options} values
 */
export const inForce = (game, values) =>
  game.options
    .filter((option) => !option.house || values[option.name] !== option.default)
    .map(({ name, label, help }) => ({ label, help, value: valueText(values[name]) }));
