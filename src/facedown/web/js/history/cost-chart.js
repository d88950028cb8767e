/** What decisions cost in the latest games of one kind, by their reviews. */

import { h, svg } from "../dom.js";
import { select } from "../screens/fields.js";
import { draw, figure } from "../study/plot.js";
import { isFinal } from "../study/retry.js";
import { gameInfo } from "../transport/catalog.js";
import { request } from "../transport.js";
import { button, dataTable, link, tableRow } from "../ui/controls.js";
import { messageOf, sleep } from "../util.js";
import { count } from "../words.js";
import { counts, noteReview } from "./game-store.js";

/** @import { Plot, Scales } from "../study/plot.js" */
/** @import { Kept, Reviewed } from "./game-store.js" */

/** @typedef {Reviewed & { game: Kept, number: number }} Point A person's first game is number 1. */

const MOST_GAMES = 30;
const AT_A_TIME = 10;
const TREND = 5;
const WIDEST = 672;
const MARGINS = 32;
const INVITATION =
  "Are you getting better? Reviews leave out the luck, and show what your choices cost.";

/** @param {Point} point */
const reviewOf = ({ game }) => `#/review/kept/${game.id}`;

/** Long games cost more in all, so they are compared by the decision. @param {Reviewed[]} reviews */
function perDecision(reviews) {
  const total = (/** @type {keyof Reviewed} */ part) =>
    reviews.reduce((sum, review) => sum + review[part], 0);
  return total("cost") / total("decisions");
}

/**
 * @param {Point[]} points At least one, and the earliest first.
 * @param {number} width
 */
function picture(points, width) {
  const { unit, name } = points[0].game.result;
  const isChance = unit === "wins";
  const amount = (/** @type {Point[]} */ some) =>
    figure(perDecision(some), isChance ? "percent" : "number", 2);
  const of = isChance ? "of a win" : unit;
  /** @type {Plot} */
  const plot = {
    title: `The cost of a decision in each game of ${name}`,
    kind: "bars",
    unit: isChance ? "percent" : "number",
    across: `Your games of ${name}`,
    labels: points.map(({ number }) => String(number)),
    series: [{ name: "Cost of a decision", values: points.map((point) => perDecision([point])) }],
  };
  /** @param {Scales} scales */
  const trend = ({ x, y }) => {
    const corners = points
      .map((_, n) => `${x(n)},${y(perDecision(points.slice(Math.max(0, n + 1 - TREND), n + 1)))}`)
      .slice(TREND - 1);
    return svg("polyline", { class: "trend", points: corners.join(" ") });
  };
  const open = (/** @type {number} */ index) => {
    location.hash = reviewOf(points[index]);
  };
  const [latest, before] = [points.slice(-TREND), points.slice(-2 * TREND, -TREND)];
  const games = (/** @type {Point[]} */ some) =>
    some.length > 1 ? count(some.length, "reviewed game") : "reviewed game";
  const rows = points.map((point) =>
    tableRow(link(`Game ${point.number}`, reviewOf(point)), [
      point.decisions,
      point.mistakes,
      amount([point]),
    ]),
  );
  return [
    h(
      "p.cost-summary",
      `In your last ${games(latest)}, a decision cost `,
      h("b", `${amount(latest)} ${of}`),
      before.length
        ? ` on average, against ${amount(before)} in the ${before.length} before.`
        : " on average.",
    ),
    draw(plot, width, { height: 180, over: trend, choose: open }),
    h(
      "p.quiet",
      "Lower is better. A bar opens its review.",
      points.length > TREND && ` The line is the average of ${TREND} games.`,
    ),
    h(
      "details",
      { "data-key": "figures" },
      h("summary", "The figures"),
      dataTable(["Review", "Decisions", "Mistakes", "Cost"], rows.reverse()),
    ),
  ];
}

/**
 * @param {Kept} game
 * @param {AbortSignal} signal
 */
async function review({ record, seat }, signal) {
  for (;;) {
    const answer = await request(`records/review?seat=${seat}`, { body: record, signal });
    if (!answer.pending) return noteReview(record, answer);
    if (answer.notice) await sleep(2000);
  }
}

/** A review takes seconds, so games are reviewed only when the person asks, and only once. */
export class CostChart {
  #chosen = "";
  #status = "";
  /** @type {AbortController | null} */
  #working = null;
  #redraw;

  /**
   * @param {() => void} redraw
   * @param {AbortSignal} leaving
   */
  constructor(redraw, leaving) {
    this.#redraw = redraw;
    leaving.addEventListener("abort", () => this.stop());
  }

  stop() {
    this.#working?.abort();
  }

  /** @param {Kept[]} games */
  async #review(games) {
    this.#working = new AbortController();
    const { signal } = this.#working;
    let fault = "";
    for (const [index, game] of games.entries()) {
      this.#status = `Reviewing ${index + 1} of ${games.length}…`;
      this.#redraw();
      try {
        game.reviewed = await review(game, signal);
      } catch (error) {
        fault = signal.aborted ? "" : `A game could not be reviewed. ${messageOf(error)}`;
        if (!isFinal(error)) break;
      }
    }
    [this.#working, this.#status] = [null, fault];
    this.#redraw();
  }

  /**
   * @param {Kept[]} kept The latest first.
   * @param {number} pageWidth
   */
  draw(kept, pageWidth) {
    const fair = kept.filter(counts);
    const played = [...new Set(fair.map(({ result }) => result.game))];
    const kinds = played.filter((id) => gameInfo(id));
    if (!kinds.length) return null;
    const kind = kinds.includes(this.#chosen) ? this.#chosen : kinds[0];
    const all = fair.filter(({ result }) => result.game === kind);
    const latest = all.slice(0, MOST_GAMES);
    const points = latest
      .flatMap((game, index) =>
        game.reviewed?.decisions ? { ...game.reviewed, game, number: all.length - index } : [],
      )
      .reverse();
    const waiting = latest.filter(({ reviewed }) => !reviewed).slice(0, AT_A_TIME);
    const choose = (/** @type {string} */ id) => {
      this.#chosen = id;
      this.#redraw();
    };
    const more = `Review ${count(waiting.length, points.length ? "more game" : "game")}`;
    const key = { "data-key": "work" };
    return h(
      "section.costs",
      { "data-key": "costs" },
      h(
        "header",
        h("h2", "Cost of mistakes"),
        kinds.length > 1 &&
          h(
            "label",
            h("span.unseen", "Game to chart"),
            select(kinds, kind, choose, (id) => gameInfo(id)?.name ?? id),
          ),
      ),
      h(
        "div",
        points.length
          ? picture(points, Math.min(pageWidth - MARGINS, WIDEST))
          : h(
              "p",
              waiting.length
                ? INVITATION
                : "These games had no choice that could cost you anything.",
            ),
      ),
      h(
        ".buttons",
        { "data-key": "buttons" },
        this.#working
          ? button("Stop", () => this.stop(), key)
          : waiting.length > 0 && button(more, () => this.#review(waiting), key),
        h("span", { role: "status" }, this.#status),
      ),
    );
  }
}
