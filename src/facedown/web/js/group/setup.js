/** Before a group's game: who is here today, and what will they play? */

import { today } from "../dates.js";
import { h, patch, submitted } from "../dom.js";
import { pageLanguage, t, tn } from "../language.js";
import { NameList } from "../names/control.js";
import { nameKey } from "../names/name.js";
import { toast } from "../notices.js";
import { field, select } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { addressOf, keepSeat } from "../storage.js";
import { request } from "../transport.js";
import { clipped, jsonPicker, linkButton } from "../ui/controls.js";
import { KINDS, kindOf } from "./games/list.js";
import {
  askForGroup,
  change,
  idsByName,
  labelOf,
  recentGroups,
  saveList,
  tablesOf,
} from "./groups.js";
import { openSavedGroup } from "./records/files.js";
import { bookmarkNote, displaySwitches, languageField } from "./tools.js";

/** @import { Options } from "../types.js" */
/** @import { GroupGameKind } from "./games/types.js" */
/** @import { Group, Member } from "./groups.js" */

const [MOST_PRESENT, MOST_NAMES] = [40, 100];

/**
 * @param {Group} group
 * @param {Member[]} people Those who are here.
 * @param {string} game
 * @param {Options} settings
 */
async function deal(group, people, game, settings) {
  const date = today();
  const body = { game, name: "Dealer", options: { people: people.length, ...settings } };
  /** @type {{ code: string, token: string }} */
  const { code, token } = await request("tables", { body });
  await request(`tables/${code}/roster`, { token, body: { names: people.map(labelOf) } });
  await request(`tables/${code}/start`, { token, body: {} });
  await change(group, `/sessions/${date}`, { came: people.map(({ id }) => id) });
  keepSeat(code, { token, game, group: group.id, date, numbered: true });
  return code;
}

function earlierGroups() {
  const links = recentGroups().map(({ id, names, title }) =>
    linkButton(
      clipped(title || `${names.slice(0, 3).join(", ")}${names.length > 3 ? "…" : ""}`),
      `#/group/${id}`,
    ),
  );
  const open = (/** @type {File} */ file) =>
    openSavedGroup(file).then(({ id }) => location.assign(`#/group/${id}`), toast);
  return h(
    "section.earlier-groups",
    { "data-key": "earlier" },
    h("h2", t("Use a group from before")),
    h(".buttons", links, h("label.button", t("Open a saved group"), jsonPicker(open))),
  );
}

/** @type {(group: Group, people: HTMLElement) => HTMLElement} */
function groupLinks({ id }, people) {
  const [code, seat] = tablesOf(id).find(([, { over }]) => !over) ?? [];
  return h(
    ".buttons",
    code &&
      seat &&
      linkButton(t("Go on with {game}", { game: kindOf(seat.game).name() }), addressOf(code, seat)),
    linkButton(t("Past sessions"), `#/group/${id}/records`),
    people,
  );
}

/** Those at today's session, if there has been one. @param {Group | null} group */
function hereToday(group) {
  const session = group?.sessions.find(({ date }) => date === today());
  return (
    session &&
    group?.people.filter(({ id }) => session.present.includes(id)).map(({ name }) => name)
  );
}

/**
 * @param {HTMLElement} root
 * @param {Group | null} known
 * @param {(group: Group, code: string) => void} begin
 * @param {string[]} [stillHere]
 */
export function setUp(root, known, begin, stillHere = hereToday(known)) {
  let [group, starting, chosen] = [known, false, KINDS[0]];
  /** What the worker has set, in place of what suits the number of people. @type {Record<string, number>} */
  const settings = {};
  let shown = idsByName(known);
  const returning = !known && recentGroups().length > 0;
  const list = new NameList(known?.names ?? [], draw);
  if (stillHere?.length) list.onlyHere(stillHere);

  /** @type {(kind: GroupGameKind) => Options} */
  function optionsFor(kind) {
    const setting = kind.setting?.(list.here.length || 1);
    return setting ? { [setting.name]: settings[setting.name] ?? setting.usual } : {};
  }

  /** @param {GroupGameKind} kind */
  function choice(kind) {
    const [people, options] = [list.here.length, optionsFor(kind)];
    const minutes = Math.round(kind.minutes(people || 1, options));
    const short = kind.turns(people || 1, options) < people && t("Not everybody will get a turn.");
    const onchange = () => {
      chosen = kind;
      draw();
    };
    return h(
      "label",
      { "data-key": kind.id },
      h("input", { type: "radio", name: "game", checked: kind === chosen, onchange }),
      h(
        "span",
        h("b", kind.name()),
        h("span", kind.about()),
        people > 0 &&
          h("small", tn("About {n} minute.", "About {n} minutes.", minutes), " ", short),
      ),
    );
  }

  function settingField() {
    const setting = chosen.setting?.(list.here.length || 1);
    if (!setting) return null;
    const choose = (/** @type {number} */ value) => {
      settings[setting.name] = value;
      draw();
    };
    const options = optionsFor(chosen);
    const each = Math.floor(chosen.turns(list.here.length || 1, options) / list.here.length);
    const help =
      list.here.length && each ? tn("About {n} turn each.", "About {n} turns each.", each) : "";
    return field(
      setting.label,
      select(setting.choices, Number(options[setting.name]), choose),
      help,
    );
  }

  function fault() {
    const { names, here, problem } = list;
    if (names.length > MOST_NAMES) return problem || t("A group can have 100 names at the most.");
    const over = here.length - MOST_PRESENT;
    return (
      problem || (over > 0 ? t("40 can play at once. Untick {number}.", { number: over }) : "")
    );
  }

  /** Save the list, and go on if that worked. @param {(group: Group) => unknown} next */
  async function save(next) {
    const { names } = list;
    if (fault()) return toast(fault());
    if (!names.length) return toast(t("First type at least one name."));
    if (starting) return;
    starting = true;
    try {
      if (group) shown = await saveList(group, names, shown);
      else {
        group = await askForGroup("groups", { names });
        shown = idsByName(group);
      }
      if (!known && group.language !== pageLanguage())
        await change(group, "/details", { language: pageLanguage() });
      if (root.isConnected) await next(group);
    } catch (error) {
      toast(error);
    }
    starting = false;
  }

  function start() {
    const { names, here } = list;
    const nobody = () => toast(t("First tick at least one name."));
    if (names.length && !here.length && !fault()) return nobody();
    return save(async (saved) => {
      const ids = new Set(here.map((name) => shown.get(nameKey(name))));
      const people = saved.people.filter(({ id, listed }) => listed && ids.has(id));
      if (!people.length) return nobody();
      begin(saved, await deal(saved, people, chosen.id, optionsFor(chosen)));
    });
  }

  /**
   * Names that have been added go along, to be given a language before their first game. If any has
   * gone from the box, it may be a change of spelling, and to save that would make two people of one.
   */
  function peopleLink() {
    const onclick = (/** @type {Event} */ event) => {
      const typed = new Set(list.names.map(nameKey));
      const added = typed.size > shown.size && [...shown.keys()].every((key) => typed.has(key));
      if (known && !added) return;
      event.preventDefault();
      save(({ id }) => {
        history.replaceState(null, "", `#/group/${id}`);
        location.assign(`#/group/${id}/people`);
      });
    };
    return linkButton(t("People"), known ? `#/group/${known.id}/people` : "#/group", { onclick });
  }

  function draw() {
    document.title = `${t("Cards with a group")} – Facedown`;
    const form = h(
      "form",
      { onsubmit: submitted(start) },
      list.draw(fault(), { rows: 5, autofocus: !known && !returning }),
      !known && list.names.length > 0 && h(".buttons", { "data-key": "people" }, peopleLink()),
      known && h("p.quiet", t("To correct a name and keep that person's record, choose People.")),
      h("fieldset.game-choice", h("legend", t("What will you play?")), KINDS.map(choice)),
      settingField(),
      h("button.primary.large", { type: "submit", "data-key": "start" }, t("Start the game")),
      displaySwitches(draw),
    );
    patch(
      root,
      masthead(),
      h(
        "main.sheet.group",
        h("h1", h("bdi", known?.title || t("Cards with a group"))),
        h("p", t("You are the dealer. Ask each person in turn, and tap their answer.")),
        known && groupLinks(known, peopleLink()),
        returning && earlierGroups(),
        languageField(group, draw),
        form,
        known ? bookmarkNote(known) : !returning && earlierGroups(),
      ),
    );
  }

  draw();
  if (!known && !returning) root.querySelector("textarea")?.focus({ preventScroll: true });
}
