/** `#/party` and `#/class`: opening a table for many. */

import { h, submitted } from "../dom.js";
import { nameField } from "../screens/fields.js";
import { drawSheet } from "../screens/masthead.js";
import { goToTable } from "../screens/start-game.js";
import { serverless, serverNote } from "../static-site.js";
import { keepSeat, remember } from "../storage.js";
import { request } from "../transport.js";
import { form, link } from "../ui/controls.js";
import { worksheet } from "./worksheet.js";

/** @import { Screen, Seated } from "../types.js" */

const game = "color-game";

/** @type {(mode: "together" | "class", verb: string) => HTMLElement} */
function opener(mode, verb) {
  if (serverless) return serverNote("play on many phones at once");
  const onsubmit = submitted((value) =>
    goToTable(async () => {
      remember("name", value("name").trim());
      /** @type {Seated} */
      const { code, token } = await request("tables", { body: { game, name: value("name") } });
      await request(`tables/${code}/setup`, { token, body: { mode } });
      keepSeat(code, { token, game });
      return code;
    }),
  );
  return form(verb, onsubmit, nameField());
}

/** @type {Screen} */
export async function partyScreen(root) {
  document.title = "A party – Facedown";
  drawSheet(
    root,
    "narrow",
    h("h1", "A party"),
    h(
      "p",
      "Up to 40 people join on their own phones. Play one deal all at once, or plan an evening of games with points and a podium. A TV can be the stage.",
    ),
    opener("together", "Open a table"),
  );
}

/** @type {Screen} */
export async function classScreen(root, [part], leaving) {
  if (part === "lesson") return worksheet(root, leaving);
  document.title = "A class – Facedown";
  drawSheet(
    root,
    "narrow",
    h("h1", "A class"),
    h(
      "p",
      "Up to 39 pupils join by a code, and all play the same deal. Your screen shows who is still choosing, and then their results beside the exact chances.",
    ),
    opener("class", "Open a table"),
    h("p"),
    h("p", link("A lesson to print: does counting cards help?", "#/class/lesson")),
    h("p", link("Deal 10,000 games, and watch chance settle", `#/odds/${game}/class`)),
  );
}
