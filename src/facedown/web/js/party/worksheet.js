/** A lesson to print. Its answers come from the room's own odds. */

import { h } from "../dom.js";
import { drawSheet } from "../screens/masthead.js";
import { chart } from "../study/chart.js";
import { request } from "../transport.js";
import { primaryButton } from "../ui/controls.js";

/** @import { Plot } from "../study/plot.js" */

/** @typedef {{ figures: { id: string, value: number }[], charts: (Plot & { id: string, text: string })[] }} Odds */

const GOOD_SCORE = 30;
const percent = (/** @type {number} */ chance) => `${(100 * chance).toFixed(1)}%`;

/** Each question, with its answer. @param {Odds} odds */
function questions({ figures, charts }) {
  const figure = (/** @type {string} */ name) =>
    Number(figures.find(({ id }) => id === name)?.value);
  const seriesOf = (/** @type {string} */ name) =>
    charts.find(({ id }) => id === name)?.series ?? [];
  const [counting, guessing] = seriesOf("results").map(({ values }) => values);
  const good = (/** @type {number[]} */ chances) =>
    percent(chances.slice(GOOD_SCORE).reduce((a, b) => a + b));
  const [{ values: right }] = seriesOf("guesses");
  const least = counting.findIndex((chance) => chance > 0);
  return [
    [
      "You toss a coin for every guess. How many of the 52 do you expect to get right?",
      `Half, or ${figure("not_counting")}. Each guess is right half of the time.`,
    ],
    [
      "Play one game without counting. Write down your score, and the class's mean.",
      "It should be near the first answer. All have the same cards, so if many guess alike it can stray further.",
    ],
    [
      "The first card was red. Which color should you say next, and what is the chance that you are right?",
      `Black. It is 26 in 51, or ${percent(right[1])}.`,
    ],
    [
      "Play again. Keep a tally, and always say the color that has more cards left. Write down your score, and the class's mean.",
      `A counter expects ${figure("counting").toFixed(2)}. Counters on one deal differ only where the colors were level.`,
    ],
    [
      "When does counting help most: on the 2nd card, the 26th, the 51st or the last? Why?",
      `Late, when few cards are left. A counter is right ${[1, 25, 50, 51].map((n) => percent(right[n])).join(", ")} of the time on those cards.`,
    ],
    [
      "What is the lowest score that a careful counter can get? Explain.",
      `It is ${least}. The commoner color has 26 cards at first and none at the end, and that number falls only on a right guess.`,
    ],
    [
      `Somebody scores ${GOOD_SCORE} or more. Does that prove that they were counting?`,
      `No. A counter does so in ${good(counting)} of games, but so does a guesser in ${good(guessing)}. It takes several games to tell.`,
    ],
  ];
}

/** @type {(root: HTMLElement, leaving: AbortSignal) => Promise<void>} */
export async function worksheet(root, signal) {
  document.title = "Does counting cards help? – Facedown";
  /** @type {Odds} */
  const odds = await request("odds", { body: { game: "color-game", players: 1 }, signal });
  const [asked, scores] = [questions(odds), odds.charts.find(({ id }) => id === "results")];
  if (signal.aborted || !scores) return;
  drawSheet(
    root,
    "worksheet",
    h(
      ".buttons",
      primaryButton("Print", () => print()),
    ),
    h("h1", "Does counting cards help?"),
    h("p", "Name: ______________________________"),
    h(
      "p",
      "A deck has 26 red cards and 26 black ones. Before each card is turned, you guess its color. Cards are not put back. Your score is the number of right guesses.",
    ),
    h(
      "ol",
      asked.map(([question]) => h("li", h("p.question", question))),
    ),
    h(
      "section.answers",
      h("h2", "For the teacher"),
      h(
        "p",
        "Allow 40 minutes. On the home page choose “A class”, and show your screen. Deal the Color Game for question 2, and again for question 4. Download each game's CSV to compare them.",
      ),
      h(
        "ol",
        asked.map(([, answer]) => h("li", answer)),
      ),
      chart(
        { ...scores, title: "The chance of each score", text: "" },
        Math.min(600, innerWidth - 40),
      ),
    ),
  );
}
