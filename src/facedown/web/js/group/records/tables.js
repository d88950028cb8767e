/** What the sheets share: a game's table of people, and a page that can be printed. */

import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { spokenList } from "../../languages.js";
import { drawSheet } from "../../screens/masthead.js";
import { dataTable, linkButton, primaryButton, tableRow } from "../../ui/controls.js";
import { kindOf } from "../games/list.js";

/** @import { Child } from "../../types.js" */
/** @import { Group, Part, Played, Session } from "../groups.js" */

/** @param {Part} part */
export function remarks({ late, left, passes }) {
  const notes = [
    late && t("Came late"),
    passes && tn("Passed {n} time", "Passed {n} times", passes),
    left && t("Left early"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @type {(played: Played, nameOf: (person: number) => string) => Child} */
export function gameTable({ game, score, corrections, parts }, nameOf) {
  const rows = parts.map((part) =>
    tableRow([h("bdi", nameOf(part.person)), h("small", remarks(part))], [part.won, part.turns]),
  );
  const total = tableRow(t("Everyone"), [score, parts.reduce((sum, { turns }) => sum + turns, 0)]);
  return [
    dataTable([t("Name"), kindOf(game).unit(), t("Turns")], rows, total),
    corrections > 0 &&
      h(
        "p",
        tn("The dealer made {n} correction.", "The dealer made {n} corrections.", corrections),
      ),
  ];
}

/** @param {Played[]} games */
export const gameNames = (games) =>
  spokenList([...new Set(games.map(({ game }) => kindOf(game).name()))]);

/** What somebody did at a session, over all its games. @type {(session: Session, person: number) => Part & { games: Played[] }} */
export function partIn({ games }, person) {
  const parts = games.flatMap((game) => game.parts.filter((part) => part.person === person));
  const sum = (/** @type {"turns" | "won" | "passes"} */ what) =>
    parts.reduce((total, part) => total + part[what], 0);
  return {
    person,
    games: games.filter((game) => game.parts.some((part) => part.person === person)),
    turns: sum("turns"),
    won: sum("won"),
    passes: sum("passes"),
    late: parts[0]?.late ?? false,
    left: parts.at(-1)?.left ?? false,
  };
}

export const printButton = () => primaryButton(t("Print"), () => print());

/**
 * @param {HTMLElement} root
 * @param {Group} group
 * @param {{ title: string, back: string, buttons?: Child, kind?: string }} page `back` is a part of the group's address.
 * @param {...Child} content
 */
export function drawRecord(root, group, { title, back, buttons, kind = "" }, ...content) {
  document.title = `${title} – Facedown`;
  drawSheet(
    root,
    `group record ${kind}`,
    h(".buttons", linkButton(t("Back"), `#/group/${group.id}${back}`), buttons),
    group.title && h("p.group-title", h("bdi", group.title)),
    h("h1", h("bdi", title)),
    content,
  );
}
