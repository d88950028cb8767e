/** The router. Addresses are in the fragment, so the page works under any path. */

import { h } from "./dom.js";
import { closeDialogs } from "./notices.js";
import { applyPreferences } from "./preferences.js";
import { loadScreen, notLoaded, startAfresh } from "./routes.js";
import { errorPage } from "./screens/error-page.js";
import { loadCatalog } from "./transport/catalog.js";
import { watchGestures } from "./ui/gestures.js";

/** These mean nothing without a table or a game after them. */
const NEEDS_MORE = ["t", "rules"];

let leaving = new AbortController();

/** @param {typeof startAfresh} recover What to do if the screen's files don't come. */
async function route(recover) {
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
    const wanted = NEEDS_MORE.includes(page) && !parts[0] ? "home" : page;
    const [, screen] = await Promise.all([loadCatalog(), loadScreen(wanted).catch(recover)]);
    if (!signal.aborted) await screen(root, parts, signal);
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
addEventListener("hashchange", () => route(startAfresh));
route(notLoaded)
  .then(() => import("./history/save-queue.js"))
  .then(({ savePendingGames }) => savePendingGames())
  .catch(() => {}); // They stay pending, for the next visit.
