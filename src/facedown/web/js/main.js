/** The router. Addresses are in the fragment, so the page works under any path. */

import { h } from "./dom.js";
import { savePendingGames } from "./history/save-queue.js";
import { closeDialogs } from "./notices.js";
import { applyPreferences } from "./preferences.js";
import { errorPage } from "./screens/error-page.js";
import { home } from "./screens/home.js";
import { rulesPage } from "./screens/rules.js";
import { tableScreen } from "./table/screen.js";
import { loadCatalog } from "./transport/catalog.js";
import { watchGestures } from "./ui/gestures.js";

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [page, ...parts] = location.hash.replace(/^#\/?/, "").split("/");
  const root = h(".screen");
  closeDialogs();
  document.title = "Facedown";
  document.getElementById("app")?.replaceChildren(root);
  scrollTo(0, 0);
  try {
    await loadCatalog();
    if (signal.aborted) return;
    if (page === "t" && parts[0]) await tableScreen(root, parts, signal);
    else if (page === "rules" && parts[0]) await rulesPage(root, parts[0]);
    else if (page === "group")
      await (await import("./group/screen.js")).groupScreen(root, parts, signal);
    else if (page === "games") await (await import("./history/my-games.js")).myGames(root);
    else if (page === "odds") await (await import("./study/odds.js")).oddsPage(root, parts, signal);
    else if (page === "review")
      await (await import("./study/review-screen.js")).reviewScreen(root, parts, signal);
    else if (page === "deal")
      await (await import("./daily/screen.js")).dailyScreen(root, parts, signal);
    else if (page === "learn")
      await (await import("./learn/screen.js")).learnScreen(root, parts, signal);
    else if (page === "ladder")
      await (await import("./ladder/screen.js")).ladderScreen(root, parts, signal);
    else if (page === "puzzle")
      await (await import("./puzzle/screen.js")).puzzleScreen(root, parts, signal);
    else home(root);
  } catch (error) {
    errorPage(root, error);
  }
}

applyPreferences();
watchGestures();
// A form can't point at a wrong value that is folded away, and would then do nothing.
addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.setAttribute("open", ""),
  true,
);
addEventListener("hashchange", route);
route();
savePendingGames();
