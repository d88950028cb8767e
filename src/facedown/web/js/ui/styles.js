/** Style sheets that are fetched when a screen first wants them. */

import { h } from "../dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadSheet(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url);
  const sheet = new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      sheets.delete(name);
      reject(new Error("This page didn't load. Check your connection."));
    };
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  sheets.set(name, sheet);
  return sheet;
}

/** @param {string[]} names Such as "screens/daily". */
export const loadStyles = (...names) =>
  Promise.all(names.map((name) => sheets.get(name) ?? loadSheet(name)));
