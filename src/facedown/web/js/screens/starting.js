/** Starting a game: at once, or with options. */

import { h, submitted } from "../dom.js";
import { dialog, toast } from "../notices.js";
import { lacksExpert, levelsFor, serverNote } from "../serverless.js";
import { keepSeat, recall, remember } from "../storage.js";
import { request } from "../transport.js";
import { field, optionFields, select } from "./fields.js";

/** @import { Catalog, GameInfo, Options } from "../types.js" */

/** @typedef {{ players: number, options: Options, bots: string, day?: string }} Choice */

let busy = false;

/**
 * Go to the table that some work opens. A second tap meanwhile doesn't open another.
 * @param {() => Promise<string>} work It gives the table's code.
 */
export async function opening(work) {
  if (busy) return;
  busy = true;
  try {
    location.hash = `#/t/${await work()}`;
  } catch (error) {
    toast(error);
  }
  busy = false;
}

/**
 * @param {GameInfo} game
 * @param {Choice} choice
 * @param {boolean} deal Whether to begin at once, or wait in the lobby.
 */
export function openTable(game, { players, options, bots, day }, deal) {
  opening(async () => {
    const body = { game: game.id, players, options, name: recall("name", "") || "Player" };
    /** @type {{ code: string, token: string }} */
    const { code, token } = await request("tables", { body });
    keepSeat(code, { token, game: game.id, day });
    if (deal) await request(`tables/${code}/start`, { token, body: { bots, day } });
    return code;
  });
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
          select(levelsFor(catalog.levels, game), choice.bots, (bots) => change({ bots })),
        ),
        lacksExpert(game) && serverNote("play the expert, and have its hints and reviews"),
      ],
      optionFields(game, choice.options, (options) => change({ options })),
      h(".buttons", null, h("button.primary", { type: "submit" }, "Deal")),
    );
  });
}
