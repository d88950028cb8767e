/** Loading a game's layout and CSS from its folder, and what every layout is told of a view. */

import { gameInfo } from "../transport/catalog.js";
import { loadGameStyles, loadStyles } from "../ui/styles.js";
import { range } from "../util.js";
import { readMove } from "./moves.js";

/** @import { GameInfo, Layout, View } from "../types.js" */

/** @type {Map<string, Promise<Layout>>} */
const layouts = new Map();
/** A browser remembers that an import failed, so another attempt needs another address. */
let failures = 0;

/** @param {Pick<GameInfo, "id" | "name" | "page">} game */
async function fetchLayout({ id, name, page }) {
  const folder = new URL(page ? `../games/${id}/` : "./plain/", import.meta.url);
  const script = `${folder}layout.js${failures ? `?again=${failures}` : ""}`;
  try {
    const styles = page ? loadGameStyles(id) : loadStyles("plain");
    const [module] = await Promise.all([import(script), styles]);
    return module.layout;
  } catch (cause) {
    failures++;
    layouts.delete(id);
    throw new Error(`The table of ${name} didn't load. Check your connection.`, { cause });
  }
}

/**
 * A game with no folder is drawn plainly, from its scene.
 * @param {string} id
 * @returns {Promise<Layout>}
 */
export async function loadLayout(id) {
  const game = gameInfo(id) ?? { id, name: "this game", page: null };
  const layout = layouts.get(id) ?? fetchLayout(game);
  layouts.set(id, layout);
  return layout;
}

/** The part of a layout's context that is alike at a table and in a review. @param {View} view */
export function viewContext(view) {
  const seats =
    view.seat === null
      ? range(0, view.players - 1)
      : range(view.seat + 1, view.seat + view.players - 1);
  const read = (/** @type {string} */ text) => readMove(view.game, text);
  return { view, legal: view.legal.map(read), read, others: seats.map((n) => n % view.players) };
}
