/** An experiment for a class: play many games, and watch the histogram settle. */

import { saveCsv } from "../csv.js";
import { h } from "../dom.js";
import { request } from "../transport.js";
import { button } from "../ui/controls.js";
import { range, sleep } from "../util.js";
import { capital } from "../words.js";
import { chart } from "./chart.js";

/** @import { Options } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/**
 * @typedef {{ moves: number, winners: number[], results: number[] }} Played
 * @typedef {{ game: string, players: number, options: Options }} Setting
 */

const SIZES = [10, 100, 10_000];
const PACE_MS = 120;

const grouped = (/** @type {number} */ number) => number.toLocaleString("en");

export class Classroom {
  #redraw;
  /** @type {Played[]} */
  #games = [];
  /** @type {{ bot: string, measure: string, game: string } | null} */
  #about = null;
  #wanted = 0;
  #run = 0;
  #trouble = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  clear() {
    this.#stop();
    [this.#games, this.#about, this.#trouble] = [[], null, ""];
  }

  #stop() {
    this.#run++;
    this.#wanted = 0;
  }

  /**
   * A few games at first and more each time, so that the early swings can be seen.
   * @param {Setting} setting
   * @param {number} size
   */
  async #play({ game, players, options }, size) {
    this.clear();
    const [run, seed] = [this.#run, Math.floor(Math.random() * 1e9)];
    this.#wanted = size;
    this.#redraw();
    while (this.#games.length < this.#wanted) {
      const first = this.#games.length;
      const games = Math.min(size - first, Math.ceil((first + 1) / 3));
      const body = { game, players, options, seed, first, games };
      const [answer] = await Promise.all([
        request("experiments", { body }).catch((error) => error),
        sleep(PACE_MS),
      ]);
      if (run !== this.#run) return;
      if (answer instanceof Error) [this.#trouble, this.#wanted] = [answer.message, 0];
      else {
        this.#about = { bot: answer.bot, measure: answer.measure, game };
        this.#games.push(...answer.games);
      }
      this.#redraw();
    }
  }

  /**
   * The first seat's results beside the known chances.
   * @param {Plot} known
   */
  #against({ labels, series: [{ values, intervals }], across }) {
    const results = this.#games.map((each) => each.results[0]);
    const least = Math.min(Number(labels[0]), ...results);
    const most = Math.max(Number(labels.at(-1)), ...results);
    const span = range(least, most).map(String);
    const seen = span.map(() => 0);
    for (const result of results) seen[result - least] += 1 / results.length;
    const expected = span.map((label) => values[labels.indexOf(label)] ?? 0);
    // Values that neither happened nor are likely to would only squeeze the rest.
    const shown = span.flatMap((_, n) => (seen[n] || expected[n] > 1e-4 ? [n] : []));
    const part = (/** @type {any[]} */ all) => all.slice(shown[0], Number(shown.at(-1)) + 1);
    const name = intervals ? "A far longer run" : "Exact";
    return this.#plot(across, part(span), part(seen), { name, values: part(expected) });
  }

  /** Where no exact answer is known, the question is whether the seat matters. */
  #bySeat() {
    const wins = this.#games[0].results.map(() => 0);
    for (const { winners } of this.#games)
      for (const seat of winners) wins[seat] += 1 / winners.length / this.#games.length;
    const even = { name: "If the seat didn't matter", values: wins.map(() => 1 / wins.length) };
    return this.#plot("Winning seat", range(1, wins.length).map(String), wins, even);
  }

  /**
   * @param {string} across
   * @param {string[]} labels
   * @param {number[]} values What these games gave.
   * @param {Plot["series"][number]} expected
   * @returns {Plot}
   */
  #plot(across, labels, values, expected) {
    const title = `After ${grouped(this.#games.length)} game${this.#games.length > 1 ? "s" : ""}`;
    const series = [{ name: "These games", values }, expected];
    return { title, kind: "bars", unit: "percent", across, labels, series };
  }

  #save() {
    const seats = this.#games[0].results.map((_, n) => `seat ${n + 1} ${this.#about?.measure}`);
    const rows = this.#games.map(({ moves, winners, results }, n) => [
      n + 1,
      moves,
      winners.map((seat) => seat + 1).join(" "),
      ...results,
    ]);
    const head = ["game", "moves", "winning seat", ...seats];
    saveCsv(`${this.#about?.game}-${rows.length}-games.csv`, [head, ...rows]);
  }

  /**
   * @param {Setting} setting
   * @param {Plot | undefined} known The chance of each of the first seat's results.
   * @param {number} width
   */
  draw(setting, known, width) {
    const played = this.#games.length;
    const running = played < this.#wanted;
    const stop = () => {
      this.#stop();
      this.#redraw();
    };
    const mean = this.#games.reduce((sum, { results }) => sum + results[0], 0) / played;
    const text = `${capital(this.#about?.bot ?? "")} bots played. The first seat's mean is ${mean.toFixed(3)} ${this.#about?.measure}.`;
    return h(
      "section.chart.classroom",
      { "data-key": "classroom", "aria-busy": String(running) },
      h("h2", { tabindex: -1 }, "Try it"),
      h("p", "Let bots play, and see how many games it takes for chance to even out."),
      h(
        ".buttons",
        SIZES.map((size) => button(`${grouped(size)} games`, () => this.#play(setting, size))),
        running && button("Stop", stop, { "data-key": "stop" }),
        played > 0 && !running && button("Download CSV", () => this.#save()),
      ),
      h("p.report", { role: "status" }, this.#trouble),
      played > 0 &&
        chart({ ...(known ? this.#against(known) : this.#bySeat()), id: "tried", text }, width),
    );
  }
}
