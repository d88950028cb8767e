/** What moves on Pickle's table, and the moments that are made much of. */

import { fly, sparks } from "../../board/parts.js";
import { card, rankName, rankOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { preferences } from "../../preferences.js";
import { icon } from "../../ui/icons.js";
import { range } from "../../util.js";
import { capital } from "../../words.js";
import { needed } from "./house-rules.js";

/** @import { Flourish } from "../../board/flourishes.js" */
/** @import { Flight, GameEvent } from "../../types.js" */
/** @import { PickleView } from "./layout.js" */

export const PILE_SHOWN = 4;
const BIG_PICKUP = 8;
const MOST_FLYING = 12;
/** How long a blind card is held: another's, one's own, and one that would finish its player. */
const BREATH_MS = { theirs: 750, mine: 1000, last: 1600 };

/** @param {string[]} pile One that has just been cleared. */
const byTen = (pile) => rankOf(pile[pile.length - 1]) === "10";

/**
 * @param {GameEvent} event
 * @param {PickleView} view
 * @returns {Flight[]}
 */
export function flights({ kind, seat, cards, ...facts }, view) {
  const held = `hand-${seat}`;
  switch (kind) {
    case "deal":
      return view.seats.flatMap(({ up }, to) => [
        ...fly(up, "stock", `up-${to}`, { turn: true }),
        ...fly(to === view.seat ? view.hand : [], "stock", `hand-${to}`, { turn: true }),
      ]);
    case "play":
      return fly(cards, facts.from === "up" ? `up-${seat}` : held, "pile");
    case "flip":
      return fly([cards[0]], `place-${seat}-${facts.place}`, "pile", { turn: true });
    case "clear":
      return fly(cards.slice(-PILE_SHOWN), "pile", "cleared", { rest: byTen(cards) ? 380 : 800 });
    case "pickup":
      return fly(cards.slice(-MOST_FLYING), "pile", held, { rest: 250 });
    case "draw":
      if (facts.drawn) return fly(facts.drawn, "stock", held, { turn: true });
      return fly(Array(facts.count).fill(null), "stock", held);
    default:
      return [];
  }
}

/** What is at stake, from the view before the card was turned. @param {PickleView} before */
function stakes({ to_beat, options, blind }) {
  if (!blind || !to_beat || !preferences().odds) return capital(needed(to_beat, options));
  const { fitting, unseen } = blind;
  const chance = `${Math.round((100 * fitting) / unseen)}%: ${fitting} of ${unseen} unseen cards fit`;
  return [capital(needed(to_beat, options)), h("small", chance)];
}

/**
 * @param {GameEvent} event
 * @param {PickleView} view
 * @param {PickleView} before
 * @returns {Flourish | null}
 */
function blindCard({ seat, cards, place, fits }, view, before) {
  const [was, now] = [before, view].map(({ seats }) => seats[Number(seat)].down.length);
  // If moves were missed, the felt doesn't show the pile that this card was turned for.
  if (before.to_act[0] !== seat || !before.blind || was !== now + 1) return null;
  const breath = BREATH_MS[was === 1 ? "last" : seat === view.seat ? "mine" : "theirs"];
  return {
    at: `place-${seat}-${place}`,
    reveal: {
      card: cards[0],
      ms: before.to_beat ? breath : BREATH_MS.theirs / 2,
      words: [was === 1 && h("small", "The last card"), stakes(before)],
    },
    words: !fits ? "It doesn't fit" : was === 1 ? "It fits, and out!" : "It fits!",
    look: fits ? "good" : "bad",
    art: fits && sparks(was === 1 ? 24 : 12),
    sound: fits ? "chime" : "wrong",
  };
}

/**
 * @param {string[]} pile
 * @returns {Flourish}
 */
function clearing(pile) {
  if (byTen(pile))
    return { at: "pile", words: "The 10 clears", look: "good", art: sparks(14), sound: "sweep" };
  const rank = rankOf(pile[pile.length - 1]);
  const four = pile.filter((value) => rankOf(value) === rank).slice(-4);
  return {
    at: "pile",
    words: `Four ${rankName(rank)}s`,
    look: "good four",
    art: four.map((value, n) => card(value, { "data-card": null, "--step": n - 1.5 })),
    sound: "four",
    ms: 1300,
  };
}

/**
 * @param {GameEvent} event
 * @param {PickleView} view
 * @param {PickleView} before
 * @returns {Flourish | null}
 */
export function flourish(event, view, before) {
  const { kind, seat, cards } = event;
  if (kind === "flip") return blindCard(event, view, before);
  if (kind === "clear") return clearing(cards);
  if (kind === "reverse") {
    const look = view.direction < 0 ? "reversal back" : "reversal";
    return { at: "pile", words: "Reversed", look, art: icon("turn"), sound: "reverse" };
  }
  if (kind !== "pickup" || cards.length < BIG_PICKUP) return null;
  const heap = range(1, 7).map((n) => card(null, { "--step": n }));
  const words = `+${cards.length} cards`;
  return { at: `hand-${seat}`, words, look: "bad heap", art: heap, sound: "heap", ms: 1400 };
}
