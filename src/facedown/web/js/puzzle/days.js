/** The puzzles of other days, and passing on how this one went. */

import { dateOf, inWords, plus, today } from "../dates.js";
import { h } from "../dom.js";
import { copyField } from "../lobby/invitation.js";
import { dialog } from "../notices.js";
import { serverless } from "../static-site.js";
import { request } from "../transport.js";
import { button, primaryButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { range } from "../util.js";
import { count } from "../words.js";
import { attemptAt, outcome } from "./today.js";

const WEEKS_AT_A_TIME = 4;
const MOST_SQUARES = 5;

/** @param {string} day */
const mondayOf = (day) => plus(day, -((dateOf(day).getDay() + 6) % 7));

/** @type {(day: string, options: Intl.DateTimeFormatOptions) => string} */
export const spelled = (day, options) => dateOf(day).toLocaleDateString([], options);

/** Days in a row up to this one. A day that was missed can be made up later. @param {string} last */
export function solvedInARow(last) {
  let days = 0;
  while (attemptAt(plus(last, -days)).end === "solved") days++;
  return days;
}

/**
 * From Monday to Sunday. Every day up to today leads to its puzzle.
 * @param {string} within Any day of it.
 * @param {string} chosen
 */
export function week(within, chosen) {
  const cell = (/** @type {string} */ day) => {
    const attempt = attemptAt(day);
    const solved = attempt.end === "solved";
    const face = [
      h("small", spelled(day, { weekday: "short" })),
      solved ? icon("right") : h("b", Number(day.slice(-2))),
    ];
    if (day > today()) return h("li", { "aria-hidden": "true" }, h("span", face));
    const attributes = {
      href: `#/puzzle/${day}`,
      class: solved ? "solved" : outcome(attempt) && "tried",
      "aria-current": day === chosen && "date",
      "aria-label": [inWords(day), outcome(attempt)].filter(Boolean).join(": "),
    };
    return h("li", h("a", attributes, face));
  };
  return h(
    "ol.week",
    range(0, 6).map((n) => cell(plus(mondayOf(within), n))),
  );
}

/** @param {string} chosen */
export function daysDialog(chosen) {
  let weeks = WEEKS_AT_A_TIME;
  dialog("Other days", ({ redraw }) => {
    const earlier = () => {
      weeks += WEEKS_AT_A_TIME;
      redraw();
    };
    const rows = range(0, weeks - 1).map((n) => {
      const monday = plus(mondayOf(today()), -7 * n);
      const title = n ? `From ${spelled(monday, { dateStyle: "long" })}` : "This week";
      return [h("h3.week-title", title), week(monday, chosen)];
    });
    return [
      h("p", "Puzzles are gentlest on Monday, and hardest on Sunday."),
      rows,
      h(".buttons", button("Earlier weeks", earlier, { "data-repeats": true })),
    ];
  });
}

/** It says how many tries it took, and nothing of the cards or the moves. @param {string} day */
export async function shareDialog(day) {
  /** @type {{ base: string | null }} */
  const { base } = serverless ? { base: location.href } : await request("address");
  const [attempt, run] = [attemptAt(day), solvedInARow(day)];
  const last = attempt.end === "solved" ? "🟩" : "⬜";
  const squares = "🟥".repeat(Math.min(attempt.misses, MOST_SQUARES)) + last;
  const lines = [
    `Facedown: Pickle puzzle, ${day}`,
    `${squares} ${outcome(attempt)}`,
    ...(run > 1 ? [`${count(run, "puzzle")} in a row`] : []),
    new URL(`#/puzzle/${day}`, base ?? location.href).href,
  ];
  const text = { readonly: true, rows: lines.length + 1, "aria-label": "Your result" };
  dialog("Share your result", () => [
    h("p", "It gives nothing away."),
    h("textarea", text, lines.join("\n")),
    primaryButton("Copy my result", (event) => copyField(event, "result"), { class: "large" }),
    !base &&
      h("p.quiet", "The link works elsewhere once the room is started with --lan or --public-url."),
  ]);
}
