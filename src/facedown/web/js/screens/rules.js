/** The rules in force at a table, house rules first, with the whole rule page under them. */

import { h } from "../dom.js";
import { ruleText, spread } from "../learn/rule-text.js";
import { dialog, toast } from "../notices.js";
import { request } from "../transport.js";
import { loadStyles } from "../ui/styles.js";
import { changedOptions, keepButtons, setOf, valueText } from "./rule-sets.js";

/** @import { GameInfo, Option, Options } from "../types.js" */

/** @typedef {{ title: string, text: string, cards?: string[], house?: boolean }} Reminder */

let opening = false;

/**
 * A game that can't put its rules in brief has its options listed, and the unusual ones explained.
 * @param {GameInfo} game
 * @param {Options} options
 * @returns {Promise<Reminder[]>}
 */
async function reminders(game, options) {
  /** @type {{ rules: Reminder[] }} */
  const { rules } = await request("crib", { body: { game: game.id, options } });
  if (rules.length) return rules;
  const changed = changedOptions(game, options);
  const setting = (/** @type {Option} */ { name, label }) =>
    `${label}: ${valueText(options[name])}`;
  const usual = game.options.filter((option) => !changed.includes(option)).map(setting);
  return [
    ...changed.map((option) => ({ title: setting(option), text: option.help, house: true })),
    ...(usual.length ? [{ title: "As usual", text: `${usual.join(". ")}.` }] : []),
  ];
}

/** @param {Reminder} rule */
const reminder = ({ title, text, cards = [], house }) =>
  h(
    "li",
    { class: house && "house-rule" },
    h("p", h("b", title), house && [" ", h("small", "House rule")], h("br"), text),
    cards.length > 0 && spread(cards),
  );

/**
 * @param {GameInfo} game
 * @param {Options} options
 * @param {Reminder[]} rules
 * @param {() => void} redraw
 */
function atThisTable(game, options, rules, redraw) {
  const name = setOf(game, options)?.name;
  return h(
    "section.crib",
    h("h2", name && name !== game.name ? `At this table: ${name}` : "At this table"),
    h("ul.reminders", rules.map(reminder)),
    game.options.some(({ house }) => house) && h(".buttons", keepButtons(game, options, redraw)),
  );
}

/**
 * @param {GameInfo} game
 * @param {Options} options
 */
export async function rulesDialog(game, options) {
  if (opening) return;
  opening = true;
  const address = location.hash;
  try {
    const [article, rules] = await Promise.all([
      ruleText(game.id),
      reminders(game, options),
      loadStyles("screens/rules"),
    ]);
    if (location.hash !== address) return;
    article.querySelector("h1")?.replaceWith(rules.length ? h("h2", "The full rules") : "");
    dialog(`How to play ${game.name}`, ({ redraw }) => [
      rules.length > 0 && atThisTable(game, options, rules, redraw),
      article.cloneNode(true),
    ]);
  } catch (error) {
    toast(error);
  } finally {
    opening = false;
  }
}
