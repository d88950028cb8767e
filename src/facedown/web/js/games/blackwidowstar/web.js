/** The widow's web behind the deck. It gains a thread with every card that is turned. */

import { svg } from "../../dom.js";
import { range } from "../../util.js";

const SPOKES = 12;
const [INNER, OUTER] = [27, 48];

/**
 * @param {number} spoke It may be a fraction, or go round more than once.
 * @param {number} radius
 */
function point(spoke, radius) {
  const angle = (2 * Math.PI * spoke) / SPOKES;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

const spokes = range(1, SPOKES)
  .map((spoke) => `M0 0L${point(spoke, 50)}`)
  .join("");

/**
 * @param {number} spun
 * @param {number} threads In the finished web.
 */
export function web(spun, threads) {
  // A spider spins from the outside in.
  const radius = (/** @type {number} */ n) => OUTER - ((OUTER - INNER) * n) / threads;
  const spiral = range(1, spun).map(
    (n) => `Q${point(n - 0.5, radius(n) * 0.88)} ${point(n, radius(n))}`,
  );
  const place = `translate(${point(spun, radius(spun))}) rotate(${(360 * spun) / SPOKES + 90})`;
  return svg(
    "svg",
    { class: "widows-web", viewBox: "-52 -52 104 104", "aria-hidden": "true" },
    svg("path", { class: "spokes", d: spokes }),
    svg("path", { d: `M${point(0, OUTER)}${spiral.join("")}` }),
    svg(
      "g",
      { class: "widow", transform: place },
      svg("path", { d: "M-3-6l-.5 3 7 4 1 4M3-6l.5 3-7 4-1 4M-6-3l1.5 2h9L6-3M-6 3l1-3h10l1 3" }),
      svg("circle", { cy: -1.8, r: 1.5 }),
      svg("circle", { cy: 1.8, r: 2.6 }),
      svg("path", { class: "hourglass", d: "M-1 .4h2l-2 2.8h2z" }),
    ),
  );
}
