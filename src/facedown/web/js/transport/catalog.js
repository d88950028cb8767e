/** What the room says of its games. The router has it fetched before any screen is drawn. */

import { request } from "../transport.js";

/** @import { Catalog } from "../types.js" */

/** @type {Catalog} */
export let catalog;

export async function loadCatalog() {
  catalog ??= await request("catalog");
}

/** Undefined for a game that is not listed. @param {string} id */
export const gameInfo = (id) => catalog.games.find((game) => game.id === id);

export const ourGames = () => catalog.games.filter(({ invented }) => !invented);
