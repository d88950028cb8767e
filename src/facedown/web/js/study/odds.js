/** The odds page: a game's figures and charts, for any players, options and cards. */

import { faces, hand } from "../cards/card.js";
import { h, submitted } from "../dom.js";
import { optionFields, selectField } from "../screens/fields.js";
import { drawSheet } from "../screens/masthead.js";
import { quickStart } from "../screens/start-game.js";
import { catalog, ourGames } from "../transport/catalog.js";
import { request } from "../transport.js";
import { gameTabs, linkButton, primaryButton, textField } from "../ui/controls.js";
import { range } from "../util.js";
import { chart } from "./chart.js";
import { Classroom } from "./classroom.js";
import { figure } from "./plot.js";

/** @import { Options, Screen } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/**
 * @typedef {{ label: string, value: number, unit: string, interval: number[] | null }} Figure
 * @typedef {{ label: string, cards: string[] }} Question
 * @typedef {{ figures: Figure[], charts: (Plot & { id: string, text: string })[], question: Question | null }} Odds
 * @typedef {{ game: string, players: number, options: Options, cards: string }} Asked
 */

/** @param {Figure} found */
function headline({ label, value, unit, interval }) {
  const places = unit === "percent" && (value === 0 || value > 0.01) ? 1 : 3;
  const ends = interval?.map((end) => figure(end, unit, 2)).join(" to ");
  return h(
    "li",
    h("b", figure(value, unit, places).replace(/\.0+(%?)$/, "$1")),
    label,
    h("small", ends ? `Simulated: ${ends}` : "Exact"),
  );
}

/**
 * @param {Question} question
 * @param {(cards: string) => void} ask
 */
function questionForm({ label, cards }, ask) {
  const attributes = { name: "cards", placeholder: "Such as 4c 7h 10s kd", spellcheck: "false" };
  return h(
    "form.enquiry",
    { onsubmit: submitted((value) => ask(value("cards"))) },
    cards.length <= 5 && hand(faces(cards), 5, { "aria-label": label }),
    textField(label, attributes),
    h("button", { type: "submit" }, "Work it out"),
  );
}

/** @type {Screen} */
export async function oddsPage(root, [id, part], signal) {
  const game = catalog.games.find((each) => (id ? each.id === id : each.page?.opens_odds));
  if (!game) throw new Error("There is no such game.");
  /** @type {Asked} */
  let asked = {
    game: game.id,
    players: game.usual,
    options: {},
    cards: "",
    ...history.state?.odds,
  };
  /** @type {Odds | null} */
  let odds = null;
  let [status, latest] = ["", 0];
  const sizes = range(game.least, game.most);

  /** @param {Partial<Asked>} changes */
  const ask = async (changes) => {
    const [number, before] = [++latest, asked];
    if (!("cards" in changes)) classroom.clear();
    [asked, status] = [{ ...asked, ...changes }, "Working it out…"];
    draw();
    const answer = await request("odds", { body: asked, signal }).catch((error) => error);
    if (number !== latest) return;
    if (answer instanceof Error) [asked, status] = [before, answer.message];
    else [odds, status] = [answer, ""];
    // The choices are there again after a reload, or after going Back from a game.
    if (!signal.aborted) history.replaceState({ odds: asked }, "");
    draw();
  };

  const draw = () => {
    const width = Math.min(root.clientWidth - 32, 672);
    drawSheet(
      root,
      "study",
      gameTabs("odds", ourGames(), game),
      h("h1", `The odds of ${game.name}`),
      (sizes.length > 1 || game.options.length > 0) &&
        h(
          "details",
          { open: game.options.length < 3, "data-key": "asking" },
          h("summary", "Players and options"),
          sizes.length > 1 &&
            selectField("Players", sizes, asked.players, (players) => ask({ players })),
          optionFields(game, asked.options, (options) => ask({ options })),
        ),
      odds?.question && questionForm(odds.question, (cards) => ask({ cards })),
      h("p.report", { role: "status", "data-key": "status" }, status),
      odds && [
        h("ul.headlines", odds.figures.map(headline)),
        odds.charts.map((each) => chart(each, width)),
        classroom.draw(
          asked,
          odds.charts.find((each) => each.id === "results"),
          width,
        ),
      ],
      h(
        ".buttons",
        { "data-key": "onward" },
        primaryButton(`Play ${game.name}`, () =>
          quickStart(game, { players: asked.players, options: asked.options }),
        ),
        linkButton("Rules", `#/rules/${game.id}`),
      ),
    );
  };

  const classroom = new Classroom(draw);
  signal.addEventListener("abort", () => classroom.clear());
  document.title = `The odds of ${game.name} – Facedown`;
  addEventListener("resize", draw, { signal });
  await ask({});
  const heading = part === "class" && root.querySelector(".classroom h2");
  if (heading instanceof HTMLElement) {
    heading.scrollIntoView();
    heading.focus();
  }
}
