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
const MOST_BARS = 30;

/** @type {(table: Connection, round: Round) => Round["entrants"]} */
const pupils = (table, { entrants }) =>
  entrants.filter(({ seat }) => table.snapshot.table.seats[seat]?.human);

/** @type {(table: Connection, round: Round) => void} */
export function saveResults(table, round) {
  const { stand_ins, game, played } = table.snapshot.table;
  const rows = pupils(table, round).map(({ seat, place, result }) => [
    asText(nameAt(table, seat)),
    place,
    result,
    stand_ins.includes(seat) ? "no" : "yes",
  ]);
  const head = ["name", "place", round.unit, "made every choice"];
  saveCsv(`${game}-${table.code}-${played}.csv`, [head, ...rows]);
}

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * Results that are spread widely share bars. The last bar has all that lies beyond it too.
 * @type {(known: Plot, results: number[]) => Plot}
 */
export function beside(known, results) {
  const listed = known.labels.map(Number);
  const likely = listed.filter((_, n) => known.series.some(({ values }) => values[n] > LIKELY));
  const cutShort = known.series.some(({ values }) => sum(values) < 1 - LIKELY);
  const low = Math.min(...likely, ...results);
  const high = Math.min(Math.max(...likely, ...results), cutShort ? Math.max(...listed) : Infinity);
  const width = [1, 2, 5, 10, 20, 50].find((each) => high - low < each * MOST_BARS) ?? 100;
  const starts = range(Math.floor(low / width), Math.floor(high / width)).map((n) => n * width);
  const last = starts[starts.length - 1];
  /** @type {(outcomes: number[], chances: number[]) => number[]} */
  const bars = (outcomes, chances) => {
    const below = (/** @type {number} */ end) => sum(chances.filter((_, n) => outcomes[n] < end));
    return starts.map((at) => Math.max(0, (at === last ? 1 : below(at + width)) - below(at)));
  };
  const shares = results.map(() => 1 / results.length);
  const expected = known.series.map(({ name, values, intervals }) => ({
    name: `${name} (${intervals ? "simulated" : "exact"})`,
    values: bars(listed, values),
  }));
  const open = cutShort || Math.max(...listed) >= last + width;
  const closed = (/** @type {number} */ at) => (width > 1 ? `${at}–${at + width - 1}` : `${at}`);
  const labels = starts.map((at) => (open && at === last ? `${at}+` : closed(at)));
  const series = [{ name: "This class", values: bars(results, shares) }, ...expected];
  return { ...known, kind: "bars", labels, series };
}

export class ClassResults {
  #table;
  /** @type {Plot | "asked" | "failed" | null} */
  #known = null;

  /** @param {Connection} table */
  constructor(table) {
    this.#table = table;
    if (table.snapshot.table.mode === "class") this.#fetch();
  }

  async #fetch() {
    const { game, options } = this.#table.snapshot.table;
    this.#known = "asked";
    /** @type {{ charts: (Plot & { id: string })[] } | null} */
    const odds = await request("odds", { body: { game, players: 1, options } }).catch(() => null);
    const chart = (/** @type {string} */ wanted) => odds?.charts.find(({ id }) => id === wanted);
    this.#known = chart("guessing") ?? chart("results") ?? "failed";
    this.#table.redraw();
  }

  /**
   * @param {Round} round
   * @param {number} width
   */
  draw(round, width) {
    const results = pupils(this.#table, round).map(({ result }) => result);
    if (!results.length) return h("p", "Only bots played.");
    const known = this.#known;
    if (known === "failed")
      return h(
        "p",
        "The odds didn't load. ",
        link("Try again", () => this.#fetch()),
      );
    if (!known || known === "asked") return h("p", "Working out the odds…");
    const plot = beside(known, results);
    const mean = sum(results) / results.length;
    return h(
      "section.chart.class-chart",
      h("h2", `The class's mean is ${mean.toFixed(1)} ${round.unit}`),
      legend(plot),
      draw(plot, width, { height: Math.max(200, width * 0.42) }),
      h("p", "Everybody had the same cards, so pupils who chose alike scored alike."),
    );
  }
}
