/** Finding the record for a review: at a link, in this browser's history, or in a file. */

import { h } from "../dom.js";
import { keptGames } from "../history/game-store.js";
import { readJson } from "../history/import-export.js";
import { drawSheet } from "../screens/masthead.js";
import { request } from "../transport.js";
import { jsonPicker } from "../ui/controls.js";
import { messageOf } from "../util.js";
import { isFinal, retryNotice } from "./retry.js";
import { Review } from "./review.js";

/** @import { Screen } from "../types.js" */

const NOT_OPENED = "The review could not be opened.";

/** A record saved from the page says whose it was. @param {{ seat?: any, players?: any }} record */
const seatOf = ({ seat, players }) =>
  Number.isInteger(seat) && seat >= 0 && seat < players ? seat : 0;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function picker(root, signal) {
  /** @param {File} file */
  async function openFile(file) {
    try {
      const record = await readJson(file);
      if (record?.kind === "facedown-games")
        throw new Error("This file holds many games. Import it in My games, and review one there.");
      if (!record || typeof record !== "object") throw new Error(`${file.name} is not a record.`);
      await open(record);
    } catch (error) {
      draw(messageOf(error));
    }
  }
  /** @param {object} record */
  async function open(record) {
    draw("Opening…");
    try {
      await new Review(root, record, null, signal).open(seatOf(record));
    } catch (error) {
      if (signal.aborted) return;
      const again = () => open(record);
      if (isFinal(error)) draw(messageOf(error));
      else draw("", retryNotice(NOT_OPENED, error, again));
    }
  }
  /**
   * @param {string} status
   * @param {HTMLElement} [failure]
   */
  function draw(status, failure) {
    drawSheet(
      root,
      "",
      h("h1", "Review a saved game"),
      h("p", "Open a record from the table's menu, from My games or from facedown play --save."),
      h("label.button.primary", "Open a record", jsonPicker(openFile)),
      h("p.report", { role: "status" }, status),
      failure,
    );
  }
  draw("");
}

/**
 * Trying again asks the room again. To load the page afresh would lose it, if the room is still away.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {() => Promise<void>} open
 */
async function untilOpen(root, signal, open) {
  const draw = (/** @type {HTMLElement} */ state) =>
    drawSheet(root, "narrow", h("h1", "Review"), state);
  while (!signal.aborted) {
    draw(h("p.report", { role: "status" }, "Opening…"));
    try {
      return await open();
    } catch (error) {
      if (signal.aborted) return;
      if (isFinal(error)) throw error;
      await new Promise((again) => draw(retryNotice(NOT_OPENED, error, () => again(null))));
    }
  }
}

/**
 * The address has a game's id and a seat, or "kept" and a place in the history, or nothing.
 * A frame may follow, or "mistakes".
 * @type {Screen}
 */
export async function reviewScreen(root, [id, detail, part], signal) {
  document.title = "Review – Facedown";
  if (!id) return picker(root, signal);
  /** @type {[seat?: number, frame?: number, practicing?: boolean]} */
  const [seat, at = Math.trunc(Number(part)) || 0, practicing = part === "mistakes"] =
    history.state?.review ?? [];
  if (id === "kept") {
    const kept = (await keptGames()).find((game) => game.id === detail);
    if (!kept) throw new Error("That game is not in this browser's history.");
    return untilOpen(root, signal, () =>
      new Review(root, kept.record, null, signal).open(seat ?? kept.seat ?? 0, at, practicing),
    );
  }
  return untilOpen(root, signal, async () => {
    const record = await request(`games/${encodeURIComponent(id)}/record`);
    await new Review(root, record, id, signal).open(seat ?? (Number(detail) || 0), at, practicing);
  });
}
