/** The daily puzzle's address, and the turn of the day. */

import { loadLayout } from "../board/layouts.js";
import { dateOf, dayOf, inWords, plus, today } from "../dates.js";
import { h } from "../dom.js";
import { drawSheet } from "../screens/masthead.js";
import { ask, Puzzle } from "./puzzle.js";
import { attemptAt } from "./today.js";

/** @import { Screen } from "../types.js" */

const CLOCK_MS = 1000;

/** Moves that can't be played, as after a change of puzzles, are dropped. @type {(day: string, signal: AbortSignal) => Promise<[string[], import("./puzzle.js").Answer]>} */
async function resume(day, signal) {
  const { moves, end } = attemptAt(day);
  if (!end && moves.length) {
    const answer = await ask(day, moves, signal).catch((error) => {
      if (!["illegal_move", "malformed"].includes(error.code)) throw error;
    });
    if (answer?.standing === "winning") return [moves, answer];
  }
  return [[], await ask(day, [], signal)];
}

/** The address has a day. Without one, it is today. @type {Screen} */
export async function puzzleScreen(root, [asked], signal) {
  const day = asked || today();
  if (dayOf(dateOf(day)) !== day) throw new Error("That link's date is cut short or mistyped.");
  // A friend further east may be a day ahead.
  if (day > plus(today(), 1))
    throw new Error(`That puzzle is for ${inWords(day)}. Come back then.`);
  document.title = "Daily puzzle – Facedown";
  drawSheet(root, "narrow", h("h1", "Daily puzzle"), h("p", { role: "status" }, "Setting it up…"));
  const [moves, answer] = await resume(day, signal);
  const layout = await loadLayout(answer.frames[0].view.game);
  if (signal.aborted) return;
  const puzzle = new Puzzle(root, day, layout, moves, answer, signal);

  // Midnight never takes a position from somebody who is looking at it: it only offers the new one.
  let shownOn = today();
  const clock = setInterval(() => {
    if (shownOn !== today()) puzzle.draw();
    shownOn = today();
  }, CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
  const cameBack = () => {
    const stale = !asked && day !== today() && !document.hidden;
    if (stale && !puzzle.underWay) dispatchEvent(new Event("hashchange"));
  };
  document.addEventListener("visibilitychange", cameBack, { signal });
}
