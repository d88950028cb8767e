/** Choosing the columns of a table that hold the names, and reading the people from them. */

import { t } from "../language.js";
import {
  couldBeName,
  hasKnownName,
  hasLetters,
  headingKind,
  isData,
  isOneWord,
  isOrdinary,
  isSurname,
  isTitle,
  share,
  startsWithGivenName,
} from "./likeness.js";
import { readLines } from "./lines.js";
import { leftOut, readPhrase } from "./phrases.js";
import { unmarked } from "./rows.js";
import { cellsIn, filled, nameIn } from "./tables.js";
import { HONORIFIC, OTHER_WORDS, wordsOf } from "./vocabulary.js";

/** @import { Item } from "./phrases.js" */
/** @import { Table } from "./tables.js" */

/** @typedef {ReturnType<typeof describe>} Column */

/** Chinese, Japanese and Korean names are written surname first, with no space. */
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+$/u;
/** A column is of given names if this many of them are well-known ones. */
const SOME = 0.3;
const MOST = 0.7;

/**
 * @param {Table} table
 * @param {number} index
 */
function describe({ headings, body }, index) {
  const [heading, cells] = [headings[index] ?? "", cellsIn(body, index)];
  const names = filled(cells.map(nameIn)).filter(
    (name) => !/^[A-Z]\.?$/.test(name) && !HONORIFIC.test(name),
  );
  const worded = cells.filter((cell) => couldBeName(unmarked(cell)));
  const named = names.length / (cells.length || 1);
  const varied = new Set(names).size / (names.length || 1);
  const known = share(names, hasKnownName);
  const oneWord = share(names, isOneWord);
  const full = cells.length / (body.length || 1);
  // Names in lowercase count for a little, in case no other column has any.
  const likeness = Math.max(named, worded.length / (cells.length || 1) / 4);
  return {
    index,
    heading,
    cells,
    sample: names[0] ?? worded[0] ?? "",
    kind: !worded.length && cells.some(isData) ? null : headingKind(heading),
    score: likeness * Math.sqrt(full) * (0.75 + varied + known / 2 - oneWord / 4),
    isNames: named > MOST && (varied > MOST || (known > 0.5 && oneWord > 0.5)),
    holdsNames: known > 0 || (named > MOST && varied > MOST),
    inOneWord: oneWord >= 0.5,
    given: share(names, startsWithGivenName),
    surnames: share(names, isSurname),
    full,
  };
}

/**
 * Where a table's names may be: in one column, in two that make a name together, or in several.
 * @param {Column[]} columns
 */
function sourceOf(columns, joined = false) {
  const id = columns.map(({ index }) => index).join(joined ? "+" : ",");
  const titles = columns.map(({ heading, sample }) => heading || sample);
  const title = columns[0].heading ? titles.join(" + ") : `${titles.join(" ")}…`;
  const label =
    !joined && columns.length > 1
      ? t("Everybody in {number} columns", { number: columns.length })
      : title;
  return { id, label, columns, joined };
}

/**
 * Two halves of a name, in the order in which they are called out.
 * @param {Column} one
 * @param {Column} other
 */
function halves(one, other) {
  const lateness = (/** @type {Column} */ { kind, given, surnames }) =>
    kind === "first" ? -2 : kind === "last" ? 2 : surnames - given;
  const columns = [one, other].sort((a, b) => lateness(a) - lateness(b) || a.index - b.index);
  const unspaced = columns.every(({ sample }) => UNSPACED.test(sample));
  return sourceOf(unspaced ? columns.sort((a, b) => a.index - b.index) : columns, true);
}

/** @param {Column[]} columns */
function byHeadings(columns) {
  const [first, last, whole] = ["first", "last", "whole"].map((kind) =>
    columns.filter((column) => column.kind === kind),
  );
  // Beside Vorname or Apellidos, a plain "name" is the other half, unless it has both halves itself.
  const half = whole.find((column) => column.inOneWord);
  const [given, surname] = [first[0] ?? (last[0] && half), last[0] ?? (first[0] && half)];
  if (given && surname) return halves(given, surname);
  const [best] = [...whole, ...first, ...last];
  if (!best) return null;
  // A long list may be set in two blocks, side by side under the same headings.
  return sourceOf(columns.filter(({ heading }) => heading === best.heading));
}

/**
 * People stand to the left of their relatives and carers, and not under a heading such as Doctor.
 * @param {Column[]} columns
 */
function likeliest(columns) {
  let discount = 1;
  const scores = columns.map(({ score, heading, isNames, inOneWord }) => {
    const discounted = score * discount * (isOrdinary(heading) ? 0.6 : 1);
    if (isNames && !isOrdinary(heading)) discount *= inOneWord ? 0.9 : 0.7;
    return discounted;
  });
  return columns[scores.indexOf(Math.max(...scores))];
}

/** @param {Column[]} columns */
function byContents(columns) {
  const best = likeliest(columns);
  // A grid is names throughout, perhaps each with a number, and under no headings but titles.
  const worded = columns.filter(({ cells }) => cells.some(unmarked));
  const titles = worded.map(({ heading }) => heading);
  const alike = (/** @type {Column} */ { inOneWord, given }) =>
    worded.length > (inOneWord && given <= SOME ? 2 : 1) &&
    [1, 2].includes(columns.length / worded.length) &&
    inOneWord === best.inOneWord &&
    (!inOneWord || given > SOME === best.given > SOME);
  const inGrid = (/** @type {Column} */ column) =>
    column.isNames && (column.heading ? isTitle(column.heading, titles) : alike(column));
  if (worded.length > 1 && worded.every(inGrid)) return sourceOf(worded);
  const other = [best.index + 1, best.index - 1]
    .flatMap((index) => columns.filter((column) => column.index === index))
    .find((column) => column.isNames && column.inOneWord && column.full > MOST);
  const twoHalves =
    other &&
    best.inOneWord &&
    !isOrdinary(other.heading) &&
    Math.min(best.given, other.given) <= SOME;
  return twoHalves ? halves(best, other) : sourceOf([best]);
}

/**
 * The sources that somebody might choose. Where there are several columns, one is everybody.
 * @param {Column[]} columns
 */
function sourcesIn(columns) {
  const worded = columns.filter(({ sample }) => sample);
  const named = worded.filter(({ isNames }) => isNames);
  const short = named.filter(({ inOneWord }) => inOneWord);
  const titles = short.map(({ heading }) => heading);
  const pairs = short.flatMap((one, n) =>
    short[n + 1]?.index === one.index + 1 && !isTitle(one.heading, titles)
      ? [halves(one, short[n + 1])]
      : [],
  );
  const apart = [...worded.map((column) => [column]), named, worded].filter(({ length }) => length);
  return [...pairs, ...apart.map((each) => sourceOf(each))];
}

/**
 * @param {string[]} cells A row's cells in the columns of names.
 * @param {boolean} joined
 * @param {boolean} amongData Whether the row has other cells, as a person's has and a title's hasn't.
 * @returns {Item[]}
 */
function readCells(cells, joined, amongData) {
  const unusual = (/** @type {string} */ cell) =>
    !isData(cell) && !/\d/.test(cell) && wordsOf(cell).some((word) => !OTHER_WORDS.has(word));
  const sure = joined && cells.some(nameIn);
  const items = cells.flatMap((cell) =>
    readPhrase(cell, sure || (amongData && unusual(cell) && !headingKind(cell))),
  );
  const parts = items.filter(({ kind }) => kind === "person").map(({ text }) => text);
  if (!joined || parts.length < 2) return items;
  const text = parts.join(parts.every((part) => UNSPACED.test(part)) ? "" : " ");
  return [{ kind: "person", text }, ...items.filter(({ kind }) => kind !== "person")];
}

/**
 * @param {Table} table
 * @param {string} [chosen] The id of a source.
 */
export function readTable(table, chosen = "") {
  const { rows, start, headings, body } = table;
  const width = Math.max(headings.length, ...body.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, index) => describe(table, index)).filter(
    ({ heading, cells }) => heading || cells.length,
  );
  const guess = byHeadings(columns) ?? byContents(columns);
  const sources = new Map([guess, ...sourcesIn(columns)].map((each) => [each.id, each]));
  const source = sources.get(chosen) ?? guess;
  const found = rows.map((row, n) => {
    const text = filled(row).join(", ");
    const isHeading = n < start || filled(row).join() === filled(headings).join();
    // A line with no cells is a title, a footer, or a name that was typed in afterwards.
    if (row.length === 1 && (!isHeading || startsWithGivenName(text))) {
      const [typed] = readLines([text], { surnamesFirst: true, continued: true }).found;
      const onlyNames = typed.every(({ kind }) => kind === "person") && !/[:：]|\d{3}/.test(text);
      return onlyNames || startsWithGivenName(text) ? typed : leftOut(text);
    }
    const cells = filled(source.columns.map(({ index }) => row[index]));
    const items = readCells(cells, source.joined, filled(row).length > cells.length);
    if (!isHeading && items.some(({ kind }) => kind === "person")) return items;
    const name = cells.filter(hasLetters).join(" ") || filled(row).find(nameIn);
    return leftOut(text, name);
  });
  const unused = columns
    .filter((column) => column.holdsNames && !source.columns.includes(column))
    .map((column) => sourceOf([column]).label);
  return { found, sources: [...sources.values()], used: source.id, unused };
}
