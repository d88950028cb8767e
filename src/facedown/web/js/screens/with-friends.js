/** Starting a game with friends: each on their own phone, or passing this device round. */

import { h, submitted } from "../dom.js";
import { dialog, toast } from "../notices.js";
import { serverless, serverNote } from "../static-site.js";
import { keepSeat, recall, remember } from "../storage.js";
import { catalog } from "../transport/catalog.js";
import { request } from "../transport.js";
import { button, form } from "../ui/controls.js";
import { loadStyles } from "../ui/styles.js";
import { range } from "../util.js";
import { playersText } from "../words.js";
import { chosen, OptionsForm } from "./choices.js";
import { nameField, selectField } from "./fields.js";
import { goToTable, openTable } from "./start-game.js";

/** @import { NameList } from "../names/control.js" */
/** @import { GameInfo, Options, Seated, Snapshot } from "../types.js" */

/**
 * @param {GameInfo} game
 * @param {string[]} names
 * @param {number} bots
 * @param {Options} options
 */
async function seatEverybody(game, [name, ...others], bots, options) {
  const body = { game: game.id, players: 1 + others.length + bots, name, options };
  /** @type {Seated} */
  const { code, token } = await request("tables", { body });
  const tokens = [token];
  for (const other of others) {
    /** @type {Seated} */
    const seated = await request(`tables/${code}/seats`, { body: { name: other } });
    tokens.push(seated.token);
  }
  /** @type {Snapshot} */
  const { table } = await request(`tables/${code}/start`, { token, body: {} });
  const byPerson = Object.fromEntries(tokens.map((each, seat) => [table.seats[seat]?.id, each]));
  keepSeat(code, { token, game: game.id, tokens: byPerson });
  return code;
}

/** @param {GameInfo} game */
function passingDialog(game) {
  const choices = new OptionsForm(game, () => redraw());
  let wanted = 0;
  /** @type {NameList | undefined} */
  let list;
  let waiting = "One moment…";
  const { redraw } = dialog(`${game.name} on this device`, () => {
    if (!list) return h("p", { role: "status" }, waiting);
    const { here: names, names: household, problem } = list;
    const spare = Math.max(0, game.most - names.length);
    const bots = Math.min(wanted, spare);
    const fault =
      problem ||
      (names.length > game.most
        ? `${game.name} is for ${game.most} at the most. Untick ${names.length - game.most}.`
        : "");
    const onsubmit = submitted(() => {
      if (fault || names.length < 2) return toast(fault || "Give at least two names.");
      remember("householdNames", household);
      goToTable(() => seatEverybody(game, names, bots, choices.options));
    });
    return h(
      "form",
      { onsubmit },
      serverless && serverNote("play with friends on their own phones"),
      list.draw(fault, { rows: 3 }),
      selectField("Bots", range(0, spare), bots, (count) => {
        wanted = count;
        redraw();
      }),
      choices.draw(),
    );
  });
  // Reading lists takes a good deal of code, which most visits never need.
  Promise.all([import("../names/control.js"), loadStyles("names")]).then(
    ([{ NameList }]) => {
      const saved = recall("householdNames", /** @type {string[]} */ ([]));
      // Earlier releases kept the list as it was typed.
      list = new NameList(saved, redraw, saved.length ? undefined : recall("household", ""));
      redraw();
      /** @type {HTMLElement | null} */ (document.querySelector(".name-list textarea"))?.focus();
    },
    () => {
      waiting = "This didn't load. Check your connection, and reload the page.";
      redraw();
    },
  );
}

/** @param {GameInfo} game */
export function friendsDialog(game) {
  if (serverless) return passingDialog(game);
  const onsubmit = submitted((value) => {
    remember("name", value("name").trim());
    openTable(game, { ...chosen(game), players: game.most }, false);
  });
  dialog(`${game.name} with friends`, ({ close }) => {
    const pass = () => {
      close();
      passingDialog(game);
    };
    const note = h("p.quiet", "You'll get a link and a code for your friends to join with.");
    return [
      form("Open a table", onsubmit, nameField(), note),
      h(".buttons.otherwise", button("Or pass this device round", pass)),
    ];
  });
}

/** For somebody who has friends at hand, and no game in mind yet. */
export function gameChooser() {
  dialog("Which game?", ({ close }) => {
    const choices = catalog.games
      .filter(({ most }) => most > 1)
      .map((game) => {
        const onclick = () => {
          close();
          friendsDialog(game);
        };
        const about = h("small", `${playersText(game)}. ${game.summary}`);
        return h("button.way", { onclick }, h("span", h("b", game.name), " ", about));
      });
    return h(".ways", choices);
  });
}
