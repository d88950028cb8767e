/** A table as a file that a spreadsheet opens rightly. */

import { download } from "./notices.js";

/** A spreadsheet would run text that begins like a formula. @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return value;
  const text = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const MONTH =
  "jan|january|feb|february|mar|march|apr|april|avril|abril|ma[iy]|mei|june?|jul[iy]?|juni|aug|august|sep|september|oct|october|nov|november|dec|december";
const NOT_A_NAME = new RegExp(`^(\\P{L}+|true|false|\\d+e\\d+|(${MONTH})[\\s\\d.,/-]+\\d)$`, "iu");

/** Excel would make a date of "June 2", and a number of "007". A no-break space stops it, unseen. @param {string} text */
export const asText = (text) => (NOT_A_NAME.test(text) ? `${text}\u00a0` : text);

/**
 * Excel parts the cells by semicolons wherever decimals have a comma. It needs the byte order mark
 * to read UTF-8.
 * @param {string} name
 * @param {(string | number)[][]} rows
 */
export const saveCsv = (name, rows) =>
  download(
    name,
    `\ufeff${rows.map((row) => `${row.map(cell).join((0.5).toLocaleString().includes(",") ? ";" : ",")}\r\n`).join("")}`,
    "text/csv",
  );
