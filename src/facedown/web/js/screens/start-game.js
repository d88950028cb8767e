/** Starting a game: at once, or with options. */

import { loadLayout } from "../board/layouts.js";
import { h, submitted } from "../dom.js";
import { levelsFor } from "../ladder/next-rival.js";
import { dialog, dismissToast, redrawDialogs, toast } from "../notices.js";
import { keepSeat, recall } from "../storage.js";
import { request } from "../transport.js";
import { range } from "../util.js";
import { chosen, keepChoice, OptionsForm } from "./choices.js";
import { selectField } from "./fields.js";

/** @import { GameInfo, Seated } from "../types.js" */
/** @import { Choice } from "./choices.js" */

const SLOW_MS = 600;

let busy = false;

/**
 * Go to the table that some work opens. A second tap meanwhile doesn't open another.
 * @param {() => Promise<string>} work It gives the table's code.
 */
export async function goToTable(work) {
  if (busy) return;
  busy = true;
  const slow = setTimeout(toast, SLOW_MS, "Setting up the table…");
  try {
    const [from, code] = [location.hash, await work()];
    if (location.hash === from) location.hash = `#/t/${code}`; // Else it waits on the home page.
    dismissToast();
  } catch (error) {
    toast(error);
  }
  clearTimeout(slow);
  busy = false;
}

/**
 * @param {GameInfo} game
 * @param {Choice} choice
 * @param {boolean} deal Whether to begin at once, or wait in the lobby.
 */
export function openTable(game, { players, options, bots, day, practice, rival }, deal) {
  loadLayout(game.id).catch(() => {}); // A head start. The table asks again, and reports a failure.
  goToTable(async () => {
    const body = { game: game.id, players, options, name: recall("name", "") || "Player" };
    /** @type {Seated} */
    const { code, token } = await request("tables", { body });
    if (deal) await request(`tables/${code}/start`, { token, body: { bots, day, practice } });
    keepSeat(code, { token, game: game.id, day, rival });
    return code;
  });
}

/**
 * @param {GameInfo} game
 * @param {Partial<Choice>} [shown] What the page shows, which becomes the person's choice.
 */
export function quickStart(game, shown) {
  if (shown) keepChoice(game, shown);
  openTable(game, chosen(game), true);
}

/**
 * @param {GameInfo} game
 * @param {() => void} changed
 */
export function optionsDialog(game, changed) {
  const redraw = () => {
    redrawDialogs();
    changed();
  };
  const form = new OptionsForm(game, redraw);
  const sizes = range(game.least, game.most);
  const sizeText = (/** @type {number} */ size) =>
    size === 1 ? "Just you" : `You and ${size - 1} bot${size > 2 ? "s" : ""}`;
  const onsubmit = submitted(() =>
    openTable(game, { ...chosen(game), options: form.options }, true),
  );
  dialog(game.name, () => {
    const choice = chosen(game);
    const change = (/** @type {Partial<Choice>} */ changes) => {
      keepChoice(game, changes);
      redraw();
    };
    return h(
      "form",
      { onsubmit },
      game.most > 1 && [
        selectField("Players", sizes, choice.players, (players) => change({ players }), sizeText),
        selectField("Bots", levelsFor(game.id), choice.bots, (bots) => change({ bots })),
      ],
      form.draw(),
    );
  });
}
