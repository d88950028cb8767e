/** Reading a list of names as it really comes: typed, or pasted from a document or a spreadsheet. */

const LONGEST_NAME = 40;

const SEPARATOR = /[\t,;|，、]|\s(?:and|&|\+|\/)\s/i;
/** "1." or "2)" in the middle of a line, as when a numbered list has lost its line ends. */
const NEXT_NUMBER = /\s(?=\(?\d{1,3}[.)]\s*\p{L})/u;
const MARKER =
  /^(?:[-–—•●○◦▪■·*>☐☑✓✔\uf0b7\uf0a7]+|\[[ x]?\]|(?:no\.?\s*|[#(])?\d{1,3}\s*[.):–-]*|\(?[a-z]\)|and\s)\s*/i;
const HEADING =
  /^(?:(?:first|last|full|given|family|resident|player)s?'?s?\s*)?(?:names?|surname|forename|residents?|players?|people|attendees|participants|room(?: no\.?| number)?|no\.?|number|#|notes?|age)$/i;
const NOT_A_NAME = /^(?:(?:room|rm|flat|bed)\.?\s*\d+\w?|[^\p{L}]*|sep=.?)$/iu;

/** @param {string} cell */
function tidy(cell) {
  const bare = cell.replace(/^[\s"“”]+|[\s"“”]+$/g, "").replace(/\s+/g, " ");
  if (NOT_A_NAME.test(bare)) return "";
  // A full stop after a name goes, and one after an initial stays.
  return bare
    .replace(MARKER, "")
    .replace(MARKER, "")
    .replace(/(\p{L}{3})\.$/u, "$1");
}

/** @param {string} line */
function cells(line) {
  // Within quotes, as a spreadsheet writes them, a comma is part of the name.
  const whole = line.replace(/(^|[,;\t])"([^",]*),([^",]*)"(?=[,;\t]|$)/g, "$1$2$3");
  return whole
    .split(SEPARATOR)
    .flatMap((cell) => cell.split(NEXT_NUMBER))
    .map(tidy);
}

/**
 * @param {string} text
 * @param {boolean | null} [onePerLine] Whether a line such as "Smith, Ann" is one person. With
 *   null, it is if a heading says so.
 * @returns {{ names: string[], onePerLine: boolean, ambiguous: boolean, problem: string }}
 */
export function readNames(text, onePerLine = null) {
  const lines = text
    .normalize("NFC")
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .split(/[\n\r\v\f\u2028\u2029]/)
    .map((line) =>
      cells(line.replace(/^[^,;\t]{0,60}:(?!\d)/, (lead) => (/^\s*\d/.test(lead) ? lead : ""))),
    )
    .filter((row) => row.some(Boolean));
  // Whatever stands above a row of headings is a title.
  const heading = lines.findIndex(
    (row, n) => n < 4 && row.every((cell) => !cell || HEADING.test(cell)),
  );
  const headings = lines[heading] ?? [];
  const wanted = headings.map((cell) => !/^(room|no|number|#|age)/i.test(cell));
  const rows = lines
    .slice(heading + 1)
    .map((row) => row.filter((cell, n) => cell && (wanted[n] ?? true)));
  const ambiguous = rows.length > 1 && rows.some((row) => row.length > 1);
  const joined = ambiguous && (onePerLine ?? headings.filter(Boolean).length > 1);
  const names = (joined ? rows.map((row) => row.join(" ")) : rows.flat()).filter(Boolean);
  const long = names.find((name) => [...name].length > LONGEST_NAME);
  const problem = long
    ? `“${long.slice(0, 24)}…” is too long for one name. Put each name on its own line.`
    : "";
  return { names: toldApart(names), onePerLine: joined, ambiguous, problem };
}

/**
 * Margaret, and Margaret 2.
 * @param {string[]} names
 */
export function toldApart(names) {
  const taken = new Set();
  return names.map((name) => {
    let candidate = name;
    for (let number = 2; taken.has(candidate.toLowerCase()); number++) {
      candidate = `${name.slice(0, LONGEST_NAME - 3)} ${number}`;
    }
    taken.add(candidate.toLowerCase());
    return candidate;
  });
}
