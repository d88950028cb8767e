/** What a finished game's review says in brief: where it turned, and how lucky it was. */

import { h, svg } from "../../dom.js";
import { request } from "../../transport.js";
import { link } from "../../ui/controls.js";
import { sleep } from "../../util.js";
import { count } from "../../words.js";

/** @import { Child, Connection } from "../../types.js" */

/**
 * @typedef {object} Report
 * @property {number} pending
 * @property {string | null} notice
 * @property {number} mistakes
 * @property {{ skill: number[], luck: number[] }} chart
 * @property {{ frame: number, text: string, named: string } | null} turning_point
 * @property {{ fortune: string, fortune_named: string }} words
 */

/**
 * @typedef {((text: string, place: string | number) => Child) | null} Linker To a place in the review.
 * @typedef {{ key: string, report?: Report | null, failed?: boolean }} Study
 */

/** Whoever deals again at once costs the room nothing, and the game is saved first. */
const SETTLING_MS = 600;
const COMPILING_MS = 2000;
const [WIDTH, HEIGHT] = [100, 40];

/** Of each table's latest game. @type {WeakMap<Connection, Study>} */
const studies = new WeakMap();

/**
 * Null if it stopped being wanted. The room works only while it is being asked.
 * @param {string} game The game's id at the room.
 * @param {number} seat
 * @param {() => boolean} wanted
 */
async function fetchReport(game, seat, wanted) {
  await sleep(SETTLING_MS);
  if (!wanted()) return null;
  /** @type {object} */
  const body = await request(`games/${game}/record`);
  while (wanted()) {
    /** @type {Report} */
    const report = await request(`records/review?seat=${seat}`, { body });
    if (!report.pending) return report;
    if (report.notice) await sleep(COMPILING_MS);
  }
  return null;
}

/** How the seat's outlook rose and fell about where it began. @param {Report} report */
function curve({ chart: { skill, luck }, turning_point: turn }) {
  const outlook = [0, ...skill.map((each, frame) => each + luck[frame])];
  const [low, high] = [Math.min(...outlook), Math.max(...outlook)];
  const x = (/** @type {number} */ n) => ((WIDTH * n) / (outlook.length - 1)).toFixed(1);
  const y = (/** @type {number} */ value) =>
    (HEIGHT * (high > low ? (high - value) / (high - low) : 0.5)).toFixed(1);
  const points = outlook.map((value, n) => `${x(n)},${y(value)}`).join(" ");
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
  return svg(
    "svg",
    { class: "outlook", ...frame, "aria-hidden": "true" },
    turn && svg("path", { class: "turn", d: `M${x(turn.frame + 1.5)} 0V${HEIGHT}` }),
    svg("path", { class: "par", d: `M0 ${y(0)}H${WIDTH}` }),
    svg("polyline", { points }),
  );
}

/**
 * @param {Report} report
 * @param {boolean} own Whether the reader is the seat that was reviewed.
 * @param {Linker} toReview
 */
function story(report, own, toReview) {
  const { turning_point: turn, words, mistakes } = report;
  const retry =
    own && mistakes > 0 && toReview?.(`Try ${count(mistakes, "move")} again`, "mistakes");
  return [
    h(".fortune", curve(report), h("p", own ? words.fortune : words.fortune_named, " ", retry)),
    turn &&
      h(
        "p.turning-point",
        toReview?.("Turning point:", turn.frame) ?? h("b", "Turning point:"),
        " ",
        own ? turn.text : turn.named,
      ),
  ];
}

/** @type {(table: Connection, seat: number) => Study} */
function studyOf(table, seat) {
  const [game, known] = [String(table.snapshot.game_id), studies.get(table)];
  const key = `${game} ${seat}`;
  if (known?.key === key) return known;
  /** @type {Study} */
  const study = { key };
  studies.set(table, study);
  const wanted = () => document.querySelector(`[data-study="${key}"]`) !== null;
  fetchReport(game, seat, wanted)
    .then((report) => {
      study.report = report;
      if (!report && studies.get(table) === study) studies.delete(table);
    })
    .catch(() => {
      study.failed = true;
    })
    .then(() => wanted() && table.redraw());
  return study;
}

/**
 * It holds its place until the review has come, and then has the table redrawn.
 * @param {Connection} table
 * @param {number} seat
 * @param {boolean} own
 * @param {Linker} toReview
 */
export function lookingBack(table, seat, own, toReview) {
  const { key, report, failed } = studyOf(table, seat);
  const again = () => {
    studies.delete(table);
    table.redraw();
  };
  const meanwhile = failed
    ? ["The game couldn't be studied just now. ", link("Look again", again)]
    : "Looking back over the game…";
  return h(
    ".looking-back",
    { "data-study": key },
    report
      ? story(report, own, toReview)
      : h("p.meanwhile", { "data-key": "meanwhile" }, meanwhile),
  );
}
