/** Reading a list of names as it really comes: typed, or pasted from a document, a sheet or an email. */

import { pageLanguage, t } from "../language.js";
import { readTable } from "./columns.js";
import { hasKnownName, isAboutHealth, isCapitalized, isOrdinary, share } from "./likeness.js";
import { readLines } from "./lines.js";
import { nameKey, tidyName, tooLong } from "./name.js";
import { leftOut, NOTE_SIGN } from "./phrases.js";
import { linesOf, sentencesOf, splitAt, withPlainBullets } from "./rows.js";
import { findTable } from "./tables.js";
import { GREETING, MAIL_HEADER, MAIL_RECIPIENTS, SIGN_OFF } from "./vocabulary.js";

/** @import { Item } from "./phrases.js" */

/**
 * What somebody has said about a list. Whatever is missing is worked out from the text.
 * @typedef {object} Choices
 * @property {string} [source] The id of the columns that hold the names.
 * @property {boolean} [surnamesFirst] Whether "Hill, Margaret" is one person.
 */

/**
 * @typedef {object} Reading
 * @property {Item[]} items The people and all that was left out, in the order of the text.
 * @property {{ id: string, label: string }[]} [sources] Where a table's names may be.
 * @property {string} [used] The id of the source that was read.
 * @property {string[]} [unused] Other columns that seem to hold names.
 * @property {{ example: string, joined: boolean } | null} [pair] Two names that may be one person's.
 * @property {string} [problem] Why nothing was read.
 */

const MOST_CHARACTERS = 50_000;
const MOST_LINES = 500;
const MOST_COLUMNS = 200;
const LONGEST_WORD = 900;
const MOST_ITEMS = 1000;
const FRAMING = [MAIL_HEADER, GREETING, SIGN_OFF];
const SERIES = /(?:^| )\p{Lu}\S*(?:,| and(?: \p{Ll}+){0,2}| &) \p{Lu}/u;
const ROOM_NUMBER = / \d{1,3}[a-z]?$/i;

/**
 * The places of the lines to be read: not saved names, nor an email's headers, greeting or signature.
 * @param {string[]} lines
 * @param {Set<string>} saved
 */
function toBeRead(lines, saved) {
  const texts = lines.map(tidyName).map((text) => (saved.has(text) ? null : text));
  const frames = (/** @type {string | null} */ text) => FRAMING.some((is) => is.test(text ?? ""));
  const first = texts.findIndex((text) => text && !frames(text) && !MAIL_RECIPIENTS.test(text));
  const hasBody = first >= 0 && texts.some(frames);
  // Thanks may open an email too, so only those below the list begin a signature.
  const signature = texts.findIndex((text, n) => n > first && SIGN_OFF.test(text ?? ""));
  return texts
    .slice(0, signature < 0 ? undefined : signature)
    .flatMap((text, n) =>
      text === null || frames(text) || (hasBody && MAIL_RECIPIENTS.test(text)) ? [] : [n],
    );
}

/**
 * The sentences of a line that lists people, and its greeting. Other lines are one person's notes.
 * @param {string} line
 */
function asSentences(line) {
  const lists = SERIES.test(line) || (isCapitalized(line) && !NOTE_SIGN.test(line));
  if (!lists || MAIL_HEADER.test(line)) return [line];
  return sentencesOf(GREETING.test(line) ? line.replace(/, (?=\S)/, ",\n") : line);
}

/**
 * Settle what only the whole list can show.
 * @param {Item[]} items
 * @returns {Item[]}
 */
function settled(items) {
  const people = items.filter(({ kind, saved }) => kind === "person" && !saved);
  // A number after most of the names is a room. After a few, it tells two Margarets apart.
  const bare = people.map(({ text }) => text.replace(ROOM_NUMBER, ""));
  const rooms =
    share(people, ({ text }) => ROOM_NUMBER.test(text)) > 0.5 &&
    new Set(bare).size > Math.max(1, people.length / 2);
  /** @type {Map<string, number>} */
  const counts = new Map();
  const calledBy = (/** @type {string} */ text) => new Set([text, text.split(" ")[0]].map(nameKey));
  for (const { kind, text, mention } of items) {
    if (kind !== "person" || mention) continue;
    for (const key of calledBy(text)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return items.map((item) => {
    if (item.kind !== "person" || item.saved) return item;
    const namesakes = counts.get(nameKey(item.text)) ?? 0;
    if (item.mention && namesakes) return { ...item, kind: "other" };
    const { aside = "", text } = item;
    const telling = aside && (!isOrdinary(aside) || /\d/.test(aside) || hasKnownName(aside));
    if (namesakes > 1 && telling && !isAboutHealth(aside) && !tooLong(`${text} (${aside})`))
      return { ...item, text: `${text} (${aside})` };
    return rooms ? { ...item, text: text.replace(ROOM_NUMBER, "") } : item;
  });
}

/**
 * @param {string} text
 * @param {Choices} [choices]
 * @param {string[]} [saved] Names from before. A line that is one of them is taken as it stands.
 * @returns {Reading}
 */
export function readList(text, choices = {}, saved = []) {
  const refused = (/** @type {string} */ problem) => ({ items: [], problem });
  const most = (/** @type {number} */ limit) => ({ most: limit.toLocaleString(pageLanguage()) });
  if (text.length > MOST_CHARACTERS)
    return refused(
      t(
        "That is too much to read: it has over {most} characters. Paste only the names.",
        most(MOST_CHARACTERS),
      ),
    );
  // Normalizing a long enough run of accents takes quadratic time.
  if (text.split(/[\s,;]/).some((word) => word.length > LONGEST_WORD))
    return refused(
      t(
        "That is too much to read: it has over {most} characters in one word. Paste only the names.",
        most(LONGEST_WORD),
      ),
    );
  const kept = new Set(saved);
  const written = linesOf(text, kept);
  if (written.filter((line) => /[^ ,;]/.test(tidyName(line))).length > MOST_LINES)
    return refused(
      t(
        "That is too much to read: it has over {most} lines. Paste only the names.",
        most(MOST_LINES),
      ),
    );
  if (written.some((line) => splitAt(line, "\t,;|").length > MOST_COLUMNS))
    return refused(
      t(
        "That is too much to read: it has over {most} columns. Paste only the names.",
        most(MOST_COLUMNS),
      ),
    );

  const listIn = (/** @type {string[]} */ lines) =>
    withPlainBullets(toBeRead(lines, kept).map((n) => lines[n]));
  const table = findTable(listIn(written));
  const all = written.flatMap((line) =>
    table || kept.has(tidyName(line)) ? line : asSentences(line),
  );
  const texts = all.map(tidyName);
  const known = {
    chosen: choices.surnamesFirst,
    surnamesFirst: texts.some((line) => kept.has(line) && line.includes(",")),
    continued: kept.has(texts.find(Boolean) ?? ""),
  };
  const { found, ...reading } = table
    ? readTable(table, choices.source)
    : readLines(listIn(all), known);

  const onLine = new Map(toBeRead(all, kept).map((n, place) => [n, found[place]]));
  /** @type {Item[]} */
  const items = texts.flatMap((text, n) => {
    if (kept.has(text)) return [{ kind: "person", text, saved: true }];
    const short = text.split(" ").length <= 3 && FRAMING.some((is) => is.test(text));
    return (
      onLine.get(n) ?? (short || MAIL_HEADER.test(text) ? [{ kind: "note", text }] : leftOut(text))
    );
  });
  if (items.length > MOST_ITEMS)
    return refused(
      t(
        "That is too much to read: it has over {most} names and notes. Paste only the names.",
        most(MOST_ITEMS),
      ),
    );
  return { items: settled(items), ...reading };
}
