/** The home page: the games, a way into a friend's table, and games to go on with. */

import { card } from "../cards/card.js";
import { h, patch, submitted } from "../dom.js";
import { toast } from "../notices.js";
import { preferencesDialog } from "../preferences.js";
import { loadScreen } from "../routes.js";
import { lastWatched } from "../seats/recent-tables.js";
import { serverless } from "../static-site.js";
import { inUse, seatAt, seats } from "../storage.js";
import { catalog, gameInfo } from "../transport/catalog.js";
import { request } from "../transport.js";
import { clipped, iconButton, link, linkButton, primaryButton } from "../ui/controls.js";
import { count, creditText, listed, playersText, spaced } from "../words.js";
import { chosen } from "./choices.js";
import { masthead } from "./masthead.js";
import { changedOptions, setOf, settled, valueText } from "./rule-sets.js";
import { optionsDialog, quickStart } from "./start-game.js";
import { friendsDialog } from "./with-friends.js";

/** @import { Child, GameInfo, Snapshot } from "../types.js" */
/** @import { Target } from "../ui/controls.js" */

const PLAIN_EMBLEM = [{ card: null, x: 0, y: 0, tilt: 0 }];
const NUMBERS = "No One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");

/** @param {GameInfo} game */
function emblem(game) {
  const cards = (game.page?.emblem ?? PLAIN_EMBLEM).map(({ card: value, x, y, tilt }) =>
    card(value, { "--x": x, "--y": y, "--tilt": `${tilt}deg` }),
  );
  return h(".emblem", { "aria-hidden": "true", onclick: () => quickStart(game) }, cards);
}

/** What Play will deal, if that is not the usual game. @param {GameInfo} game */
function choiceText(game) {
  const { players, options, bots } = chosen(game);
  const values = settled(game, options);
  const changed = changedOptions(game, options);
  const each = changed.map(
    ({ name, label }) => `${label}: ${valueText(values[name]).toLowerCase()}`,
  );
  const rules = setOf(game, options)?.name ?? (each.length > 2 ? "Our own rules" : each);
  const parts = [
    changed.length > 0 && rules,
    players !== game.usual && count(players, "player"),
    bots !== "medium" && `${bots} bots`,
  ];
  return parts.flat().filter(Boolean).join(" · ");
}

/**
 * @param {GameInfo} game
 * @param {() => void} redraw
 */
function tile(game, redraw) {
  const { name } = game;
  /** @type {(text: string, label: string, target: Target) => HTMLElement} */
  const action = (text, label, target) => link(text, target, { "aria-label": label });
  return h(
    "li.tile",
    { "data-game": game.id },
    emblem(game),
    h(
      ".tile-words",
      h("h2", name),
      h("p", game.summary),
      h("p.credit", `${playersText(game)} · ${creditText(game.credit)}`),
      choiceText(game) && h("p.chosen", choiceText(game)),
    ),
    h(
      ".tile-actions",
      primaryButton("Play", () => quickStart(game), { "aria-label": `Play ${name}` }),
      game.most > 1 && action("With friends", `${name} with friends`, () => friendsDialog(game)),
      game.most === 1 && action("Today's deal", `Today's deal of ${name}`, `#/deal/${game.id}`),
      (game.most > 1 || game.options.length > 0) &&
        action("Options", `${name} options`, () => optionsDialog(game, redraw)),
      action("Rules", `${name} rules`, `#/rules/${game.id}`),
    ),
  );
}

function joinForm() {
  const onsubmit = submitted(async (value) => {
    // People paste the whole link, too.
    const typed = value("code").match(/#\/t\/(\w+)/)?.[1] ?? value("code");
    try {
      const code = typed.replace(/[^a-z0-9]/gi, "").slice(0, 20) || "-";
      location.hash = `#/t/${/** @type {Snapshot} */ (await request(`tables/${code}`)).code}`;
    } catch (error) {
      toast(error);
    }
  });
  const input = h("input", {
    name: "code",
    "aria-label": "Table code",
    placeholder: "Table code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return h("form.join", { onsubmit }, input, h("button", { type: "submit" }, "Join"));
}

/** Ways back: to every shared table, and to the latest game of each kind that was played alone. */
function unfinished() {
  /** @type {(code: string, game: string, text: (name: string) => string) => Child} */
  const wayBack = (code, game, text) => {
    const name = gameInfo(game)?.name;
    return name && linkButton(clipped(text(name)), `#/t/${code}`);
  };
  const held = seats().filter(([, seat]) => inUse(seat) && !seat.group);
  const shared = held
    .filter(([, seat]) => seat.company?.length)
    .map(([code, { game, company = [] }]) => {
      const whom = company.length > 3 ? `${company.length} people` : listed(company);
      return wayBack(code, game, (name) => `Back to ${name} with ${whom}`);
    });
  const alone = held
    .filter(([, seat]) => !seat.company?.length)
    .filter(
      ([, seat], index, all) => all.findIndex(([, other]) => other.game === seat.game) === index,
    )
    .map(([code, { game }]) => wayBack(code, game, (name) => `Go on with ${name}`));
  const seen = lastWatched();
  const watched =
    seen &&
    !seatAt(seen.code) &&
    wayBack(seen.code, seen.game, (name) => `Back to ${name} at table ${spaced(seen.code)}`);
  const links = [...shared.slice(0, 3), watched, ...alone.slice(0, 3)].filter(Boolean);
  return links.length > 0 && h("nav.buttons.resume", { "aria-label": "Unfinished games" }, links);
}

/** @param {HTMLElement} root */
export async function home(root) {
  const total = catalog.games.length;
  loadScreen("t").catch(() => {});
  patch(
    root,
    masthead(
      h(
        "nav.home-links",
        { "aria-label": "More" },
        link("Odds", "#/odds"),
        link("My games", "#/games"),
        iconButton("look", "Look and sound", () => preferencesDialog()),
      ),
      !serverless && joinForm(),
    ),
    h(
      "main.home",
      h("h1", `${NUMBERS[total] ?? total} games about the card you can't see`),
      h(
        "p.for-groups",
        "Leading an activity?",
        link("Play the Color Game with a group", "#/group"),
      ),
      unfinished(),
      h(
        "ul.tiles",
        catalog.games.map((game) => tile(game, () => home(root))),
      ),
    ),
    h(
      "footer.colophon",
      "The six guessing games were invented by readers of pagat.com, and first published there. ",
      "No accounts, no adverts, no money.",
    ),
  );
}
