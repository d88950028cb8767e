/** Starting a game with friends: each on their own phone, or passing this device round. */

import { fieldOf, h, submitted } from "../dom.js";
import { readNames } from "../names.js";
import { dialog } from "../notices.js";
import { serverless, serverNote } from "../serverless.js";
import { keepSeat, recall, remember } from "../storage.js";
import { request } from "../transport.js";
import { listed } from "../words.js";
import { field, nameField, optionFields, select } from "./fields.js";
import { opening, openTable } from "./starting.js";

/** @import { GameInfo, Options, Snapshot } from "../types.js" */

/**
 * @param {GameInfo} game
 * @param {string[]} names
 * @param {number} bots
 * @param {Options} options
 */
async function seatEverybody(game, [name, ...others], bots, options) {
  const body = { game: game.id, players: 1 + others.length + bots, name, options };
  /** @type {{ code: string, token: string }} */
  const { code, token } = await request("tables", { body });
  const tokens = [token];
  for (const other of others) {
    tokens.push(
      /** @type {{ token: string }} */ (
        await request(`tables/${code}/seats`, { body: { name: other } })
      ).token,
    );
  }
  /** @type {Snapshot} */
  const { table } = await request(`tables/${code}/start`, { token, body: {} });
  const byPerson = Object.fromEntries(tokens.map((each, seat) => [table.seats[seat]?.id, each]));
  keepSeat(code, { token, game: game.id, tokens: byPerson });
  return code;
}

/** @param {GameInfo} game */
function passingDialog(game) {
  const choice = { text: recall("household", ""), bots: 0, options: /** @type {Options} */ ({}) };
  dialog(`${game.name} on this device`, ({ redraw }) => {
    const change = (/** @type {Partial<typeof choice>} */ changes) => {
      Object.assign(choice, changes);
      redraw();
    };
    const { names, problem } = readNames(choice.text);
    const spare = Math.max(0, game.most - names.length);
    const bots = Math.min(choice.bots, spare);
    const fault =
      problem ||
      (names.length < 2 && "Give at least two names.") ||
      (names.length > game.most && `${game.name} is for ${game.most} at the most.`);
    const onsubmit = submitted(() => {
      remember("household", choice.text);
      opening(() => seatEverybody(game, names, bots, choice.options));
    });
    const oninput = (/** @type {Event} */ event) => change({ text: fieldOf(event).value });
    return h(
      "form",
      { onsubmit },
      serverless && serverNote("play with friends on their own phones"),
      h(
        "label.stacked",
        null,
        h("b", null, "Who is playing?"),
        h("textarea", { rows: 3, maxlength: 2000, autofocus: true, oninput }, choice.text),
      ),
      h("p.quiet", { role: "status" }, fault || `${listed(names)} will play.`),
      field(
        "Bots",
        select(
          Array.from({ length: spare + 1 }, (_, n) => n),
          bots,
          (count) => change({ bots: count }),
        ),
      ),
      optionFields(game, choice.options, (options) => change({ options })),
      h(
        ".buttons",
        null,
        h("button.primary", { type: "submit", disabled: Boolean(fault) }, "Deal"),
      ),
    );
  });
}

/** @param {GameInfo} game */
export function friendsDialog(game) {
  if (serverless) return passingDialog(game);
  const onsubmit = submitted((value) => {
    remember("name", value("name").trim());
    openTable(game, { players: game.most, options: {}, bots: "medium" }, false);
  });
  dialog(`${game.name} with friends`, ({ close }) => {
    const pass = () => {
      close();
      passingDialog(game);
    };
    return [
      h(
        "form",
        { onsubmit },
        nameField(),
        h("p.quiet", null, "You'll get a link and a code for your friends to join with."),
        h(".buttons", null, h("button.primary", { type: "submit" }, "Open a table")),
      ),
      h(".buttons.otherwise", null, h("button", { onclick: pass }, "Or pass this device round")),
    ];
  });
}
