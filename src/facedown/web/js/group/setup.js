/** Before a group's game: who is here today, and what will they play? */

import { today } from "../dates.js";
import { h, patch, submitted } from "../dom.js";
import { t, tn } from "../language.js";
import { NameList } from "../names/control.js";
import { toast } from "../notices.js";
import { field, select } from "../screens/fields.js";
import { masthead } from "../screens/masthead.js";
import { addressOf, keepSeat } from "../storage.js";
import { request } from "../transport.js";
import { clipped, jsonPicker, linkButton } from "../ui/controls.js";
import { KINDS, kindOf } from "./games/list.js";
import { askForGroup, change, labelOf, memberFor, recentGroups, tablesOf } from "./groups.js";
import { openSavedGroup } from "./records/files.js";
import { bookmarkNote, displaySwitches, languageField } from "./tools.js";

/** @import { Options } from "../types.js" */
/** @import { GroupGameKind } from "./games/types.js" */
/** @import { Group } from "./groups.js" */

const [MOST_PRESENT, MOST_NAMES] = [40, 100];

/**
 * @param {Group} group
 * @param {string[]} names Those who are here.
 * @param {string} game
 * @param {Options} settings
 */
async function deal(group, names, game, settings) {
  const [people, date] = [names.flatMap((name) => memberFor(group, name) ?? []), today()];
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
  return [
    h("h2", t("Or use a group from before")),
    h(".buttons", links, h("label.button", t("Open a saved group"), jsonPicker(open))),
  ];
}

/** @param {Group} group */
function groupLinks({ id }) {
  const [code, seat] = tablesOf(id).find(([, { over }]) => !over) ?? [];
  return h(
    ".buttons",
    code &&
      seat &&
      linkButton(t("Go on with {game}", { game: kindOf(seat.game).name() }), addressOf(code, seat)),
    linkButton(t("Past sessions"), `#/group/${id}/records`),
    linkButton(t("People"), `#/group/${id}/people`),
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

  async function start() {
    const { names, here } = list;
    if (fault()) return toast(fault());
    if (!here.length)
      return toast(
        names.length ? t("First tick at least one name.") : t("First type at least one name."),
      );
    if (starting) return;
    starting = true;
    try {
      group = await askForGroup(group ? `groups/${group.id}` : "groups", { names });
      if (group.language !== document.documentElement.lang)
        await change(group, "/details", { language: document.documentElement.lang });
      begin(group, await deal(group, here, chosen.id, optionsFor(chosen)));
    } catch (error) {
      toast(error);
    }
    starting = false;
  }

  function draw() {
    document.title = `${t("Cards with a group")} – Facedown`;
    const form = h(
      "form",
      { onsubmit: submitted(start) },
      list.draw(fault(), { rows: 5, autofocus: !known }),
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
        known && groupLinks(known),
        languageField(group, draw),
        form,
        known ? bookmarkNote(known) : earlierGroups(),
      ),
    );
  }

  draw();
  if (!known) root.querySelector("textarea")?.focus({ preventScroll: true });
}
