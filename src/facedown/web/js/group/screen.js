/** Group mode. A group's address stays the same from its set-up to its results, to be bookmarked. */

import { t } from "../language.js";
import { loadLanguage, useLanguage } from "../languages.js";
import { toast } from "../notices.js";
import { errorPage } from "../screens/error-page.js";
import { recall, seatAt } from "../storage.js";
import { GroupGame } from "./game.js";
import { leftUnfinished, loadLanguages, openGroup, tablesOf } from "./groups.js";
import { peoplePage } from "./records/people.js";
import { sessionPage, sessionsPage } from "./records/sessions.js";
import { certificate, monthSheet, personSheet } from "./records/sheets.js";
import { setUp } from "./setup.js";

/** @import { Screen } from "../types.js" */
/** @import { Group } from "./groups.js" */

/** After this long, opening the link is a new day's game and not a reload. */
const SAME_SITTING_MS = 6 * 3600 * 1000;

/** @type {(root: HTMLElement, group: Group, page: string, part: string | undefined, leaving: AbortSignal) => void} */
function recordPage(root, group, page, part, leaving) {
  const person = group.people.find(({ id }) => String(id) === part);
  if (!part) return (page === "records" ? sessionsPage : peoplePage)(root, group);
  if (/^\d{4}-\d\d-\d\d$/.test(part)) return sessionPage(root, group, part, leaving);
  if (/^\d{4}-\d\d$/.test(part)) return monthSheet(root, group, part);
  if (!person) throw new Error(t("That person is no longer in this group."));
  return (page === "people" ? personSheet : certificate)(root, group, person);
}

/** After the group's id, the address may have a page of its record, or the code of a game. @type {Screen} */
export async function groupScreen(root, [id, wanted, part], leaving) {
  /** @type {GroupGame | null} */
  let game = null;
  root.setAttribute("data-unhurried", "");
  leaving.addEventListener("abort", () => {
    game?.close();
    document.documentElement.lang = "en";
  });

  // A tablet may sleep from one week to the next with a game on its screen.
  const wake = () => {
    if (game && leftUnfinished(seatAt(game.table.code))) dispatchEvent(new Event("hashchange"));
  };
  addEventListener("visibilitychange", wake, { signal: leaving });

  /** @type {(group: Group | null, here?: string[]) => void} */
  function prepare(group, here) {
    game?.close();
    game = null;
    root.replaceChildren();
    scrollTo(0, 0);
    setUp(root, group, play, here);
  }

  /** @type {(group: Group, code: string) => void} */
  function play(group, code) {
    if (leaving.aborted) return;
    history.replaceState(null, "", `#/group/${group.id}`);
    root.replaceChildren();
    scrollTo(0, 0);
    const failed = (/** @type {Error} */ error) => errorPage(root, error);
    game = new GroupGame(root, code, group, (here) => prepare(group, here), failed);
  }

  const opened = id ? await openGroup(id).catch((/** @type {Error} */ error) => error) : null;
  const group = opened instanceof Error ? null : opened;
  const language = group?.language ?? recall("language", "en");
  await (group ? loadLanguages(group) : loadLanguage(language)).catch(toast);
  if (leaving.aborted) return;
  await useLanguage(language).catch(() => {}); // It has been reported, and English will do.
  if (opened instanceof Error) throw opened; // Only now can it be told in the right language.
  if (group && ["records", "people", "certificate"].includes(wanted))
    return recordPage(root, group, wanted, part, leaving);
  const [code, seat] =
    (group && tablesOf(group.id).find(([each]) => each === (wanted ?? each))) ?? [];
  const resuming = wanted || (seat && !seat.dismissed && Date.now() - seat.at < SAME_SITTING_MS);
  if (group && code && resuming) play(group, code);
  else prepare(group);
}
