/** A game that all play at once, for a TV, a teacher or anybody else who watches. All of it is public. */

import { card, cardName, SUITS } from "../cards/card.js";
import { h, patch } from "../dom.js";
import { announce } from "../notices.js";
import { watcherOffer } from "../seats/joining.js";
import { news } from "../seats/news.js";
import { countdown, pauseButton } from "../table/panels/action-panel.js";
import { toLobby } from "../table/panels/result.js";
import { topBar } from "../table/panels/top-bar.js";
import { button, primaryButton } from "../ui/controls.js";
import { capital, listed } from "../words.js";
import { ClassResults, saveResults } from "./class-results.js";
import { finishButton, goOnButton, moveName, nameAt } from "./round.js";
import { eveningStandings, onwardButton, roundStandings } from "./standings.js";
import { wayIn } from "./way-in.js";

/** @import { Connection, Round, View } from "../types.js" */

const [MOST_CHOICES, MOST_NAMES, MOST_RANKED] = [5, 12, 8];
/** The chart is drawn at this width at the most, and enlarged with its words. */
const CHART_WIDTH = 640;
/** As long as a phone holds up a game's last card. */
const LAST_CARD_MS = 2000;

/** A card is made anew for each round, so that it is seen to turn. @type {(value: string, key: unknown) => HTMLElement} */
const turned = (value, key) => card(value, { class: "turned-up", "data-key": `${key} ${value}` });

/** The cards on the table, or else the one that was turned for all. @param {Round} round */
function commonCards({ zones, choices, number }) {
  if (!zones.length) {
    const value = choices[0]?.cards[0];
    return value ? turned(value, number) : card(null);
  }
  return zones.map(({ label, cards }) =>
    h(
      "figure",
      { "data-key": label },
      h(
        "div",
        cards.map((value) => turned(value, label)),
      ),
      h("figcaption", capital(label)),
    ),
  );
}

/** @type {(table: Connection, round: Round) => HTMLElement} */
function tallies(table, { choices }) {
  const differ = choices.some(({ cards }) => cards[0] !== choices[0].cards[0] || cards[1]);
  const rows = choices
    .slice(0, MOST_CHOICES)
    .map(({ move, people, cards, gain }) =>
      h(
        "li",
        { "data-key": move, class: gain > 0 && "gained" },
        h("span", moveName(table.game.id, move)),
        h("i", { "--part": people / choices[0].people }),
        h("b", people),
        h(
          "span.outcome",
          differ && cards.map((value) => card(value)),
          gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : "",
        ),
      ),
    );
  return h("ul.tallies-of", { "aria-label": "The last choices" }, rows);
}

/** @type {(table: Connection, round: Round) => string} */
function headline(table, { waiting, winners, entrants }) {
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => nameAt(table, seat));
  if (table.snapshot.table.paused) return "Paused";
  if (table.snapshot.over) {
    if (!winners.length) return "Nobody wins this one";
    const who = winners.length > 3 ? `${winners.length} people` : listed(names(winners));
    return `${who} ${winners.length > 1 ? "share the win" : "wins"}`;
  }
  if (!waiting.length) return "The cards are turning…";
  if (waiting.length === entrants.length) return "Everybody, choose!";
  return `Waiting for ${waiting.length > 3 ? waiting.length : listed(names(waiting))}`;
}

/** Where one suit wins for everybody. @param {View & { last?: unknown, winning_suit?: string | null } | null} view */
const suitWords = (view) =>
  view?.winning_suit &&
  `The last card was the ${cardName(String(view.last))}. ${capital(SUITS[view.winning_suit])} win.`;

export class Stage {
  #table;
  #results;
  #frame = h(".table.stage");
  #closed = new AbortController();
  #said = "";
  /** An ending that it sees happen is held back, so as not to spoil it. @type {"playing" | "held" | "told"} */
  #ending;

  /**
   * @param {HTMLElement} root
   * @param {Connection} table
   */
  constructor(root, table) {
    this.gameId = table.snapshot.game_id;
    this.#table = table;
    this.#ending = table.snapshot.over ? "told" : "playing";
    this.#results = new ClassResults(table);
    root.replaceChildren(this.#frame);
    const ticker = setInterval(() => countdown(this.#frame, table), 250);
    this.#closed.signal.addEventListener("abort", () => clearInterval(ticker));
    addEventListener("resize", () => this.draw(), this.#closed);
  }

  close() {
    this.#closed.abort();
  }

  draw() {
    const table = this.#table;
    const { over, table: about } = table.snapshot;
    if (over && this.#ending === "playing") this.#hold();
    if (this.#ending === "held" || this.#closed.signal.aborted) return;
    const round = /** @type {Round} */ (about.round);
    const words = headline(table, round);
    const named = round.waiting.length > 3 && round.waiting.length <= MOST_NAMES;
    const scored = over && about.evening?.scored && about.evening;
    document.title = `${table.game.name} – Facedown`;
    patch(
      this.#frame,
      h("header.bar", topBar(table)),
      h(
        "main",
        { tabindex: 0 },
        h(
          ".spotlight",
          h("h2.call", words, h("span.countdown")),
          h(
            "p.stragglers",
            named && listed(round.waiting.map((seat) => nameAt(table, seat))),
            suitWords(table.snapshot.view),
          ),
          over && about.mode === "class"
            ? this.#results.draw(round, Math.min(CHART_WIDTH, innerWidth - 60))
            : h(".reveal-row", h(".common", commonCards(round)), tallies(table, round)),
        ),
        h(
          ".wings",
          h(
            "h2",
            scored
              ? `After game ${scored.played} of ${scored.games.length}`
              : over
                ? "Results"
                : `Round ${round.number}`,
          ),
          scored
            ? eveningStandings(table, scored, MOST_RANKED)
            : roundStandings(table, round, MOST_RANKED),
          wayIn(table),
        ),
      ),
      !table.shared && h("footer.actions", news(table), this.#actions(round)),
    );
    countdown(this.#frame, table);
    if (over && words !== this.#said) announce(words);
    this.#said = words;
  }

  #hold() {
    this.#ending = "held";
    setTimeout(() => {
      this.#ending = "told";
      this.draw();
    }, LAST_CARD_MS);
  }

  /** @param {Round} round */
  #actions(round) {
    const table = this.#table;
    const { evening, paused } = table.snapshot.table;
    const watching = watcherOffer(table);
    if (watching) return [h("p", watching.words), watching.buttons];
    if (!table.hosting) return null;
    if (!table.snapshot.over)
      return [
        !paused && [goOnButton(table, round), finishButton(table, round)],
        pauseButton(table),
      ];
    const again = () => table.send("start", { fill: false });
    return [
      evening ? onwardButton(table, evening) : primaryButton("Deal again", again),
      button("Download CSV", () => saveResults(table, round)),
      button("Change game", () => toLobby(table)),
    ];
  }
}
