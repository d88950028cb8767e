/** "My games": games to go on with, progress, and everything that was finished in this browser. */

import { dateOf } from "../dates.js";
import { h } from "../dom.js";
import { climbSummary } from "../ladder/climb.js";
import { rivalIn } from "../ladder/next-rival.js";
import { confirmFirst, toast } from "../notices.js";
import { drawSheet } from "../screens/masthead.js";
import { serverless } from "../static-site.js";
import { addressOf, inUse, keepSeat, seats } from "../storage.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { button, jsonPicker, link, linkButton } from "../ui/controls.js";
import { messageOf } from "../util.js";
import { count, listed } from "../words.js";
import { bests } from "./bests.js";
import { CostChart } from "./cost-chart.js";
import { featsList } from "./feats.js";
import { eraseGames, keptGames } from "./game-store.js";
import { exportGames, importGames, saveRecord } from "./import-export.js";
import { forgetPendingGames, lookIn, savePendingGames } from "./save-queue.js";

/** @import { Seat } from "../storage.js" */

/** @import { Kept } from "./game-store.js" */

const PAGE = 20;

/** @param {number | string} at A moment, or a wall time. */
const when = (at) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * The tables that are still in use, and why any can't be opened. Any game that finished meanwhile
 * goes into the history.
 */
async function openTables() {
  /** @type {string[]} */
  const shut = [];
  const unfinished = seats()
    .filter(([, seat]) => inUse(seat) || !seat.kept)
    .slice(0, 40);
  const found = unfinished.map(async ([code, seat]) => {
    const snapshot = await lookIn(code, seat.token).catch((error) => {
      if (error.code === "bad_token") keepSeat(code, { seatless: true });
      if (error.code === "game_changed" && inUse(seat))
        shut.push(`Table ${code}: ${error.message}`);
    });
    return snapshot && inUse({ ...seat, over: snapshot.over }) ? [{ seat, snapshot }] : [];
  });
  const open = (await Promise.all(found)).flat();
  await savePendingGames();
  return { open, shut };
}

/** A room's table may have other people at it, unless it is known not to. @param {Seat} seat */
const finishedWith = (seat) => !inUse(seat) && (serverless || seat.company?.length === 0);

/** Why a game counts for nothing, if it doesn't. @param {Kept} game */
function aside({ result }) {
  if (result.practice) return " · Practice";
  return result.counts === false && " · A bot stood in for you";
}

/** @param {Kept} game */
function pastGame(game) {
  const [{ id, result }, at] = [game, game.local ?? game.at];
  const rival = rivalIn(game);
  const save = () => saveRecord(id.slice(0, 6), game);
  return h(
    "li",
    { "data-key": id },
    h(
      ".who",
      h(
        "b",
        result.name,
        rival && ` against ${rival.name}`,
        result.day &&
          `, the deal of ${dateOf(result.day).toLocaleDateString([], { dateStyle: "medium" })}`,
      ),
      h("span", result.verdict),
      h("small", when(at), aside(game)),
    ),
    !(result.game in catalog.unlisted) &&
      link("Review", `#/review/kept/${id}`, { "aria-label": `Review ${result.name}, ${when(at)}` }),
    link("Save", save, { "aria-label": `Save the record of ${result.name}, ${when(at)}` }),
  );
}

/** @param {Awaited<ReturnType<typeof openTables>>["open"][number]} table */
function openGame({ seat, snapshot: { code, table, legal, view, over } }) {
  const name = gameInfo(table.game)?.name ?? catalog.unlisted[table.game];
  const people = table.seats.flatMap((person) => person?.name ?? []);
  const playing = legal.length ? "Your turn" : "Being played";
  const state = over ? "Between games" : view ? playing : "In the lobby";
  const company =
    people.length > 4 ? `${people.length} players` : people.length > 1 && listed(people);
  return h(
    "li",
    h(
      ".who",
      h("b", name),
      h("span", [state, company].filter(Boolean).join(" · ")),
      h("small", when(seat.at)),
    ),
    linkButton("Go on", addressOf(code, seat), { "aria-label": `Go on with ${name}` }),
  );
}

/** @type {import("../types.js").Screen} */
export async function myGames(root, _address, signal) {
  document.title = "My games – Facedown";
  const { open, shut } = await openTables();
  let [shown, report] = [PAGE, ""];
  /** @type {Kept[]} */
  let kept = [];
  const costs = new CostChart(draw, signal);

  /** @param {File} file */
  async function importFile(file) {
    report = await importGames(file).catch(messageOf);
    load();
  }

  function erase() {
    const warning =
      "Your history, ladder, bests, feats and streaks go from this browser for good. Export them first to keep a copy. Unfinished games stay, and so do your seats at shared tables.";
    confirmFirst("Erase your finished games?", warning, "Erase", async () => {
      costs.stop();
      forgetPendingGames();
      await eraseGames().catch(toast);
      const done = seats().flatMap(([code, seat]) => (finishedWith(seat) ? code : []));
      if (serverless) {
        const { Store } = await import("../offline/store.js");
        await new Store().erase(done).catch(() => {});
      }
      for (const code of done) keepSeat(code, null);
      report = "Your finished games are erased.";
      load();
    });
  }

  function showMore() {
    shown += 5 * PAGE;
    draw();
  }

  async function load() {
    kept = await keptGames().catch((error) => {
      report = messageOf(error);
      return [];
    });
    draw();
  }

  function draw() {
    drawSheet(
      root,
      "my-games",
      h("h1", "My games"),
      open.length > 0 && [h("h2", "To go on with"), h("ul.people", open.map(openGame))],
      shut.map((words) => h("p.quiet", words)),
      climbSummary(kept),
      costs.draw(kept, root.clientWidth),
      bests(kept),
      featsList(kept),
      h("h2", { "data-key": "history" }, "History"),
      h(
        "p.quiet",
        `${kept.length ? count(kept.length, "game") : "No finished games yet"}. Games are kept in this browser alone, which may forget them, so export any that matter.`,
      ),
      h(
        ".buttons",
        button("Export", () => exportGames(kept), { disabled: !kept.length }),
        h("label.button", "Import", jsonPicker(importFile)),
        kept.length > 0 && button("Erase", erase),
        linkButton("Review a saved game", "#/review"),
      ),
      h("p.report", { role: "status", "data-key": "report" }, report),
      h("ul.people.past", { "data-key": "past" }, kept.slice(0, shown).map(pastGame)),
      kept.length > shown && button("Show more", showMore),
    );
  }

  addEventListener("resize", draw, { signal });
  await load();
}
