/** The screen for one table, which shows its lobby or its game as the snapshots say. */

import { loadLayout } from "../board/layouts.js";
import { patch } from "../dom.js";
import { redrawDialogs } from "../notices.js";
import { notLoaded } from "../routes.js";
import { errorPage } from "../screens/error-page.js";
import { botSpeedSender } from "../seats/bot-speed.js";
import { addressOf, seatAt, tokenAt } from "../storage.js";
import { loadStyles } from "../ui/styles.js";
import { Connection } from "./connection.js";
import { listenForTakeBack } from "./panels/take-back.js";

/** @import { Screen } from "../types.js" */
/** @import { Stage } from "../party/stage.js" */
/** @import { GameScreen } from "./game-screen.js" */

/** The address has the code, then "tv", or "seat" and a ticket. @type {Screen} */
export async function tableScreen(root, [typed, mode, ticket], leaving) {
  const code = typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase() || "-";
  if (mode === "seat") {
    const { seatLinkScreen } = await import("../seats/handover.js").catch(notLoaded);
    return leaving.aborted ? undefined : seatLinkScreen(root, code, ticket ?? "");
  }
  /** @type {GameScreen | Stage | null} */
  let playing = null;

  /** What has been fetched so far: a maker of screens for each game, and the lobby. */
  const parts = {
    /** @type {Map<string, () => GameScreen>} */
    games: new Map(),
    /** @type {typeof import("../lobby/lobby.js").lobby | null} */
    lobby: null,
    /** @type {typeof Stage | null} */
    Stage: null,
  };

  /** The lobby asks too, so that the layout is there by the deal. @param {string} game */
  async function fetchGame(game) {
    const wanted = Promise.all([loadLayout(game), import("./game-screen.js").catch(notLoaded)]);
    const fetched = await wanted.catch((error) => {
      if (table.snapshot?.view && !leaving.aborted) errorPage(root, error);
    });
    if (!fetched || parts.games.has(game)) return;
    const [layout, { GameScreen }] = fetched;
    parts.games.set(game, () => new GameScreen(root, table, layout));
    table.redraw();
  }

  async function fetchLobby() {
    try {
      parts.lobby = (await import("../lobby/lobby.js").catch(notLoaded)).lobby;
    } catch (error) {
      if (!leaving.aborted) errorPage(root, error);
      return;
    }
    table.redraw();
  }

  async function fetchStage() {
    const sheets = loadStyles("screens/charts", "screens/stage");
    try {
      [{ Stage: parts.Stage }] = await Promise.all([
        import("../party/stage.js").catch(notLoaded),
        sheets,
      ]);
    } catch (error) {
      if (!leaving.aborted) errorPage(root, error);
      return;
    }
    table.redraw();
  }

  function draw() {
    const { snapshot } = table;
    if (!table.game)
      return errorPage(root, "This table is a group's. Open it by the group's own link.");
    if (playing && playing.gameId !== snapshot.game_id) {
      playing.close();
      playing = null;
      root.replaceChildren();
    }
    if (!snapshot.view && !parts.lobby) return void fetchLobby();
    const makeScreen = parts.games.get(table.game.id);
    if (!makeScreen) fetchGame(table.game.id);
    if (snapshot.table.round && snapshot.view?.seat === null) {
      if (!parts.Stage) return void fetchStage();
      playing ??= new parts.Stage(root, table);
      playing.draw();
    } else if (snapshot.view) {
      if (!makeScreen) return;
      playing ??= makeScreen();
      playing.draw();
    } else if (parts.lobby) {
      document.title = `${table.game.name} lobby – Facedown`;
      patch(root, parts.lobby(table));
    }
    redrawDialogs();
    sendBotSpeed();
    table.passing?.follow();
  }

  const table = new Connection(code, mode === "tv", draw, (error) => {
    playing?.close();
    errorPage(root, error);
  });
  const sendBotSpeed = botSpeedSender(table);
  listenForTakeBack(table, leaving);
  const seat = mode === "tv" ? undefined : seatAt(code);
  if (seat?.group) return location.replace(addressOf(code, seat));
  if (seat?.playing) fetchGame(seat.game); // It needn't wait for the first snapshot.
  if (seat?.tokens) table.share(seat.tokens);
  else table.sit(mode === "tv" ? null : (tokenAt(code) ?? null));
  // Another tab of this browser may take a seat.
  const follow = () => {
    const token = seatAt(code)?.token;
    if (token && !table.token && !table.passing && !table.shared) table.sit(token);
  };
  addEventListener("storage", follow, { signal: leaving });
  leaving.addEventListener("abort", () => {
    table.close();
    playing?.close();
  });
}
