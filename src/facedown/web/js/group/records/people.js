/** Looking after a group: its title, each person's name and language, and deleting. */

import { fieldOf, h, submitted } from "../../dom.js";
import { t } from "../../language.js";
import { LANGUAGES, loadLanguage } from "../../languages.js";
import { nameKey } from "../../names/name.js";
import { confirmFirst, dialog, toast } from "../../notices.js";
import { field, select } from "../../screens/fields.js";
import { serverless } from "../../static-site.js";
import { button, link, submitButton, textField } from "../../ui/controls.js";
import { change, deleteGroup, deleteMember } from "../groups.js";
import { translationNote } from "../tools.js";
import { saveGroup } from "./files.js";
import { drawRecord } from "./tables.js";

/** @import { Group, Member } from "../groups.js" */

const copies = () =>
  t("Backups, saved files and printed sheets from before will still hold the names.");

/** @type {(group: Group, person: Member, redraw: () => void) => void} */
function editDialog(group, person, redraw) {
  let language = person.language ?? "";
  const { name } = person;
  const deleted = () => (group.people.length ? redraw() : location.replace("#/group"));
  const remove = () =>
    confirmFirst(
      t("Delete {name} for good?", { name }),
      `${t("They go from the list and from every session. Their name goes from the notes too, where it is written in full.")} ${copies()}`,
      t("Delete"),
      () => deleteMember(group, person).then(deleted, toast),
    );
  const save = async (/** @type {string} */ typed) => {
    try {
      await loadLanguage(language);
      await change(group, `/people/${person.id}`, {
        name: typed,
        language: language || null,
      });
      close();
      redraw();
    } catch (error) {
      toast(error);
    }
  };
  const onsubmit = submitted((value) => {
    const typed = value("name");
    const other = group.people.find(
      (each) => each.id !== person.id && nameKey(each.name) === nameKey(typed),
    );
    // Two who came on the same day are not one person, and the room says so.
    const together = (/** @type {Member} */ { id }) =>
      group.sessions.some(({ present }) => present.includes(id) && present.includes(person.id));
    if (!other || together(other)) return save(typed);
    return confirmFirst(
      t("Are {name} and {other} the same person?", { name, other: other.name }),
      t("This can't be undone."),
      t("Join their records"),
      () => save(typed),
    );
  });
  const choose = (/** @type {string} */ tag) => {
    language = tag;
  };
  const control = select(
    ["", ...Object.keys(LANGUAGES)],
    language,
    choose,
    (tag) => LANGUAGES[tag] ?? t("The group's"),
  );
  const content = h(
    "form",
    { onsubmit },
    textField(t("Name"), { name: "name", required: true, value: name }),
    field(t("Their own language"), control),
    translationNote(),
    h(".buttons", submitButton(t("Save")), button(t("Delete"), remove)),
  );
  const { close } = dialog(name, () => content, "group");
}

/** @type {(root: HTMLElement, group: Group) => void} */
export function peoplePage(root, group) {
  const redraw = () => peoplePage(root, group);
  const rows = group.people.map((person) => {
    const { id, name, language, listed } = person;
    const notes = [language && LANGUAGES[language], !listed && t("No longer on the list")];
    return h(
      "li",
      { "data-key": id },
      h(
        ".who",
        link(h("bdi", name), `#/group/${group.id}/people/${id}`),
        h("small", notes.filter(Boolean).join(" · ")),
      ),
      button(t("Change"), () => editDialog(group, person, redraw), {
        "aria-label": `${t("Change")}: ${name}`,
      }),
    );
  });
  const onchange = (/** @type {Event} */ event) =>
    change(group, "/details", { title: fieldOf(event).value }).then(redraw, toast);
  const remove = () =>
    confirmFirst(
      t("Delete this group?"),
      `${t("Its people, sessions and notes go for good.")} ${copies()}`,
      t("Delete"),
      () => deleteGroup(group).then(() => location.replace("#/group"), toast),
    );
  const where = serverless
    ? t("All of it is in this browser, on this device. Anybody who can use the device can read it.")
    : t(
        "All of it is on the computer that runs Facedown. Whoever runs that can read it, and so can anybody with the group's link.",
      );
  drawRecord(
    root,
    group,
    { title: t("People"), back: "" },
    textField(t("The group's name, for its sheets"), {
      value: group.title,
      maxlength: 80,
      onchange,
    }),
    h("ul.people", rows),
    h("h2", t("What is kept")),
    h(
      "p",
      t("Names, languages, who took part on which day, how their games went, and your notes."),
      " ",
      where,
    ),
    h("p", t("To move to a new tablet, save the group as a file, and open that file there.")),
    h(
      ".buttons",
      button(t("Save the group as a file"), () => saveGroup(group)),
      button(t("Delete this group"), remove),
    ),
  );
}
