/** The end of a group's game, which can be printed. */

import { dayOf } from "../dates.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { spokenDate, spokenList } from "../languages.js";
import { seatAt } from "../storage.js";
import { button, linkButton, primaryButton } from "../ui/controls.js";
import { bigCard } from "./cards.js";
import { gameTable } from "./records/tables.js";
import { bookmarkNote } from "./tools.js";

/** @import { GroupGame } from "./game.js" */

/** More names than this would push the buttons off the screen. */
const FEW_WINNERS = 3;

/** @param {GroupGame} game */
export function summaryOf({ view, kind }) {
  const [score] = view.scores;
  const earned = "title" in view && "stock" in view && !view.stock;
  const title = earned ? t("The room's title: {title}", { title: String(view.title) }) : "";
  return `${score > 0 ? kind.summary(score) : t("Thank you for playing.")} ${title}`.trim();
}

/**
 * @param {GroupGame} game
 * @param {() => void} again
 */
export function results(game, again) {
  const { view, names, group, table, kind } = game;
  const { people, corrections } = view.circle;
  const day =
    seatAt(table.code)?.date ?? dayOf(new Date(1000 * Number(table.snapshot.table.ended)));
  const most = Math.max(1, ...people.map(({ kept }) => kept));
  const best = names.filter((_, person) => people[person]?.kept === most);
  const praise = t("Well done, {name}.", { name: spokenList(best) });
  const many = best.length > FEW_WINNERS;
  const parts = people.map(({ guesses, kept, passes, present }, person) => ({
    person,
    turns: guesses,
    won: kept,
    passes,
    late: person >= Number(view.options.people),
    left: !present,
  }));
  const played = { id: "", game: view.game, score: view.scores[0], corrections, parts };
  return h(
    "main.group.results",
    { "data-key": "results" },
    h(
      ".cheer",
      h(
        ".fanfare",
        { "aria-hidden": "true" },
        ["AH", "AS", "AD", "AC"].map((value, n) =>
          bigCard(value, undefined, { "--tilt": `${n * 12 - 18}deg` }),
        ),
      ),
      h("h1", summaryOf(game)),
      !many && best.length > 0 && h("p.winners", praise),
      h(
        ".buttons",
        primaryButton(t("Play again"), again),
        linkButton(t("This session's record"), `#/group/${group.id}/records/${day}`),
        button(t("Print the results"), () => print()),
      ),
      many && h("p.winners.many", praise),
    ),
    h(
      ".tally-sheet",
      h("h2", `${kind.name()}, ${spokenDate(day)}`),
      gameTable(played, (person) => names[person]),
      bookmarkNote(group),
    ),
  );
}
