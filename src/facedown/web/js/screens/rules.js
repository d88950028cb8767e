/** A game's rules, as a page of their own or over the table. */

import { h, patch } from "../dom.js";
import { dialog, toast } from "../notices.js";
import { request } from "../transport.js";
import { masthead } from "./masthead.js";
import { quickStart } from "./starting.js";

/** @import { Catalog, GameInfo } from "../types.js" */

/** @param {string} game */
async function ruleText(game) {
  /** @type {{ html: string }} */
  const { html } = await request(`rules/${encodeURIComponent(game)}`);
  const article = h("article.prose");
  article.innerHTML = html; // Our own rule page, and never anything that a user wrote.
  return article;
}

/**
 * @param {HTMLElement} root
 * @param {Catalog} catalog
 * @param {string} id
 */
export async function rulesPage(root, catalog, id) {
  const article = await ruleText(id);
  const game = catalog.games.find((each) => each.id === id);
  const play =
    game && h("button.primary", { onclick: () => quickStart(game) }, `Play ${game.name}`);
  const odds = game && h("a.button", { href: `#/odds/${id}` }, "The odds");
  if (game) document.title = `How to play ${game.name} – Facedown`;
  patch(root, masthead(), h("main.sheet", null, article, h(".buttons", null, play, odds)));
}

/** @param {GameInfo} game */
export function rulesDialog(game) {
  ruleText(game.id).then((article) => {
    article.querySelector("h1")?.remove();
    dialog(`How to play ${game.name}`, () => article.cloneNode(true));
  }, toast);
}
