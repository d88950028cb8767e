/** Starting a game: at once, with options, or with friends. */

import { h, submitted } from "../dom.js";
import { dialog, toast } from "../notices.js";
import { keepSeat, recall, remember } from "../storage.js";
import { request } from "../transport.js";
import { field, nameField, optionFields, select } from "./fields.js";

/** @import { Catalog, GameInfo, Options } from "../types.js" */

/** @typedef {{ players: number, options: Options, bots: string }} Choice */

let opening = false;

/**
 * @param {GameInfo} game
 * @param {Choice} choice
 * @param {boolean} deal Whether to begin at once, or wait in the lobby.
 */
async function openTable(game, { players, options, bots }, deal) {
  if (opening) return;
  opening = true;
  try {
    const body = { game: game.id, players, options, name: recall("name", "") || "Player" };
    /** @type {{ code: string, token: string }} */
    const { code, token } = await request("tables", { body });
    keepSeat(code, { token, game: game.id });
    if (deal) await request(`tables/${code}/start`, { token, body: { bots } });
    location.hash = `#/t/${code}`;
  } catch (error) {
    toast(error);
  } finally {
    opening = false;
  }
}

/**
 * @param {GameInfo} game
 * @returns {Choice}
 */
const usual = (game) => ({ players: game.usual, options: {}, bots: "medium" });

/** @param {GameInfo} game */
export const quickStart = (game) => openTable(game, usual(game), true);

/**
 * @param {Catalog} catalog
 * @param {GameInfo} game
 */
export function optionsDialog(catalog, game) {
  const choice = { ...usual(game), ...recall(`choice.${game.id}`, {}) };
  const sizes = Array.from({ length: game.most - game.least + 1 }, (_, n) => game.least + n);
  const sizeText = (/** @type {number} */ size) =>
    size === 1 ? "Just you" : `You and ${size - 1} bot${size > 2 ? "s" : ""}`;
  const onsubmit = submitted(() => {
    remember(`choice.${game.id}`, choice);
    openTable(game, choice, true);
  });
  dialog(game.name, ({ redraw }) => {
    const change = (/** @type {Partial<Choice>} */ changes) => {
      Object.assign(choice, changes);
      redraw();
    };
    return h(
      "form",
      { onsubmit },
      game.most > 1 && [
        field(
          "Players",
          select(sizes, choice.players, (players) => change({ players }), sizeText),
        ),
        field(
          "Bots",
          select(catalog.levels, choice.bots, (bots) => change({ bots })),
        ),
      ],
      optionFields(game, choice.options, (options) => change({ options })),
      h(".buttons", null, h("button.primary", { type: "submit" }, "Deal")),
    );
  });
}

/** @param {GameInfo} game */
export function friendsDialog(game) {
  const onsubmit = submitted((value) => {
    remember("name", value("name").trim());
    openTable(game, { ...usual(game), players: game.most }, false);
  });
  dialog(`${game.name} with friends`, () =>
    h(
      "form",
      { onsubmit },
      nameField(),
      h("p.quiet", null, "You'll get a link and a code for your friends to join with."),
      h(".buttons", null, h("button.primary", { type: "submit" }, "Open a table")),
    ),
  );
}
