/** The screen for one table, which shows its lobby or its game as the snapshots say. */

import { patch } from "../dom.js";
import { lobby } from "../lobby/lobby.js";
import { redrawDialogs, toast } from "../notices.js";
import { keepSeat, newToken, seatAt } from "../storage.js";
import { Connection } from "../table/connection.js";
import { Playing } from "../table/playing.js";
import { request } from "../transport.js";
import { problem } from "./problem.js";

/** @import { Catalog } from "../types.js" */

/**
 * @param {string} code
 * @param {string} ticket
 */
async function claimSeat(code, ticket) {
  const token = newToken();
  await request(`tables/${code}/claims`, { body: { ticket, token } });
  keepSeat(code, { token, over: false });
}

/**
 * @param {HTMLElement} root
 * @param {Catalog} catalog
 * @param {string[]} address The code, then "tv", or "seat" and a ticket.
 * @param {AbortSignal} leaving
 */
export async function tableScreen(root, catalog, [typed, mode, ticket], leaving) {
  const code = typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase() || "-";
  if (mode === "seat") {
    await claimSeat(code, ticket ?? "").catch(toast);
    location.replace(`#/t/${code}`);
    return;
  }
  /** @type {Playing | null} */
  let playing = null;

  function draw() {
    const { snapshot } = table;
    if (playing && playing.key !== Playing.keyOf(snapshot)) {
      playing.close();
      playing = null;
      root.replaceChildren();
    }
    if (snapshot.view) {
      playing ??= new Playing(root, table);
      playing.draw();
    } else {
      document.title = `${table.game.name} lobby – Facedown`;
      patch(root, lobby(table));
    }
    redrawDialogs();
  }

  const table = new Connection(catalog, code, mode === "tv", draw, (error) => {
    playing?.close();
    problem(root, error);
  });
  table.sit(mode === "tv" ? null : (seatAt(code)?.token ?? null));
  leaving.addEventListener("abort", () => {
    table.close();
    playing?.close();
  });
}
