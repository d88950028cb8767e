/** A table as a file that a spreadsheet opens rightly. */

import { download } from "./notices.js";

/** A spreadsheet would run text that begins like a formula. @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return value;
  const text = /^[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Excel needs the byte order mark to read UTF-8.
 * @param {string} name
 * @param {(string | number)[][]} rows
 */
export const saveCsv = (name, rows) =>
  download(name, `\ufeff${rows.map((row) => `${row.map(cell)}\r\n`).join("")}`, "text/csv");
