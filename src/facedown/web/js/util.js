/** Small things that JavaScript lacks. */

import { t } from "./language.js";

/** The whole numbers from `first` to `last`. @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? t(error.message) : String(error));
