/**
 * Words in the reader's language. Write whole sentences in English with named fields, and pass them
 * to `t` or `tn` as plain strings, so that scripts/translations.py finds them.
 */

/** @typedef {Record<string, string | number>} Fields */

const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** Those that have been loaded: each sentence's forms, by its English. @type {Map<string, Map<string, string[]>>} */
export const catalogs = new Map();

export const pageLanguage = () => document.documentElement.lang || "en";

/** @type {(text: string, fields: Fields) => string} */
const filled = (text, fields) =>
  text.replace(/{(\w+)}/g, (whole, name) => String(fields[name] ?? whole));

/** @type {(text: string, fields?: Fields, language?: string) => string} */
export const t = (text, fields = {}, language = pageLanguage()) =>
  filled(catalogs.get(language)?.get(text)?.[0] || text, fields);

/**
 * A catalog has a form for each of its language's plural categories, in the standard order.
 * @type {(one: string, other: string, n: number, fields?: Fields, language?: string) => string}
 */
export function tn(one, other, n, fields = {}, language = pageLanguage()) {
  const [forms = [], rules] = [catalogs.get(language)?.get(one), new Intl.PluralRules(language)];
  /** @type {string[]} */
  const used = rules.resolvedOptions().pluralCategories;
  const index = PLURAL_ORDER.filter((each) => used.includes(each)).indexOf(
    rules.select(Math.abs(n)),
  );
  const form = forms[Math.min(index, forms.length - 1)];
  return filled(form || (Math.abs(n) === 1 ? one : other), { n, ...fields });
}
