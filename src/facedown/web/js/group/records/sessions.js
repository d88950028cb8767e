/** A group's past sessions: the list, and one session with its note. */

import { fieldOf, h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { spokenDate } from "../../languages.js";
import { confirmFirst, toast } from "../../notices.js";
import { button, checkbox, dataTable, link, linkButton, tableRow } from "../../ui/controls.js";
import { kindOf } from "../games/list.js";
import { change } from "../groups.js";
import { saveAttendance } from "./files.js";
import { monthName } from "./sheets.js";
import { drawRecord, gameNames, partIn, printButton, remarks } from "./tables.js";

/** @import { Group, Session } from "../groups.js" */

const [LONGEST_NOTE, TYPING_MS] = [2000, 700];

/** @type {(root: HTMLElement, group: Group) => void} */
export function sessionsPage(root, group) {
  const latestFirst = [...group.sessions].reverse();
  const months = [...new Set(latestFirst.map(({ date }) => date.slice(0, 7)))];
  const address = (/** @type {string} */ part) => `#/group/${group.id}/records/${part}`;
  const row = (/** @type {Session} */ { date, present, games, note }) =>
    h(
      "li",
      h(
        ".who",
        link(spokenDate(date), address(date)),
        h(
          "span",
          [tn("{n} person", "{n} people", present.length), gameNames(games)]
            .filter(Boolean)
            .join(" · "),
        ),
        note && h("small.note", note),
      ),
    );
  const buttons =
    months.length > 0 && button(t("Download attendance (CSV)"), () => saveAttendance(group));
  drawRecord(
    root,
    group,
    { title: t("Past sessions"), back: "", buttons },
    !months.length &&
      h("p", t("There are none yet. Each day on which the group plays is kept here.")),
    months.map((month) => [
      h("h2", monthName(month)),
      linkButton(t("This month's sheet"), address(month)),
      h("ul.people", latestFirst.filter(({ date }) => date.startsWith(month)).map(row)),
    ]),
  );
}

/** @type {(root: HTMLElement, group: Group, day: string, leaving: AbortSignal) => void} */
export function sessionPage(root, group, day, leaving) {
  /** The note as it is typed, until the room has it. @type {string | null} */
  let typed = null;
  let timer = 0;
  const save = (/** @type {object} */ body) =>
    change(group, `/sessions/${day}`, body).catch(toast).finally(draw);

  async function saveNote() {
    const note = typed;
    clearTimeout(timer);
    if (note !== null && (await save({ note })) && typed === note) typed = null;
    draw();
  }

  /** @param {Event} event */
  function type(event) {
    typed = fieldOf(event).value;
    clearTimeout(timer);
    timer = setTimeout(saveNote, TYPING_MS);
    draw();
  }

  function remove() {
    const back = () => location.replace(`#/group/${group.id}/records`);
    confirmFirst(t("Delete this session?"), t("This can't be undone."), t("Delete"), () => {
      typed = null;
      change(group, `/sessions/${day}/delete`).then(back, toast);
    });
  }

  function draw() {
    if (leaving.aborted) return;
    const session = group.sessions.find(({ date }) => date === day) ?? {
      date: day,
      present: [],
      games: [],
      note: "",
    };
    const came = (/** @type {number} */ id) => session.present.includes(id);
    const rows = group.people
      .filter(({ id }) => came(id))
      .map(({ id, name }) => {
        const part = partIn(session, id);
        return tableRow(
          [h("bdi", name), h("small", remarks(part))],
          [part.games.length, part.turns],
        );
      });
    const ticks = group.people
      .filter(({ id, listed }) => listed || came(id))
      .map(({ id, name }) => {
        const box = checkbox(came(id), (here) => save({ [here ? "came" : "absent"]: [id] }));
        return h("li", { "data-key": id }, h("label", box, h("bdi", name)));
      });
    const note = typed ?? session.note;
    drawRecord(
      root,
      group,
      { title: spokenDate(day), back: "/records", buttons: printButton() },
      session.games.map(({ game, score }) =>
        h("p", h("b", kindOf(game).name()), score > 0 && `: ${kindOf(game).summary(score)}`),
      ),
      h(
        "label.stacked.on-screen",
        { "data-key": "note" },
        h("b", t("Note")),
        h(
          "textarea",
          { rows: 3, maxlength: LONGEST_NOTE, dir: "auto", oninput: type, onchange: saveNote },
          note,
        ),
        h("small", { role: "status" }, typed === null ? note && t("Saved.") : t("Not saved yet.")),
      ),
      h("p.note.on-paper", note),
      h("h2", tn("{n} person", "{n} people", rows.length)),
      dataTable([t("Name"), t("Games"), t("Turns")], rows),
      h(
        "details.name-list",
        { "data-key": "came" },
        h("summary", t("Correct who took part")),
        h("ul.attendance.chips", ticks),
      ),
      h(".buttons", link(t("Delete this session"), remove)),
    );
  }

  leaving.addEventListener("abort", saveNote);
  draw();
}
