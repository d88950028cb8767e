/**
 * Holds the page to the oldest browsers that we support, by MDN's compatibility data.
 *
 *     node scripts/floor/check.js [FOLDER]
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve, sep } from "node:path";
import { markupUses } from "./markup.js";
import { scriptUses } from "./scripts.js";
import { styleUses } from "./styles.js";
import { lacking } from "./support.js";

const FLOOR = { safari: "15.4", safari_ios: "15.4", firefox: "128", chrome: "108" };

/** Pyodide needs this, so the worker that runs it may too. The page sees to that first. */
const ENGINE_FLOOR = { ...FLOOR, safari: "16.4", safari_ios: "16.4", chrome: "112" };
const ENGINE = /^js\/offline\/(worker|python|snapshot)\.js$/;

/** What is missing or incomplete at the floor, and why that does no harm. */
const HARMLESS = {
  "api.AudioParam.exponentialRampToValueAtTime": "At worst a chime fades abruptly.",
  "api.HTMLElement.focus.options_preventScroll_parameter": "The page may scroll to the focus.",
  "api.KeyboardEvent.repeat": "Chrome got it wrong only while several keys were held.",
  "api.Navigator.vibrate": "There is no buzz.",
  "api.Notification": "It is looked for first, and without it there is no notification.",
  "api.Window.requestIdleCallback in js/cards/card.js": "It uses a timer instead.",
  "css.properties.-webkit-tap-highlight-color": "Browsers without it have no highlight to hide.",
  "css.properties.accent-color": "A checkbox's tick may have less contrast.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.forced-color-adjust": "Safari doesn't force colors.",
  "css.properties.outline": "Its corners are square.",
  "css.properties.print-color-adjust.exact": "Chrome has it under the prefix.",
  "css.properties.user-select.all": "A command must be selected by dragging.",
  "css.properties.resize": "The box of names keeps its size.",
  "html.elements.link.rel.icon": "The tab has no icon.",
  "html.elements.meta.name": "These are hints for phones.",
  "html.global_attributes.autocapitalize": "It is for keyboards on a screen.",
};

const isHarmless = (feature, file) =>
  Object.keys(HARMLESS)
    .map((key) => key.split(" in "))
    .some(([parent, only = file]) => only === file && `${feature}.`.startsWith(`${parent}.`));

const folder = resolve(process.argv[2] ?? "src/facedown/web");
const files = readdirSync(folder, { recursive: true }).sort();
const readers = { js: scriptUses(folder, files), css: styleUses, html: markupUses };
const faults = new Set();

for (const file of files) {
  const name = file.replaceAll(sep, "/");
  const read = readers[extname(name).slice(1)];
  const floor = ENGINE.test(name) ? ENGINE_FLOOR : FLOOR;
  for (const use of read?.(readFileSync(join(folder, file), "utf8"), file) ?? []) {
    const browsers = isHarmless(use.feature, name) ? [] : lacking(use, floor);
    if (browsers.length)
      faults.add(`${name}:${use.line}: ${use.feature} is not in ${browsers.join(", ")}`);
  }
}

for (const fault of faults) console.error(fault);
process.exit(faults.size ? 1 : 0);
