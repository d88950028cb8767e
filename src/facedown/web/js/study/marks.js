/** What a review says: of one decision, of them all, and of skill and luck. */

import { h, svg } from "../dom.js";
import { button, clipped, dataTable, tableRow } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { range } from "../util.js";
import { capital, count } from "../words.js";
import { legend } from "./chart.js";
import { draw } from "./plot.js";

/** @import { Advice, Child } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/**
 * The room rounds every figure and puts it in `words`, so that the parts shown add up.
 * @typedef {{ cost: string, heading: string, choices: [string, string][], outlook: string | null }} Words
 * @typedef {{ frame: number, mark: "best" | "fine" | "mistake", counted: boolean,
 *   cost: number, played: Advice, best: Advice, words: Words }} Decision
 * @typedef {{ seat: number, unit: string, pending: number, notice: string | null,
 *   summary: string | null, skill: number | null, mistakes: number,
 *   chart: { skill: number[], luck: number[] }, decisions: Decision[],
 *   words: { tally: string, scale: string } }} Judgement
 */

/** A very long game's decisions are listed so many at a time. */
const LISTED = 100;
const ICONS = /** @type {const} */ ({ best: "star", fine: "right", mistake: "close" });

/** @param {Decision["mark"]} mark */
export const badge = (mark) => h("span.grade", { class: mark }, icon(ICONS[mark]), capital(mark));

/** @param {Decision} decision */
export function decisionCard({ mark, played, best, words }) {
  const rows = words.choices.map(([name, cost]) => tableRow(name, [cost]));
  return [
    h("p", badge(mark), h("b", played.name), mark !== "best" && `, costing ${words.cost}.`),
    h("p", mark !== "best" && ["Best was ", h("b", best.name), ". "], best.why),
    h(
      "details",
      h("summary", "The best moves"),
      dataTable(["Move", words.heading], rows),
      words.outlook && h("p.quiet", words.outlook),
    ),
  ];
}

/**
 * @param {Judgement} judgement
 * @param {number} at The frame on show.
 * @param {(frame: number) => void} go
 */
export function decisionList({ decisions, pending, words }, at, go) {
  const reached = decisions.findLastIndex(({ frame }) => frame <= at);
  const first = LISTED * Math.floor(Math.max(reached, 0) / LISTED);
  /** @type {(label: string, to?: Decision) => Child} */
  const leap = (label, to) => to && button(label, () => go(to.frame));
  const items = decisions
    .slice(first, first + LISTED)
    .map((decision) =>
      h(
        "li",
        h(
          "button",
          { onclick: () => go(decision.frame), "aria-current": decision.frame === at && "step" },
          h("small", decision.frame + 1),
          clipped(decision.played.name),
          decision.mark !== "best" &&
            h("small.cost", decision.counted ? decision.words.cost : "not counted"),
          badge(decision.mark),
        ),
      ),
    );
  return [
    h("h2", "Decisions"),
    h("p.marked", pending > 0 && "So far: ", words.tally),
    items.length > 0 && h("ol.decisions", items),
    decisions.length > LISTED &&
      h(
        ".buttons",
        leap("Earlier decisions", decisions[first - LISTED]),
        leap("Later decisions", decisions[first + LISTED]),
      ),
  ];
}

/**
 * @param {Judgement} judgement
 * @param {{ frames: number, at: number, width: number, go: (frame: number) => void }} place
 * @param {boolean} stopped Whether the judging has broken off.
 */
export function skillAndLuck(judgement, { frames, at, width, go }, stopped) {
  const { chart, unit, summary, words } = judgement;
  /** @type {Plot} */
  const plot = {
    title: `Skill and luck, move by move. ${summary ?? ""}`,
    kind: "lines",
    unit: unit === "wins" ? "percent" : "number",
    across: "Moves made",
    up: words.scale,
    labels: range(0, frames - 1).map(String),
    series: [
      { name: "Skill", values: chart.skill },
      { name: "Luck", values: chart.luck },
    ],
  };
  return [
    h("h2", "Skill and luck"),
    h("p.summary", { role: "status" }, summary ?? progress(judgement, stopped)),
    legend(plot),
    draw(plot, width, {
      height: 200,
      choose: go,
      over: ({ x, top, floor }) => svg("path", { class: "cursor", d: `M${x(at)} ${top}V${floor}` }),
    }),
    h("p.quiet", "Par is what an expert expects before the deal. Up is good for the player."),
  ];
}

/**
 * @param {Judgement} judgement
 * @param {boolean} stopped
 */
function progress({ pending, notice }, stopped) {
  if (stopped) return `${count(pending, "move")} still to be judged.`;
  return notice
    ? `${notice} The review will follow.`
    : `Thinking: ${count(pending, "move")} to go…`;
}
