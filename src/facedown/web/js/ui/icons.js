/** Line icons, each one path on a 24 by 24 grid. */

import { svg } from "../dom.js";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  forward: "M9.5 5l7 7-7 7",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 20.5h4",
  star: "M12 4l2.5 5.2 5.7.8-4.1 4 1 5.7-5.1-2.7-5.1 2.7 1-5.7-4.1-4 5.7-.8z",
  close: "M6 6l12 12M18 6L6 18",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
  menu: "M4 7h16M4 12h16M4 17h16",
  rules:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  right: "M5 12.5l4.5 4.5L19 7.5",
  say: "M4 5h16v11h-9l-4.5 4v-4H4z",
  look: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zv17M12 8h7M12 12h8.5M12 16h7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2.5 13v2M21.5 13v2",
  turn: "M19.5 12a7.5 7.5 0 11-3-6M17.5 2.5l-.5 4-4 .3",
};

/** @param {string} d A path. */
export function lineIcon(d) {
  const attributes = { class: "line-icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d }));
}

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) => lineIcon(PATHS[name]);
