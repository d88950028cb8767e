/** The end of a game: who won and how, what its review says in brief, and what to do next. */

import { seatName } from "../../board/name-plate.js";
import { faces, suitSign } from "../../cards/card.js";
import { h } from "../../dom.js";
import { finishOf } from "../../games/endings.js";
import { ladderEnding } from "../../ladder/ending.js";
import { ownPlace } from "../../party/round.js";
import { onwardButton, ownPoints, standingsButton } from "../../party/standings.js";
import { takeSeatBack, watcherOffer } from "../../seats/joining.js";
import { button, linkButton, primaryButton } from "../../ui/controls.js";
import { listed } from "../../words.js";
import { lookingBack } from "./looking-back.js";

/** @import { Connection, View } from "../../types.js" */

/** @param {Connection} table */
function whoWon(table) {
  const { round } = table.snapshot.table;
  if (round)
    return round.winners.includes(Number(table.snapshot.seat))
      ? "You win!"
      : ownPlace(table) || "All level";
  const { winners, seat, players } = /** @type {View} */ (table.snapshot.view);
  if (!winners.length) return "Not this time";
  if (seat !== null && !table.passing && winners.includes(seat))
    return winners.length > 1 ? "You share the win!" : "You win!";
  if (winners.length > 3 || (winners.length === players && players > 1)) return "A shared win";
  const names = winners.map((winner) => table.snapshot.table.seats[winner]?.name ?? "");
  return `${listed(names)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Connection} table */
function tally(table) {
  const { played, evening, round } = table.snapshot.table;
  if (evening || round || table.people.length < 2 || (played < 2 && !table.company)) return null;
  const leaders = table.people.filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins);
  const wins = leaders
    .slice(0, 6)
    .map((person) => `${person === table.me ? "You" : person.name} ${person.wins}`);
  return h("p.tally", `Wins at this table: ${wins.join(" · ")}`);
}

/** Who is in the next game that was not in this one. @param {Connection} table */
function outlook(table) {
  const names = table.latecomers.map(({ name, connected }) => name + (connected ? "" : " (away)"));
  const words =
    watcherOffer(table)?.words ?? (table.me?.bot && "A bot will go on playing for you.") ?? "";
  const coming = names.length > 0 && `Waiting for a seat: ${listed(names)}.`;
  return (words || coming) && h("p.tally", words || coming);
}

/** Every seat is opened, for whoever may come. @param {Connection} table */
export const toLobby = (table) => table.send("setup", { players: table.most });

/**
 * At most one of them is the next step.
 * @param {Connection} table
 * @param {HTMLElement} review
 * @param {HTMLElement | null | undefined} climb A way on to the ladder's next rival.
 */
function offers(table, review, climb) {
  const { day, game, evening, round } = table.snapshot.table;
  const standings = (evening || round) && standingsButton(table);
  if (day && table.hosting) {
    const words = table.game.most > 1 ? "Compare with the expert" : "Streak and sharing";
    return [h("a.button.primary", { href: `#/deal/${game}/${day}` }, words), review];
  }
  const watching = watcherOffer(table);
  if (watching) return [watching.buttons, standings, review];
  if (table.me?.bot) return [takeSeatBack(table), review];
  if (!table.hosting)
    return [standings, review, h("p.tally", `${table.host.name} decides what is next.`)];
  if (evening)
    return [
      onwardButton(table, evening),
      standings,
      review,
      evening.played < evening.games.length && button("Lobby", () => toLobby(table)),
    ];
  const others = table.company || table.passing || table.latecomers.length > 0;
  const bots = table.people.find((person) => !person.human)?.bot ?? "medium";
  const again = () => table.send("start", { bots, fill: false });
  if (climb) return [climb, button("Play again", again, { "data-key": "again" }), review];
  return [
    primaryButton(table.company ? "Rematch" : "Play again", again, { "data-key": "again" }),
    standings,
    review,
    others ? button("Change game or seats", () => toLobby(table)) : linkButton("Other games", "#/"),
  ];
}

const confetti = () =>
  h(
    ".confetti",
    [..."SHCDSHCD"].map((suit, n) => h("i", { "--n": n }, suitSign(suit))),
  );

/**
 * Somebody who watched, or people who share a screen, hear the story of a person who won, or else of a person.
 * @param {Connection} table
 * @param {View} view
 */
function protagonist(table, { winners }) {
  const { seats } = table.snapshot.table;
  return [...winners, ...seats.keys()].find((seat) => seats[seat]?.human) ?? 0;
}

/**
 * @param {Connection} table
 * @param {string | undefined} headline The game's own, if it has one.
 */
export function resultPanel(table, headline) {
  const { events, game_id, verdict, table: about } = table.snapshot;
  const view = /** @type {View} */ (table.snapshot.view);
  const own = table.passing ? null : view.seat;
  const seat = own ?? protagonist(table, view);
  const name = (/** @type {number} */ each) => seatName(table, view, each);
  const finish = finishOf(view, { seat: own, name, events });
  const rival = table.passing ? null : ladderEnding(table);
  // A solitaire with a headline of its own has a score, and is neither won nor lost.
  const won = view.winners.length > 0 && !(headline && view.players === 1);
  const cheer = about.round
    ? about.round.winners.includes(Number(table.snapshot.seat))
    : won && (own === null || view.winners.includes(own));
  const href = `#/review/${game_id}/${seat}`;
  // Among friends it opens beside the table, so that a rematch isn't missed.
  const beside = { target: table.company && "_blank" };
  /** @type {(text: string, place: string | number) => HTMLElement} */
  const toReview = (text, place) => h("a", { href: `${href}/${place}`, ...beside }, text);
  return h(
    "section.ending",
    { "aria-label": "Result", class: cheer && "won", "data-key": `ending ${game_id}` },
    h(
      ".ending-words",
      h(
        ".ending-head",
        h(
          ".ending-title",
          h("h2", (!about.round && headline) || whoWon(table)),
          about.practice && h("span.practice-mark", "Practice"),
          cheer && confetti(),
        ),
        h("p.verdict", !finish?.alone && `${verdict} `, finish?.words),
        h(".last-cards", { "aria-hidden": "true" }, faces(finish?.cards ?? [])),
      ),
      !("fault" in view && view.fault) &&
        lookingBack(table, seat, own !== null, table.shared ? null : toReview),
      rival?.words,
      ownPoints(table),
      tally(table),
      outlook(table),
    ),
    !table.shared && h(".actions", offers(table, linkButton("Review", href, beside), rival?.next)),
  );
}
