/** During a game: people who come late, leave, and come back. */

import { today } from "../dates.js";
import { h, submitted } from "../dom.js";
import { t, tn } from "../language.js";
import { nameKey, tidyName, toldApart } from "../names/name.js";
import { confirmFirst, dialog, toast } from "../notices.js";
import { seatAt } from "../storage.js";
import { button, submitButton, textField } from "../ui/controls.js";
import { change, labelOf, memberFor, refresh } from "./groups.js";

/** @import { GroupGame } from "./game.js" */
/** @import { Member } from "./groups.js" */

let adding = false;

/** When somebody who is not in this round will be asked. @type {(game: GroupGame, person: number) => string} */
function whenAsked({ view, kind, names }, person) {
  const { waiting, people } = view.circle;
  const nextRound =
    waiting.length + people.slice(0, person).filter(({ present }) => present).length;
  const [ahead, fields] = [
    waiting.includes(person) ? waiting.indexOf(person) : nextRound,
    { name: names[person] },
  ];
  if (kind.meanwhile && !waiting.includes(person)) return t("{name} is back.", fields);
  if (!kind.lasts(view, ahead))
    return t("{name} is noted as here, but the cards will run out before their turn.", fields);
  if (!ahead) return t("{name} will be asked next.", fields);
  return tn(
    "{name} will be asked after {n} more turn.",
    "{name} will be asked after {n} more turns.",
    ahead,
    fields,
  );
}

/** @type {(game: GroupGame, person: number) => Promise<void>} */
async function comeBack(game, person) {
  if (await game.table.move(`return ${person}`)) toast(whenAsked(game, person));
}

/** @type {(game: GroupGame, member: Member) => Promise<void>} */
async function join(game, member) {
  const { table, group, view } = game;
  const before = table.snapshot.table.roster.slice(0, view.circle.people.length);
  const day = seatAt(table.code)?.date ?? today();
  await change(group, `/sessions/${day}`, { came: [member.id] });
  const seated =
    (await table.send("roster", { names: [...before, labelOf(member)] })) &&
    (await table.move("join"));
  if (seated) toast(whenAsked(game, before.length));
}

/** A name that somebody in the game has is another person's. @type {(game: GroupGame, typed: string) => Promise<void>} */
async function add(game, typed) {
  await refresh(game.group);
  const { group, view } = game;
  const playing = game.names.slice(0, view.circle.people.length);
  const number = playing.findIndex((name) => nameKey(name) === nameKey(typed));
  if (view.legal.includes(`return ${number}`)) return comeBack(game, number);
  const known = group.people.find(({ name }) => nameKey(name) === nameKey(typed));
  const taken = group.people.map((each) => each.name);
  const name =
    number < 0
      ? (known?.name ?? tidyName(typed))
      : String(toldApart([...taken, known?.name ?? typed]).at(-1));
  if (!group.names.includes(name)) await change(group, "", { names: [...group.names, name] });
  const member = memberFor(group, name);
  return member && join(game, member);
}

/** @param {() => Promise<void>} work */
async function once(work) {
  if (adding) return;
  adding = true;
  await work().catch(toast);
  adding = false;
}

/** @type {(game: GroupGame, person: number) => HTMLElement} */
function row(game, person) {
  const { circle, legal } = game.view;
  const [{ present, guesses, passes, first_round }, name] = [
    circle.people[person],
    game.names[person],
  ];
  const alone = circle.people.filter((each) => each.present).length < 2;
  const leave = () => game.table.move(`leave ${person}`);
  const ask = () =>
    confirmFirst(
      t("Has {name} left?", { name }),
      t("They keep what they have won, and can come back."),
      t("Yes, they have left"),
      leave,
    );
  const awaited = first_round > 1 && !guesses && !passes && circle.waiting.length > 0;
  const note = present ? awaited && whenAsked(game, person) : t("Left early");
  return h(
    "li",
    h(".who", h("bdi", name), h("small", note)),
    legal.includes(`leave ${person}`) &&
      !alone &&
      button(t("Leaving"), ask, { "aria-label": `${t("Leaving")}: ${name}` }),
    legal.includes(`return ${person}`) &&
      button(t("Back again"), () => comeBack(game, person), {
        "aria-label": `${t("Back again")}: ${name}`,
      }),
  );
}

/** @param {GroupGame} game */
export function peopleDialog(game) {
  const draw = () => {
    const { circle, legal } = game.view;
    const playing = game.members.slice(0, circle.people.length).map((each) => each?.id);
    const expected = game.group.people.filter(({ id, listed }) => listed && !playing.includes(id));
    const attributes = { name: "name", required: true, "data-key": circle.people.length };
    return [
      legal.includes("join") && [
        h(
          "form",
          { onsubmit: submitted((value) => once(() => add(game, value("name")))) },
          textField(t("A latecomer's name"), attributes),
          submitButton(t("Add them")),
        ),
        h(
          ".buttons",
          expected.map((each) =>
            button(t("{name} has come", { name: each.name }), () => once(() => join(game, each))),
          ),
        ),
      ],
      h(
        "ol.people",
        circle.people.map((_, person) => row(game, person)),
      ),
    ];
  };
  dialog(t("People"), draw, "group");
}
