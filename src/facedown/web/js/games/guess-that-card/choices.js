/** Guess That Card's buttons: the betting, and the throws of a duel. */

import { plays } from "../../board/parts.js";
import { h } from "../../dom.js";
import { slider } from "../../ui/controls.js";
import { lineIcon } from "../../ui/icons.js";
import { capital } from "../../words.js";

/** @import { Table } from "./layout.js" */

/** Each throw's icon. */
const THROWS = {
  rock: "M4 15l2-7 6-3.5 6.5 3L20.5 15 16 19.5H8zM6 8l5 3.5 7.5-4M11 11.5l1 8",
  paper: "M6 3h8.5L19 7.5V21H6zM14 3v5h5M9 12.5h7M9 16.5h7",
  scissors:
    "M8.5 16L18 3M15.5 16L6 3M9.5 18a3 3 0 11-6 0 3 3 0 016 0M20.5 18a3 3 0 11-6 0 3 3 0 016 0",
};

/** @param {Table} context */
export function betting(context) {
  const { view, local } = context;
  const { least_bet: least, most_bet: most, to_call } = view;
  /** @type {(move: string, text: string, kind?: string) => HTMLElement} */
  const choice = (move, text, kind) => {
    const marks = {
      class: kind,
      "data-key": context.read(move).verb,
      "data-costly": move !== "check",
    };
    return h("button", { ...marks, ...plays(context, move) }, text);
  };
  const passive = to_call
    ? [choice("fold", "Fold"), choice("call", `Call ${to_call}`, "primary")]
    : choice("check", "Check", "primary");
  if (least === null || most === null) return passive;
  const stake = Math.min(most, Math.max(least, local.stake ?? least));
  const slide = (/** @type {number} */ amount) => {
    local.stake = amount;
    context.redraw();
  };
  const bet = choice(`bet ${stake}`, `${to_call ? "Raise to" : "Bet"} ${stake}`);
  bet.onclick = () => {
    local.stake = undefined;
    context.play(`bet ${stake}`);
  };

  return [passive, bet, most > least && slider("Your stake", [least, most], stake, slide)];
}

/** @param {Table} context */
export const throws = (context) =>
  Object.entries(THROWS).map(([move, path]) =>
    h("button", { "data-key": move, ...plays(context, move) }, lineIcon(path), capital(move)),
  );
