/** Sheets to print: a month, one person, and a certificate. */

import { today } from "../../dates.js";
import { h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { spokenDate } from "../../languages.js";
import { dataTable, linkButton, tableRow } from "../../ui/controls.js";
import { bigCard } from "../cards.js";
import { drawRecord, gameNames, partIn, printButton, remarks } from "./tables.js";

/** @import { Group, Member } from "../groups.js" */

/** So many days fit across a page. */
const MOST_COLUMNS = 12;

/** @param {string} month Such as "2026-12". */
export const monthName = (month) => spokenDate(`${month}-01`, { month: "long", year: "numeric" });

/** @type {(root: HTMLElement, group: Group, month: string) => void} */
export function monthSheet(root, group, month) {
  const sessions = group.sessions.filter(({ date }) => date.startsWith(month));
  const times = (/** @type {Member} */ { id }) =>
    sessions.filter(({ present }) => present.includes(id)).length;
  const people = group.people.filter((each) => each.listed || times(each));
  const tables = [];
  for (let first = 0; first < sessions.length; first += MOST_COLUMNS) {
    const days = sessions.slice(first, first + MOST_COLUMNS);
    const rows = people.map((each) =>
      tableRow(h("bdi", each.name), [
        ...days.map(({ present }) => (present.includes(each.id) ? "✓" : "")),
        times(each),
      ]),
    );
    const head = [t("Name"), ...days.map(({ date }) => String(Number(date.slice(8)))), t("In all")];
    const total = tableRow(t("Everyone"), [...days.map(({ present }) => present.length), ""]);
    tables.push(h(".scrolls", { tabindex: 0 }, dataTable(head, rows, total)));
  }
  drawRecord(
    root,
    group,
    { title: monthName(month), back: "/records", buttons: printButton() },
    tables,
    sessions.map(({ date, games, note }) =>
      h(
        "p.note",
        h("b", spokenDate(date)),
        games.length > 0 && `: ${gameNames(games)}`,
        note && `\n${note}`,
      ),
    ),
  );
}

/** @type {(group: Group, person: Member) => Group["sessions"]} */
const sessionsOf = ({ sessions }, { id }) => sessions.filter(({ present }) => present.includes(id));

/** A session's note may speak of others, so it is left out. @type {(root: HTMLElement, group: Group, person: Member) => void} */
export function personSheet(root, group, person) {
  const rows = sessionsOf(group, person).map((session) => {
    const part = partIn(session, person.id);
    return tableRow(
      [spokenDate(session.date), h("small", remarks(part))],
      [gameNames(part.games), part.turns],
    );
  });
  const certificate = linkButton(t("Certificate"), `#/group/${group.id}/certificate/${person.id}`);
  drawRecord(
    root,
    group,
    {
      title: person.name,
      back: "/people",
      kind: "of-person",
      buttons: [printButton(), certificate],
    },
    h("p", tn("{n} session", "{n} sessions", rows.length)),
    dataTable([t("Date"), t("Games"), t("Turns")], rows),
  );
}

/** It is in the person's own language. @type {(root: HTMLElement, group: Group, person: Member) => void} */
export function certificate(root, group, person) {
  const [language, times] = [person.language ?? undefined, sessionsOf(group, person).length];
  const longestWord = Math.max(...person.name.split(/[ -]/).map(({ length }) => length));
  const thanks = t("With thanks for your company at the card table.", {}, language);
  drawRecord(
    root,
    group,
    {
      title: t("Certificate"),
      back: `/people/${person.id}`,
      kind: "of-certificate",
      buttons: printButton(),
    },
    h(
      "section.certificate",
      { lang: language },
      h(
        ".fanfare",
        { "aria-hidden": "true" },
        ["JC", "QH", "KS", "AD"].map((value, n) =>
          bigCard(value, language, { "--tilt": `${n * 12 - 18}deg` }),
        ),
      ),
      h("p", t("This certificate is presented to", {}, language)),
      h("h2", { "--letters": longestWord }, h("bdi", person.name)),
      h("p", thanks),
      h(
        "p",
        [group.title, times > 0 && tn("{n} session", "{n} sessions", times, {}, language)]
          .filter(Boolean)
          .join(" · "),
      ),
      h("p.signature", spokenDate(today(), undefined, language)),
    ),
  );
}
