/** A class's results beside what chance and skill would give, and as a file. */

import { asText, saveCsv } from "../csv.js";
import { h } from "../dom.js";
import { legend } from "../study/chart.js";
import { draw } from "../study/plot.js";
import { request } from "../transport.js";
import { link } from "../ui/controls.js";
import { range } from "../util.js";
import { nameAt } from "./round.js";

/** @import { Plot } from "../study/plot.js" */
/** @import { Connection, Round } from "../types.js" */

/** Results that nobody had, and that are less likely than this, would only squeeze the rest. */
const LIKELY = 0.002;

/** @type {(table: Connection, round: Round) => void} */
export function saveResults(table, { entrants, unit }) {
  const { stand_ins, game, played } = table.snapshot.table;
  const rows = entrants.map(({ seat, place, result }) => [
    asText(nameAt(table, seat)),
    place,
    result,
    stand_ins.includes(seat) ? "no" : "yes",
  ]);
  const head = ["name", "place", unit, "made every choice"];
  saveCsv(`${game}-${table.code}-${played}.csv`, [head, ...rows]);
}

/** @type {(known: Plot, results: number[]) => Plot} */
function beside(known, results) {
  const chanceOf = (/** @type {number[]} */ values, /** @type {number} */ result) =>
    values[known.labels.indexOf(String(result))] ?? 0;
  const likely = known.labels
    .map(Number)
    .filter((result) => known.series.some(({ values }) => chanceOf(values, result) > LIKELY));
  const span = range(Math.min(...likely, ...results), Math.max(...likely, ...results));
  const seen = span.map((each) => results.filter((n) => n === each).length / results.length);
  const expected = known.series.map(({ name, values, intervals }) => ({
    name: `${name} (${intervals ? "simulated" : "exact"})`,
    values: span.map((each) => chanceOf(values, each)),
  }));
  const series = [{ name: "This class", values: seen }, ...expected];
  return { ...known, labels: span.map(String), series };
}

export class ClassResults {
  #table;
  /** @type {Plot | "asked" | "failed" | null} */
  #known = null;

  /** @param {Connection} table */
  constructor(table) {
    this.#table = table;
  }

  async #fetch() {
    const { game, options } = this.#table.snapshot.table;
    this.#known = "asked";
    /** @type {{ charts: (Plot & { id: string })[] } | null} */
    const odds = await request("odds", { body: { game, players: 1, options } }).catch(() => null);
    this.#known = odds?.charts.find(({ id }) => id === "results") ?? "failed";
    this.#table.redraw();
  }

  /**
   * @param {Round} round
   * @param {number} width
   */
  draw({ entrants, unit }, width) {
    if (!this.#known) this.#fetch();
    const known = this.#known;
    if (known === "failed")
      return h(
        "p",
        "The odds didn't load. ",
        link("Try again", () => this.#fetch()),
      );
    if (!known || known === "asked") return h("p", "Working out the odds…");
    const results = entrants.map(({ result }) => result);
    const plot = beside(known, results);
    const mean = results.reduce((sum, each) => sum + each) / results.length;
    return h(
      "section.chart.class-chart",
      h("h2", `The class's mean is ${mean.toFixed(1)} ${unit}`),
      legend(plot),
      draw(plot, width, { height: Math.max(200, width * 0.42) }),
      h("p", "Everybody had the same cards, so pupils who chose alike scored alike."),
    );
  }
}
