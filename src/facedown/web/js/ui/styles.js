/** Style sheets that are fetched when a screen first wants them. */

import { h } from "../dom.js";

/** A later sheet overrides an earlier one, whichever was wanted first. Any others come last. */
const ORDER = [
  "screens/lobby",
  "table",
  "felt",
  "flourishes",
  "game",
  "plain",
  "coach",
  "ending",
  "screens/history",
  "screens/charts",
  "screens/study",
  "screens/group",
  "names",
  "screens/daily",
];

/** By path. @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * @param {string} path From this file.
 * @param {string} name Its place in the order.
 */
function fetchSheet(path, name) {
  const href = new URL(path, import.meta.url);
  const rank = ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length;
  const later = [...document.querySelectorAll("link[data-rank]")].find(
    (other) => Number(other.getAttribute("data-rank")) > rank,
  );
  const sheet = new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      sheets.delete(path);
      reject(new Error("This page didn't load. Check your connection."));
    };
    const link = h("link", { rel: "stylesheet", href, "data-rank": rank, onload, onerror });
    document.head.insertBefore(link, later ?? null);
  });
  sheets.set(path, sheet);
  return sheet;
}

/** @type {typeof fetchSheet} */
const loadSheet = (path, name) => sheets.get(path) ?? fetchSheet(path, name);

/** @param {string[]} names Such as "screens/daily". Not those that index.html links. */
export const loadStyles = (...names) =>
  Promise.all(names.map((name) => loadSheet(`../../css/${name}.css`, name)));

/** @param {string} game */
export const loadGameStyles = (game) => loadSheet(`../games/${game}/layout.css`, "game");
