/** `#/rules/<game>`: the rules as a page of their own. */

import { h } from "../dom.js";
import { drawSheet } from "../screens/masthead.js";
import { quickStart } from "../screens/start-game.js";
import { gameInfo } from "../transport/catalog.js";
import { linkButton, primaryButton } from "../ui/controls.js";
import { ruleText } from "./rule-text.js";

/** @type {import("../types.js").Screen} */
export async function rulePage(root, [id]) {
  const article = await ruleText(id);
  const game = gameInfo(id);
  const play = game && primaryButton(`Play ${game.name}`, () => quickStart(game));
  const odds = game && !game.invented && linkButton("The odds", `#/odds/${id}`);
  if (game) document.title = `How to play ${game.name} – Facedown`;
  if (game?.lesson) {
    const learn = linkButton("Learn by playing", `#/learn/${id}`, { class: "primary" });
    article.querySelector("h1 + p")?.after(h("p", learn));
  }
  drawSheet(root, "", article, h(".buttons", play, odds));
}
