/** The languages that there are, loading one's catalog, and its dates and lists. */

import { dateOf } from "./dates.js";
import { catalogs, pageLanguage, t } from "./language.js";

/** Each but English has a file in languages/. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  cy: "Cymraeg",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  nl: "Nederlands",
};

/** A gettext catalog. A translation that is marked fuzzy is left out. @param {string} text */
export function readCatalog(text) {
  const joined = text.replace(/\r/g, "").replace(/"\n"/g, "");
  const entries = joined.split(/\n{2,}/).filter((entry) => !/^#,.*fuzzy/m.test(entry));
  /** @type {(entry: string, pattern: RegExp) => string[]} */
  const strings = (entry, pattern) =>
    [...entry.matchAll(pattern)].map(([, quoted]) => JSON.parse(quoted));
  return new Map(
    entries.map((entry) => [
      strings(entry, /^msgid (".*")/gm)[0],
      strings(entry, /^msgstr\S* (".*")/gm),
    ]),
  );
}

/** @param {string} language */
export async function loadLanguage(language) {
  if (language === "en" || catalogs.has(language) || !Object.hasOwn(LANGUAGES, language)) return;
  const answer = await fetch(new URL(`../languages/${language}.po`, import.meta.url)).catch(
    () => null,
  );
  if (!answer?.ok) throw new Error(t("That language didn't load. Check your connection."));
  catalogs.set(language, readCatalog(await answer.text()));
}

/** @param {string} language */
export async function useLanguage(language) {
  await loadLanguage(language);
  document.documentElement.lang = Object.hasOwn(LANGUAGES, language) ? language : "en";
}

/** A language as this device's region writes it. */
const locale = (language = pageLanguage()) =>
  navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/**
 * A browser that doesn't know the language gives figures, and not another language's words.
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [how]
 * @param {string} [language]
 */
export function spokenDate(
  day,
  how = { day: "numeric", month: "long", year: "numeric" },
  language = pageLanguage(),
) {
  if (Intl.DateTimeFormat.supportedLocalesOf(locale(language)).length)
    return dateOf(day).toLocaleDateString(locale(language), how);
  return dateOf(day).toLocaleDateString("en-GB", { ...how, month: "numeric" });
}

/** @param {string[]} words */
export function spokenList(words) {
  const known = Intl.ListFormat.supportedLocalesOf(locale()).length > 0;
  return known ? new Intl.ListFormat(locale()).format(words) : words.join(", ");
}
