/** A group's past sessions: the list, and one session with its note. */

import { fieldOf, h } from "../../dom.js";
import { t, tn } from "../../language.js";
import { spokenDate } from "../../languages.js";
import { confirmFirst, toast } from "../../notices.js";
import { RoomError } from "../../transport.js";
import { button, checkbox, dataTable, link, linkButton, tableRow } from "../../ui/controls.js";
import { kindOf } from "../games/list.js";
import { change } from "../groups.js";
import { saveAttendance } from "./files.js";
import { monthName } from "./sheets.js";
import { drawRecord, gameNames, partIn, printButton, remarks } from "./tables.js";

/** @import { Group, Member, Session } from "../groups.js" */

const [LONGEST_NOTE, TYPING_MS, RETRY_MS] = [2000, 700, 3000];

/** Notes as they were typed, until the room has them, by group and day. @type {Map<string, string>} */
const unsaved = new Map();
/** When each is next to be sent. @type {Map<string, number>} */
const timers = new Map();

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
  const key = `${group.id}/${day}`;
  let warned = false;
  const save = (/** @type {object} */ body) =>
    change(group, `/sessions/${day}`, body).catch(toast).finally(draw);

  /** @param {number} milliseconds */
  function saveLater(milliseconds) {
    clearTimeout(timers.get(key));
    timers.set(key, setTimeout(saveNote, milliseconds));
  }

  /** While the room is out of reach it is tried again, even from another page. */
  async function saveNote() {
    const note = unsaved.get(key);
    clearTimeout(timers.get(key));
    if (note === undefined) return;
    try {
      await change(group, `/sessions/${day}`, { note });
      if (unsaved.get(key) === note) unsaved.delete(key);
      warned = false;
    } catch (error) {
      if (!warned) toast(error);
      warned = true;
      if (error instanceof RoomError && error.unknown) saveLater(RETRY_MS);
      else if (leaving.aborted) unsaved.delete(key);
    }
    draw();
  }

  /** @type {(session: Session, person: Member, here: boolean) => void} */
  function mark(session, { id, name }, here) {
    const agree = () => save({ [here ? "came" : "absent"]: [id] });
    if (here || !partIn(session, id).games.length) return void agree();
    draw();
    confirmFirst(
      t("Take {name} out of this session?", { name }),
      `${t("Their turns on this day go too.")} ${t("This can't be undone.")}`,
      t("Remove"),
      agree,
    );
  }

  /** @param {Event} event */
  function type(event) {
    unsaved.set(key, fieldOf(event).value);
    saveLater(TYPING_MS);
    draw();
  }

  function remove() {
    const back = () => location.replace(`#/group/${group.id}/records`);
    confirmFirst(t("Delete this session?"), t("This can't be undone."), t("Delete"), () => {
      unsaved.delete(key);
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
      .map((person) => {
        const { id, name } = person;
        const box = checkbox(came(id), (here) => mark(session, person, here));
        return h("li", { "data-key": id }, h("label", box, h("bdi", name)));
      });
    const note = unsaved.get(key) ?? session.note;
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
        h(
          "small",
          { role: "status" },
          unsaved.has(key) ? t("Not saved yet.") : note && t("Saved."),
        ),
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
  addEventListener("visibilitychange", saveNote, { signal: leaving });
  draw();
  saveNote();
}
