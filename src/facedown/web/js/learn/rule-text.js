/** A game's rules as an article, with their examples laid out as cards. */

import { card } from "../cards/card.js";
import { all, h } from "../dom.js";
import { request } from "../transport.js";
import { icon } from "../ui/icons.js";

const CARD = /^(10|[2-9JQKA])[♣♦♥♠]$|^Joker$/;

/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @param {string} word Such as "10♥". */
const cardFor = (word) => (word === "Joker" ? "JK" : word.replace(/.$/, (sign) => SUITS[sign]));

/** Cards that overlap a little. @param {string[]} values */
export const spread = (values) =>
  h(
    ".spread-cards",
    values.map((value) => card(value)),
  );

/**
 * @param {string} heading
 * @param {string} text Cards, or else a call such as "higher".
 */
function exhibit(heading, text) {
  const words = text.split(" ");
  const cards = words.every((word) => CARD.test(word));
  return h(".exhibit", h("small", heading), cards ? spread(words.map(cardFor)) : h("i", text));
}

/**
 * @param {string[]} headings
 * @param {string[]} cells The last begins with "Yes." or "No."
 */
function example(headings, cells) {
  const [answer, ...why] = String(cells.at(-1)).split(" ");
  const yes = answer === "Yes.";
  return h(
    "li.example",
    h(
      ".exhibits",
      cells.slice(0, -1).map((text, index) => exhibit(headings[index], text)),
    ),
    h(
      "p",
      { class: yes ? "yes" : "no" },
      icon(yes ? "right" : "close"),
      h("span", h("b", answer), ` ${why.join(" ")}`),
    ),
  );
}

/** A table is one of examples if its last heading is a question. @param {HTMLElement} table */
function illustrated(table) {
  const [headings, ...rows] = all(table, "tr").map((row) =>
    all(row, "th, td").map((cell) => cell.textContent ?? ""),
  );
  const question = headings.at(-1);
  if (!question?.endsWith("?")) return table;
  const examples = rows.map((cells) => example(headings, cells));
  return h("figure.examples", h("figcaption", question), h("ul.example-list", examples));
}

/** @param {string} game */
export async function ruleText(game) {
  /** @type {{ html: string }} */
  const { html } = await request(`rules/${encodeURIComponent(game)}`);
  const article = h("article.prose");
  article.innerHTML = html; // Our own rule page, and never anything that a user wrote.
  for (const table of all(article, "table")) table.replaceWith(illustrated(table));
  return article;
}
