/** A month of daily deals. Every day up to today leads to its deal. */

import { dateOf, inWords, plus, today } from "../dates.js";
import { h } from "../dom.js";
import { range } from "../util.js";
import { onTime } from "./streaks.js";

/** @import { Kept } from "../history/game-store.js" */

const A_MONDAY = "2024-01-01";

/**
 * @param {string} game
 * @param {string} day
 * @param {string} chosen
 * @param {Kept | undefined} played
 */
function cell(game, day, chosen, played) {
  const number = Number(day.slice(-2));
  if (day > today() && !played) return h("td.to-come", number);
  const uncounted = played?.result.counts === false ? "played as practice" : "played later";
  const [kind, words] = onTime(played) ? ["played", "played"] : ["late", uncounted];
  const attributes = {
    href: `#/deal/${game}/${day}`,
    class: played && kind,
    "aria-current": day === chosen && "date",
    "aria-label": `${inWords(day)}${played ? `, ${words}` : ""}`,
  };
  return h("td", h("a", attributes, number, played && h("small", "✓")));
}

/**
 * @param {string} game
 * @param {string} chosen
 * @param {string} first Of the month to show.
 * @param {Map<string, Kept>} played
 * @param {(first: string) => void} turn To another month.
 */
export function calendar(game, chosen, first, played, turn) {
  const week = range(0, 6);
  const inMonth = (/** @type {string} */ day) => day.startsWith(first.slice(0, 8));
  const monday = plus(first, -((dateOf(first).getDay() + 6) % 7));
  const rows = range(0, 5)
    .map((row) => week.map((column) => plus(monday, 7 * row + column)))
    .filter((days) => days.some(inMonth))
    .map((days) =>
      h(
        "tr",
        days.map((day) => (inMonth(day) ? cell(game, day, chosen, played.get(day)) : h("td"))),
      ),
    );
  const names = week.map((column) => {
    const name = dateOf(plus(A_MONDAY, column)).toLocaleDateString([], { weekday: "short" });
    return h("th", { scope: "col" }, name);
  });
  /** @type {(label: string, sign: string, days: number) => HTMLElement} */
  const arrow = (label, sign, days) => {
    const other = `${plus(first, days).slice(0, 8)}01`;
    const attributes = { "aria-label": label, "data-repeats": true, disabled: other > today() };
    return h("button.icon", { ...attributes, onclick: () => turn(other) }, sign);
  };
  const title = dateOf(first).toLocaleDateString([], { month: "long", year: "numeric" });
  return h(
    "section.calendar",
    { "data-key": "calendar" },
    h("header", arrow("Month before", "‹", -1), h("h2", title), arrow("Month after", "›", 32)),
    h("table", { "aria-label": title }, h("thead", h("tr", names)), h("tbody", rows)),
  );
}
