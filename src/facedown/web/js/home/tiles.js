/** A game's tile: what it looks like, how long it takes, and the ways to start it. */

import { card } from "../cards/card.js";
import { h } from "../dom.js";
import { toast } from "../notices.js";
import { startAfresh } from "../routes.js";
import { chosen } from "../screens/choices.js";
import { changedOptions, setOf, settled, valueText } from "../screens/rule-sets.js";
import { button, link, linkButton, primaryButton } from "../ui/controls.js";
import { count, creditText, playersText } from "../words.js";

/** @import { GameInfo, GamePage } from "../types.js" */

/** @type {GamePage} */
const PLAIN = {
  emblem: [
    { card: null, x: -0.75, y: 0.08, tilt: -14 },
    { card: null, x: 0, y: -0.04, tilt: 0 },
    { card: "JK", x: 0.75, y: 0.08, tilt: 14 },
  ],
};

/**
 * What a button does with a script that the home page is drawn without.
 * @template M
 * @param {() => Promise<M>} script
 * @returns {(use: (module: M) => unknown) => () => void}
 */
export const using = (script) => (use) => () => {
  const { hash } = location;
  script()
    .catch(startAfresh)
    .then((module) => hash === location.hash && !document.querySelector("dialog") && use(module))
    .catch(toast);
};

const starting = using(() => import("../screens/start-game.js"));
export const inviting = using(() => import("../screens/with-friends.js"));

/** @param {GameInfo} game */
export const play = (game) => starting(({ quickStart }) => quickStart(game));

/**
 * A moment of a game, in cards and a few words.
 * @param {GamePage | null} page
 * @param {() => void} [onclick]
 */
export function picture(page, onclick) {
  const { emblem, signs = [] } = page ?? PLAIN;
  const cards = emblem.map(({ card: value, x, y, tilt, hides }) => {
    const place = { "--x": x, "--y": y, "--tilt": `${tilt}deg` };
    return hides ? h(".turns-over", place, card(hides), card(value)) : card(value, place);
  });
  const words = signs.map(({ text, x, y, kind }) =>
    h("b", { class: kind, "--x": x, "--y": y }, text),
  );
  return h(".emblem", { "aria-hidden": "true", onclick }, cards, words);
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
export function tile(game, redraw) {
  const { id, name, page } = game;
  const named = (/** @type {string} */ label) => ({ "aria-label": label });
  const friends = inviting(({ friendsDialog }) => friendsDialog(game));
  const options = starting(({ optionsDialog }) => optionsDialog(game, redraw));
  const time = page?.minutes && `About ${count(page.minutes, "minute")}`;
  return h(
    "li.tile",
    { "data-game": id },
    picture(page, play(game)),
    h(
      ".tile-words",
      h("h3", name),
      h("p.length", time && `${time} · `, playersText(game)),
      h("p", game.summary),
      game.credit && h("p.credit", creditText(game.credit)),
      choiceText(game) && h("p.chosen", choiceText(game)),
    ),
    h(
      ".tile-actions",
      primaryButton("Play", play(game), named(`Play ${name}`)),
      game.most > 1 && button("With friends", friends, named(`${name} with friends`)),
      game.daily && linkButton("Today's deal", `#/deal/${id}`, named(`Today's deal of ${name}`)),
    ),
    h(
      ".tile-links",
      game.lesson && link("Learn", `#/learn/${id}`, named(`Learn ${name} by playing`)),
      link("Rules", `#/rules/${id}`, named(`${name} rules`)),
      (game.most > 1 || game.options.length > 0) &&
        link("Options", options, named(`${name} options`)),
    ),
  );
}
