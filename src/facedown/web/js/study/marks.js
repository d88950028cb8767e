/** What a review says: of one decision, of them all, and of skill and luck. */

import { h, svg } from "../dom.js";
import { icon } from "../icons.js";
import { capital, count } from "../words.js";
import { legend } from "./chart.js";
import { draw, figure } from "./plot.js";

/** @import { Advice } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/**
 * @typedef {{ frame: number, mark: "best" | "fine" | "mistake", cost: number, played: Advice,
 *   best: Advice, alternatives: Advice[] }} Decision
 * @typedef {{ unit: string, pending: number, notice: string | null, skill: number | null, luck: number | null,
 *   summary: string | null, chart: { skill: number[], luck: number[] }, decisions: Decision[] }} Judgement
 */

const ICONS = /** @type {const} */ ({ best: "star", fine: "right", mistake: "close" });

/**
 * @param {number} value
 * @param {string} unit
 */
const amount = (value, unit) =>
  figure(value, unit === "wins" ? "percent" : "number", unit === "wins" ? 1 : 2);

/**
 * @param {number} value
 * @param {string} unit
 */
const cost = (value, unit) => `${amount(value, unit)} ${unit === "wins" ? "of a win" : unit}`;

/** @param {Decision["mark"]} mark */
const badge = (mark) => h("span.grade", { class: mark }, icon(ICONS[mark]), capital(mark));

/**
 * @param {Decision} decision
 * @param {string} unit
 */
export function decisionCard({ mark, played, best, alternatives, ...decision }, unit) {
  const rows = alternatives.map(({ name, value, exact }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      h("td", null, exact ? "" : "about ", amount(value, unit)),
    ),
  );
  const head = ["Move", unit === "wins" ? "Chance to win" : `Expected ${unit}`];
  return [
    h(
      "p",
      null,
      badge(mark),
      h("b", null, played.name),
      mark !== "best" && `, costing ${cost(decision.cost, unit)}.`,
    ),
    h("p", null, mark !== "best" && ["Best was ", h("b", null, best.name), ". "], best.why),
    h(
      "details",
      null,
      h("summary", null, "The best moves"),
      h(
        "table.bests",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            head.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", null, rows),
      ),
    ),
  ];
}

/**
 * @param {Judgement} judgement
 * @param {number} at The frame on show.
 * @param {(frame: number) => void} go
 */
export function decisionList({ decisions, unit }, at, go) {
  const marked = (/** @type {string} */ kind) =>
    decisions.filter(({ mark }) => mark === kind).length;
  const items = decisions.map((decision) =>
    h(
      "li",
      null,
      h(
        "button",
        { onclick: () => go(decision.frame), "aria-current": decision.frame === at && "step" },
        h("small", null, decision.frame + 1),
        h("span.clip", null, decision.played.name),
        decision.mark !== "best" && h("small", null, cost(decision.cost, unit)),
        badge(decision.mark),
      ),
    ),
  );
  return [
    h("h2", null, "Decisions"),
    h(
      "p",
      null,
      `${marked("best")} best, ${marked("fine")} fine, ${count(marked("mistake"), "mistake")}.`,
    ),
    items.length > 0 && h("ol.decisions", null, items),
  ];
}

/**
 * @param {Judgement} judgement
 * @param {{ frames: number, at: number, width: number, go: (frame: number) => void }} place
 */
export function skillAndLuck({ chart, unit, summary, pending, notice }, { frames, at, width, go }) {
  /** @type {Plot} */
  const plot = {
    title: `Skill and luck, move by move. ${summary ?? ""}`,
    kind: "lines",
    unit: unit === "wins" ? "percent" : "number",
    across: "Moves made",
    labels: Array.from({ length: frames }, (_, n) => String(n)),
    series: [
      { name: "Skill", values: chart.skill },
      { name: "Luck", values: chart.luck },
    ],
  };
  return [
    h("h2", null, "Skill and luck"),
    h(
      "p.summary",
      { role: "status" },
      summary ??
        (notice
          ? `${notice} The review will follow.`
          : `Thinking: ${count(pending, "move")} to go…`),
    ),
    legend(plot),
    draw(plot, width, {
      height: 180,
      choose: go,
      over: ({ x }) => svg("path", { class: "cursor", d: `M${x(at)} 6V140` }),
    }),
    h(
      "p.quiet",
      null,
      `Par is what an expert expects before the deal. Up is good for the player, in ${unit === "wins" ? "chances of winning" : unit}.`,
    ),
  ];
}
