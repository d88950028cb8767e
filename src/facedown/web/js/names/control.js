/** The box for a list of names, with the people found in it and all that was left out. */

import { fieldOf, h } from "../dom.js";
import { t, tn } from "../language.js";
import { field } from "../screens/fields.js";
import { checkbox } from "../ui/controls.js";
import { LONGEST_NAME, storedNames, toldApart, tooLong } from "./name.js";
import { readList } from "./read.js";

/** @import { Child } from "../types.js" */
/** @import { Item } from "./phrases.js" */
/** @import { Choices } from "./read.js" */

/** @typedef {Item & { id: string }} Entry */

/**
 * @param {string} text
 * @param {number} most
 */
const clipped = (text, most) =>
  [...text].length > most ? `${[...text].slice(0, most).join("")}…` : text;

/**
 * An id for each item that stays the same while other lines are edited.
 * @param {Item[]} items
 * @returns {Entry[]}
 */
function identified(items) {
  const seen = new Map();
  return items.map((item) => {
    seen.set(item.text, (seen.get(item.text) ?? 0) + 1);
    return { ...item, id: `${seen.get(item.text)} ${item.text}` };
  });
}

/**
 * Give each person a name of their own. Saved names have the first claim.
 * @param {Entry[]} people
 */
function named(people) {
  const claims = [...people.filter(({ saved }) => saved), ...people.filter(({ saved }) => !saved)];
  const names = toldApart(claims.map(({ name, text }) => name ?? text));
  const nameOf = new Map(claims.map(({ id }, n) => [id, names[n]]));
  return people.map(({ id }) => ({ id, text: nameOf.get(id) ?? "" }));
}

/** @type {(title: string, content: Child) => Child} */
const part = (title, content) => h("fieldset", { "data-key": title }, h("legend", title), content);

export class NameList {
  /**
   * @param {string[]} saved Names from before, which stay as they are written.
   * @param {() => void} redraw
   * @param {string} [text] What the box holds at first, if not those names.
   */
  constructor(saved, redraw, text) {
    this.saved = storedNames(saved);
    this.redraw = redraw;
    this.text = text ?? this.saved.join("\n");
    /** @type {Choices} */
    this.choices = {};
    /** @type {Map<string, boolean>} Whether an entry is a person, where somebody has said. */
    this.corrections = new Map();
    /** @type {Set<string>} Those who stay on the list, but aren't playing. */
    this.away = new Set();
    this.found = this.find();
  }

  find() {
    const { items, ...reading } = readList(this.text, this.choices, this.saved);
    const entries = identified(items);
    const isPerson = (/** @type {Entry} */ { id, kind }) =>
      this.corrections.get(id) ?? kind === "person";
    const others = entries.filter((entry) => !isPerson(entry));
    return {
      ...reading,
      ids: new Set(entries.map(({ id }) => id)),
      people: named(entries.filter(isPerson)),
      leftOut: others.filter(({ kind }) => kind !== "note"),
      notes: others.filter(({ kind }) => kind === "note"),
    };
  }

  /** Everybody, to be kept for next time. */
  get names() {
    return this.found.people.map(({ text }) => text);
  }

  /** Those who are playing. */
  get here() {
    return this.found.people.filter(({ id }) => !this.away.has(id)).map(({ text }) => text);
  }

  /** Untick everybody else. @param {string[]} names */
  onlyHere(names) {
    for (const { id, text } of this.found.people) if (!names.includes(text)) this.away.add(id);
  }

  /** Why the list can't be used, if it can't. */
  get problem() {
    const long = this.names.find(tooLong);
    if (!long) return this.found.problem ?? "";
    return t("“{name}” is too long. A name can have {most} characters at the most.", {
      name: clipped(long, 24),
      most: LONGEST_NAME,
    });
  }

  /** @param {Choices} [choices] */
  changed(choices) {
    Object.assign(this.choices, choices);
    this.found = this.find();
    this.redraw();
  }

  /** @param {string} text */
  type(text) {
    // What was said of one list doesn't hold for another that is pasted over it.
    const edited = text.startsWith(this.text.slice(0, 8)) || text.endsWith(this.text.slice(-8));
    if (!edited) this.choices = {};
    this.text = text;
    this.changed();
    // Nor does what was said of a name hold once it has been deleted.
    for (const said of [this.corrections, this.away]) {
      for (const id of said.keys()) if (!this.found.ids.has(id)) said.delete(id);
    }
  }

  /**
   * Move an entry among the people or out of them. The focus goes with it.
   * @param {Event} event
   * @param {string} id
   * @param {boolean} isPerson
   */
  correct(event, id, isPerson) {
    const control = fieldOf(event).closest(".name-list");
    this.corrections.set(id, isPerson);
    this.away.delete(id);
    this.changed();
    const moved = control?.querySelector(`[data-key="${CSS.escape(id)}"] :is(input, button)`);
    if (moved instanceof HTMLElement) moved.focus({ preventScroll: true });
  }

  sourceChoice() {
    const { sources = [], used } = this.found;
    const options = sources.map(({ id, label }) => {
      const onchange = () => this.changed({ source: id });
      const radio = h("input", { type: "radio", name: "source", checked: id === used, onchange });
      return h("label", { "data-key": id }, radio, h("bdi", clipped(label, 60)));
    });
    return sources.length > 1 && part(t("Column with the names"), h(".chips", options));
  }

  commaChoice() {
    const { pair } = this.found;
    if (!pair) return null;
    const box = checkbox(pair.joined, (surnamesFirst) => this.changed({ surnamesFirst }));
    const help = t("Tick if “{name}” is one person.", { name: clipped(pair.example, 60) });
    return field(t("Surnames come first"), box, help);
  }

  attendance() {
    const chips = this.found.people.map(({ id, text }) => {
      const box = checkbox(!this.away.has(id), () => {
        if (!this.away.delete(id)) this.away.add(id);
        this.redraw();
      });
      return h("li", { "data-key": id }, h("label", box, h("bdi", text)));
    });
    return h("ul.attendance.chips", { "data-key": "people", "aria-label": t("People") }, chips);
  }

  /**
   * @param {{ id: string, text: string }[]} entries
   * @param {"Add" | "Remove"} verb
   */
  buttons(entries, verb) {
    const chips = entries.map(({ id, text }) => {
      const onclick = (/** @type {Event} */ event) => this.correct(event, id, verb === "Add");
      const button = h(
        "button",
        { onclick },
        h("b", verb === "Add" ? t("Add") : t("Remove")),
        " ",
        h("bdi", text),
      );
      return h("li", { "data-key": id }, button);
    });
    return h("ul.chips", chips);
  }

  /**
   * @param {string} fault What is wrong, if anything.
   * @param {Record<string, unknown>} box Attributes for the box.
   * @returns {Child}
   */
  draw(fault, box) {
    const { people, leftOut, notes, unused = [] } = this.found;
    const away = people.filter(({ id }) => this.away.has(id));
    const others = unused.map((label) => `“${clipped(label, 30)}”`).join(", ");
    const summary = people.length > 0 && [
      h("b", tn("{n} player", "{n} players", people.length - away.length)),
      " ",
      t("Untick anyone who isn't here today."),
      !this.saved.length && ` ${t("To change a name, edit it in the box.")}`,
      others &&
        h(
          "strong",
          " ",
          t("Not counted: {columns}, where there seem to be more names.", { columns: others }),
        ),
    ];
    const rest = [h("summary", t("The rest of the text")), this.buttons(notes, "Add")];
    const oninput = (/** @type {Event} */ event) => this.type(fieldOf(event).value);
    return h(
      ".name-list",
      { "data-key": "names" },
      h(
        "label.stacked",
        h("b", t("Who is playing?")),
        h("span", t("Type the names, or paste a list.")),
        h("textarea", { ...box, dir: "auto", spellcheck: "false", oninput }, this.text),
      ),
      this.sourceChoice(),
      this.commaChoice(),
      h("p", { role: "status", class: fault && "trouble" }, fault || summary),
      this.attendance(),
      away.length > 0 &&
        part(t("Not playing, but kept for next time"), this.buttons(away, "Remove")),
      leftOut.length > 0 && part(t("Anybody else?"), this.buttons(leftOut, "Add")),
      notes.length > 0 && h("details", { "data-key": "notes" }, rest),
    );
  }
}
