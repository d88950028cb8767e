/** A solitaire's deal of the day: playing it, the days played, and passing it on. */

import { h, patch } from "../dom.js";
import { keepIfOver } from "../history/keeping.js";
import { keptGames } from "../history/shelf.js";
import { copyField, linkRow } from "../lobby/invitation.js";
import { masthead } from "../screens/masthead.js";
import { openTable } from "../screens/starting.js";
import { serverless } from "../serverless.js";
import { keepSeat, seats } from "../storage.js";
import { RoomError, request } from "../transport.js";
import { count } from "../words.js";
import { calendar } from "./calendar.js";
import { dateOf, dayOf, inWords, playedDays, plus, streak, today } from "./days.js";

/** @import { Catalog, GameInfo, Snapshot } from "../types.js" */
/** @import { Result } from "../history/shelf.js" */

/** Only the total: a card, a suit or the order of hits would help whoever reads it. @param {Result} result */
function score({ unit, value, won, fewer_is_better }) {
  if (unit === "wins") return won ? "Won" : "Lost";
  const amount = count(value ?? 0, unit.slice(0, -1));
  return fewer_is_better ? `${won ? "Done in" : "Not done in"} ${amount}` : amount;
}

/**
 * The table at which this deal is under way. One that has just ended goes into the history first.
 * @param {string} game
 * @param {string} day
 */
async function underWay(game, day) {
  const [code, seat] =
    seats().find(([, each]) => each.game === game && each.day === day && !each.kept) ?? [];
  if (!code || !seat) return null;
  try {
    /** @type {Snapshot} */
    const snapshot = await request(`tables/${code}`, { token: seat.token });
    await keepIfOver(snapshot).catch(() => {});
    return snapshot.table.day === day && !snapshot.over ? code : null;
  } catch (error) {
    if (!(error instanceof RoomError && error.code === "no_such_table")) throw error;
    keepSeat(code, null);
    return null;
  }
}

/**
 * @param {Catalog} catalog
 * @param {string[]} address
 * @returns {[GameInfo, string]}
 */
function read(catalog, [id, asked]) {
  const game = catalog.games.find((each) => each.most === 1 && each.id === (id || each.id));
  const day = asked || today();
  if (!game) throw new Error("Only the games for one have a deal of the day.");
  if (dayOf(dateOf(day)) !== day) throw new Error("That link's date is cut short or mistyped.");
  // A friend further east may be a day ahead.
  if (day > plus(today(), 1)) throw new Error(`That deal is for ${inWords(day)}. Come back then.`);
  return [game, day];
}

/**
 * @param {GameInfo} game
 * @param {string} day
 * @param {Result} result
 * @param {number} days
 * @param {string} link
 */
function sharing(game, day, result, days, link) {
  const run = days > 1 && day === today() ? [`${days} days in a row`] : [];
  const lines = [`Facedown: ${game.name}, ${day}`, score(result), ...run, link];
  return h(
    ".share",
    null,
    h(
      "textarea",
      { readonly: true, rows: lines.length + 1, "aria-label": "Your result" },
      lines.join("\n"),
    ),
    h(
      "button.primary",
      { onclick: (/** @type {Event} */ e) => copyField(e, "result") },
      "Copy my result",
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Catalog} catalog
 * @param {string[]} address A game and a day. Without them, the first solitaire and today.
 * @param {AbortSignal} signal
 */
export async function dailyScreen(root, catalog, address, signal) {
  const [game, day] = read(catalog, address);
  const code = await underWay(game.id, day);
  const played = playedDays(await keptGames().catch(() => []), game.id);
  /** @type {{ base: string | null }} */
  const { base } = serverless ? { base: location.href } : await request("address");
  const link = new URL(`#/deal/${game.id}/${day}`, base ?? location.href).href;
  const [mine, days] = [played.get(day), streak(played)];
  const play = () => openTable(game, { players: 1, options: {}, bots: "medium", day }, true);
  const tabs = catalog.games
    .filter(({ most }) => most === 1)
    .map(({ id, name }) =>
      h("a.button", { href: `#/deal/${id}`, "aria-current": id === game.id && "page" }, name),
    );
  const offer = () => {
    if (code) return h("a.button.primary.large", { href: `#/t/${code}` }, "Go on with it");
    if (!mine) return h("button.primary.large", { onclick: play }, "Play this deal");
    return h(
      ".buttons",
      null,
      h("a.button", { href: `#/review/kept/${mine.id}` }, "Review"),
      h("button", { onclick: play }, "Play it again for practice"),
    );
  };
  const draw = (/** @type {string} */ month) =>
    patch(
      root,
      masthead(),
      h(
        "main.sheet.daily",
        null,
        h("nav.tabs", { "aria-label": "Games" }, tabs),
        h("h1", null, day === today() ? `Today's ${game.name}` : game.name),
        h("p", null, `${inWords(day)}. Everybody gets the same cards. ${mine ? "" : game.summary}`),
        h(
          "ul.headlines",
          null,
          mine && h("li", null, h("b", null, score(mine.result)), "Your result"),
          h("li", null, h("b", null, days), `${days === 1 ? "Day" : "Days"} in a row`),
          h(
            "li",
            null,
            h("b", null, played.size),
            `${played.size === 1 ? "Deal" : "Deals"} played`,
          ),
        ),
        mine && sharing(game, day, mine.result, days, link),
        offer(),
        calendar(game.id, day, month, played, draw),
        h("h2", null, "Challenge a friend"),
        linkRow(link, "Link to this deal"),
        !base &&
          h(
            "p.quiet",
            null,
            "It works elsewhere once the room is started with --lan or --public-url.",
          ),
      ),
    );
  // An app that was left open overnight must not offer yesterday's deal as today's.
  const shownOn = today();
  const wake = () => shownOn !== today() && dispatchEvent(new Event("hashchange"));
  document.addEventListener("visibilitychange", wake, { signal });
  if (signal.aborted) return;
  document.title = `${game.name}'s deal of the day – Facedown`;
  draw(`${day.slice(0, 8)}01`);
}
