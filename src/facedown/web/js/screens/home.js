/** The home page: one thing to do first, the ways to play with others, and every game. */

import { today } from "../dates.js";
import { h, patch, submitted } from "../dom.js";
import { keptGames } from "../history/game-store.js";
import { row, topOfHome } from "../home/lead.js";
import { inviting, tile } from "../home/tiles.js";
import { toast } from "../notices.js";
import { preferencesDialog } from "../preferences.js";
import { loadScreen } from "../routes.js";
import { serverless } from "../static-site.js";
import { catalog, ourGames } from "../transport/catalog.js";
import { request } from "../transport.js";
import { button, iconButton, link } from "../ui/controls.js";
import { lineIcon } from "../ui/icons.js";
import { sleep } from "../util.js";
import { masthead } from "./masthead.js";

/** @import { Kept } from "../history/game-store.js" */
/** @import { Screen, Snapshot } from "../types.js" */

const NUMBERS = "No One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");
/** The page waits this long for the history, so that its lead seldom changes under a finger. */
const HISTORY_MS = 300;
const CLOCK_MS = 1000;

const FRIENDS = "M3 5h7v14H3zM14 5h7v14h-7zM6.5 16h0M17.5 16h0";
const GROUP =
  "M12 5a3 3 0 100 6 3 3 0 000-6zM6.5 19c0-7 11-7 11 0M5.5 8a2 2 0 000 4M2 17.5c0-1.5 1-2.5 2.5-2.8M18.5 8a2 2 0 010 4M22 17.5c0-1.5-1-2.5-2.5-2.8";
const PARTY = "M9 20V8h6v12M3 20v-8h6M21 20v-5h-6M2 20h20M12 3v2";
const CLASS = "M3 20h18M6 17v-4M10 17V5M14 17V9M18 17v-2";

function joinForm() {
  const onsubmit = submitted(async (value) => {
    // People paste the whole link, too.
    const typed = value("code").match(/#\/t\/(\w+)/)?.[1] ?? value("code");
    try {
      const code = typed.replace(/[^a-z0-9]/gi, "").slice(0, 20) || "-";
      location.hash = `#/t/${/** @type {Snapshot} */ (await request(`tables/${code}`)).code}`;
    } catch (error) {
      toast(error);
    }
  });
  const input = h("input", {
    name: "code",
    "aria-label": "Table code",
    placeholder: "Table code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return h("form.join", { onsubmit }, input, h("button", { type: "submit" }, "Join"));
}

function together() {
  const invite = inviting(({ gameChooser }) => gameChooser());
  const how = serverless ? "Take turns on this device" : "On their own phones, or this one";
  return h(
    ".together",
    h(
      ".friends",
      h(".way-art", lineIcon(FRIENDS)),
      h("span", h("b", "Friends"), " ", h("small", how)),
      h(
        ".buttons",
        button(serverless ? "Choose a game" : "Invite", invite),
        !serverless && joinForm(),
      ),
    ),
    row({
      name: "A party",
      status: "Up to 40 on their phones, with points and a podium",
      badge: lineIcon(PARTY),
      href: "#/party",
    }),
    row({
      name: "A group",
      status: "Play cards with a group, on one big screen",
      badge: lineIcon(GROUP),
      href: "#/group",
    }),
    row({
      name: "A class",
      status: "One deal for thirty pupils, and a lesson to print",
      badge: lineIcon(CLASS),
      href: "#/class",
    }),
  );
}

/** What a first game needs is fetched while the page is being read. If it fails, a tap says so. */
async function fetchAhead() {
  const [{ loadLayout }] = await Promise.all([
    import("../board/layouts.js"),
    import("./start-game.js"),
    loadScreen("t"),
    import("../table/game-screen.js"),
  ]);
  await loadLayout(catalog.games[0].id);
}

/** @type {(root: HTMLElement, kept: Kept[], redraw: () => void) => void} */
function draw(root, kept, redraw) {
  const [ours, invented] = [ourGames(), catalog.games.filter((game) => game.invented)];
  const total = ours.length;
  /** @param {typeof ours} games */
  const tiles = (games) =>
    h(
      "ul.tiles",
      games.map((game) => tile(game, redraw)),
    );
  patch(
    root,
    masthead(
      h(
        "nav.home-links",
        { "aria-label": "More" },
        link("Odds", "#/odds"),
        link("My games", "#/games"),
        iconButton("look", "Look and sound", () => preferencesDialog()),
      ),
    ),
    h(
      "main.home",
      h("h1", `${NUMBERS[total] ?? total} games about the card you can't see`),
      invented.length > 0 && [h("h2", "Invented for this room"), tiles(invented)],
      topOfHome(kept),
      h("h2", "Play together"),
      together(),
      h("h2", "All the games"),
      tiles(ours),
    ),
    h(
      "footer.colophon",
      "The six guessing games were invented by readers of pagat.com, and first published there. ",
      "No accounts, no adverts, no money.",
    ),
  );
}

/** @type {Screen} */
export async function home(root, _, leaving) {
  /** @type {Kept[]} */
  let kept = [];
  let day = today();
  const redraw = () => {
    day = today();
    if (!leaving.aborted) draw(root, kept, redraw);
  };
  const refresh = async () => {
    kept = await keptGames().catch(() => []);
    redraw();
  };
  // Midnight brings new deals, and another tab may have played them.
  const clock = setInterval(() => day !== today() && redraw(), CLOCK_MS);
  leaving.addEventListener("abort", () => clearInterval(clock));
  addEventListener("visibilitychange", refresh, { signal: leaving });
  await Promise.race([refresh(), sleep(HISTORY_MS)]);
  if (!root.hasChildNodes()) redraw();
  fetchAhead().catch(() => {});
  // A game that ended a moment ago may still be on its way into the history.
  import("../history/save-queue.js")
    .then(({ savePendingGames }) => savePendingGames())
    .then(refresh, () => {});
}
