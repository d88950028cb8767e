/** A game that everyone plays at once, as one of its players is told of it. */

import { readMove } from "../board/moves.js";
import { SUITS } from "../cards/card.js";
import { confirmFirst } from "../notices.js";
import { button } from "../ui/controls.js";
import { capital, listed, ordinal } from "../words.js";

/** @import { Connection, Round } from "../types.js" */

/** @param {Connection} table */
export const ownEntry = ({ snapshot: { table, seat } }) =>
  table.round?.entrants.find((each) => each.seat === seat);

/** @type {(table: Connection, seat: number) => string} */
export const nameAt = (table, seat) => table.snapshot.table.seats[seat]?.name ?? "";

/** Such as "Hearts" or "Above 2". @type {(game: string, move: string) => string} */
export function moveName(game, move) {
  const { verb, word } = readMove(game, move);
  return capital(verb === "suit" ? SUITS[word] : word ? `rank ${word}` : move);
}

/** @type {(table: Connection, round: Round) => string} */
export function waitingWords(table, { waiting }) {
  const { chosen, view } = table.snapshot;
  const names = waiting.map((seat) => nameAt(table, seat));
  const others = `Waiting for ${names.length > 3 ? `${names.length} people` : listed(names)}…`;
  if (chosen) return `You chose: ${moveName(table.game.id, chosen)}. ${others}`;
  if (view?.over) return "You have finished. The others are playing on…";
  return waiting.length ? others : "The cards turn for everybody. Sit back and watch.";
}

/** @type {(table: Connection, round: Round) => HTMLElement | false} */
export const goOnButton = (table, { number, waiting }) =>
  table.hosting &&
  waiting.length > 0 &&
  button("Go on without them", () => table.send("go-on", { number }), {
    "data-key": `go-on ${number}`,
    "data-costly": true,
  });

/** Once somebody has finished, the host needn't wait for the rest. @type {(table: Connection, round: Round) => HTMLElement | false} */
export const finishButton = (table, { number, entrants }) =>
  table.hosting &&
  entrants.some(({ finished }) => finished) &&
  button("Finish for the others", () =>
    confirmFirst(
      "Finish for the others?",
      "Their remaining choices are made at random, and the game counts.",
      "Finish the game",
      () => table.send("go-on", { number, finish: true }),
    ),
  );

/** @param {Connection} table */
export const lateWords = ({ me, snapshot: { table, seat } }) =>
  me?.timed_out && table.stand_ins.includes(seat ?? -1)
    ? "You hadn't chosen in time, so that choice was made at random."
    : "";

/** Such as "Equal 3rd of 12". @param {Connection} table */
export function ownPlace(table) {
  const [own, all] = [ownEntry(table), table.snapshot.table.round?.entrants ?? []];
  const level = all.filter(({ place }) => place === own?.place).length;
  if (!own || level === all.length) return "";
  return `${level > 1 ? "Equal " : ""}${ordinal(own.place)} of ${all.length}`;
}
