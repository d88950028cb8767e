/** Finding the record for a review: at a link, on this browser's shelf, or in a file. */

import { fieldOf, h, patch } from "../dom.js";
import { keptGames } from "../history/shelf.js";
import { readJson } from "../history/transfer.js";
import { masthead } from "../screens/masthead.js";
import { request } from "../transport.js";
import { Review } from "./review.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function picker(root, signal) {
  /** @param {Event} event */
  async function onchange(event) {
    const input = fieldOf(event);
    const [file] = input.files ?? [];
    try {
      const record = await readJson(file);
      if (record?.kind === "facedown-games")
        throw new Error("This file holds many games. Import it in My games, and review one there.");
      if (!record || typeof record !== "object") throw new Error(`${file.name} is not a record.`);
      await new Review(root, record, null, signal).open(0);
    } catch (error) {
      input.value = "";
      draw(error instanceof Error ? error.message : String(error));
    }
  }
  /** @param {string} fault */
  function draw(fault) {
    const input = h("input.unseen", { type: "file", accept: ".json,application/json", onchange });
    patch(
      root,
      masthead(),
      h(
        "main.sheet",
        null,
        h("h1", null, "Review a saved game"),
        h(
          "p",
          null,
          "Open a record from the table's menu, from My games or from facedown play --save.",
        ),
        h("label.button.primary", null, "Open a record", input),
        h("p.report", { role: "status" }, fault),
      ),
    );
  }
  draw("");
}

/**
 * @param {HTMLElement} root
 * @param {string[]} parts A game's id and a seat, or "kept" and a place on the shelf, or nothing.
 * @param {AbortSignal} signal
 */
export async function reviewScreen(root, [id, detail], signal) {
  document.title = "Review – Facedown";
  if (!id) return picker(root, signal);
  if (id === "kept") {
    const kept = (await keptGames()).find((game) => game.id === detail);
    if (!kept) throw new Error("That game is not in this browser's history.");
    return new Review(root, kept.record, null, signal).open(kept.seat ?? 0);
  }
  const record = await request(`games/${encodeURIComponent(id)}/record`);
  return new Review(root, record, id, signal).open(Number(detail) || 0);
}
