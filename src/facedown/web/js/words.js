/** Small pieces of English. */

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string[]} words */
export function listed(words) {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} and ${words.at(-1)}`;
}

/** @param {number} number */
export function ordinal(number) {
  const last = Math.floor(number / 10) % 10 === 1 ? 0 : number % 10;
  return number + (["th", "st", "nd", "rd"][last] ?? "th");
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A code in two halves, which is easier to read out. @param {string} code */
export const spaced = (code) => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

/** @param {{ least: number, most: number }} game */
export const playersText = ({ least, most }) =>
  most === 1 ? "Solitaire" : `${least}–${most} players`;

/** @param {string} credit */
export const creditText = (credit) => (credit.startsWith("a ") ? capital(credit) : `By ${credit}`);
