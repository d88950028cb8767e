/** A day's duel with a bot, beside the expert's on the same cards. */

import { h } from "../dom.js";
import { toast } from "../notices.js";
import { request } from "../transport.js";
import { button, link } from "../ui/controls.js";
import { count } from "../words.js";
import { score } from "./today.js";

/** @import { Played, Result } from "../history/game-store.js" */

/** @typedef {{ record: Played["record"], result: Result }} Finished */
/** @typedef {Finished | "thinking" | "failed"} Expert */

/**
 * @param {string} game
 * @param {string} day
 * @returns {Promise<Finished>}
 */
export async function expertsGame(game, day) {
  const record = await request("daily/expert", { body: { game, day } });
  return { record, result: await request("records/result?seat=0", { body: record }) };
}

/**
 * @param {Result} mine
 * @param {Result} experts
 */
export function comparison(mine, experts) {
  const lead = Number(mine.margin) - Number(experts.margin);
  if (!lead) return "Level with the expert";
  return `${count(Math.abs(lead), "card")} ${lead > 0 ? "ahead of" : "behind"} the expert`;
}

/** @type {(who: string, game: Finished, ahead: boolean) => HTMLElement} */
function side(who, { record, result }, ahead) {
  const moves = /** @type {[number, string][]} */ (record.moves).filter(([seat]) => seat === 0);
  return h(
    "li",
    { class: ahead && "ahead" },
    h("span.who", who),
    h("b", score(result)),
    h("span", `in ${count(moves.length, "move")}`),
  );
}

/** A review needs an address, which a record gets by being kept in the room. @param {Finished} game */
async function watch({ record }) {
  const from = location.hash;
  const { game_id } = await request("records/share", { body: record });
  if (location.hash === from) location.hash = `#/review/${game_id}/0`;
}

/** @param {Expert} expert */
export const watchButton = (expert) =>
  typeof expert !== "string" && button("Watch the expert", () => watch(expert).catch(toast));

/**
 * @param {Finished} mine
 * @param {Expert} expert
 * @param {() => void} again
 */
export function duel(mine, expert, again) {
  const known = typeof expert !== "string";
  const lead = known ? Number(mine.result.margin) - Number(expert.result.margin) : 0;
  const words = {
    thinking: "The expert is playing your cards…",
    failed: ["The expert's game didn't come. ", link("Try again", again)],
  };
  return h(
    "section.duel",
    { "aria-label": "You and the expert" },
    h(
      "ul",
      side(mine.result.practice ? "You, in practice" : "You", mine, lead > 0),
      known
        ? side("The expert", expert, lead < 0)
        : h("li", h("span.who", "The expert"), h("b", "…")),
    ),
    h(
      "p",
      { role: "status" },
      known ? `${comparison(mine.result, expert.result)}.` : words[expert],
    ),
  );
}
