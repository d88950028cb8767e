/**
 * Cards in motion. The table is always drawn in its final state first, and is ready for the next
 * tap. Animation only shows how it got there.
 */

import { card } from "../cards/card.js";
import { all } from "../dom.js";

/** @import { Flight } from "../types.js" */

/**
 * Everything is measured before anything moves, as a measure after a change lays the page out again.
 * @typedef {object} Positions
 * @property {Map<string, DOMRect[]>} cards
 * @property {Map<string, DOMRect>} spots
 * @property {Map<HTMLElement, DOMRect>} elements
 */
/** @typedef {Flight & { start: number, ms: number }} Leg */

/** The spot of a card that a flourish has held up. */
export const LIFTED = "lifted";

const TRAVEL_MS = 320;
const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 420;
const EASING = "cubic-bezier(.25,.7,.3,1)";

/** @type {WeakMap<HTMLElement, Animation>} */
const sliding = new WeakMap();

export const wantsMotion = () =>
  !document.hidden && !matchMedia("(prefers-reduced-motion)").matches;

/**
 * @param {HTMLElement} board
 * @returns {Positions}
 */
export function positions(board) {
  /** @type {Positions} */
  const found = { cards: new Map(), spots: new Map(), elements: new Map() };
  for (const element of all(board, "[data-card]")) {
    const value = element.dataset.card ?? "";
    const box = restingBox(element, sliding.has(element));
    found.cards.set(value, [...(found.cards.get(value) ?? []), box]);
    found.elements.set(element, box);
  }
  for (const element of all(board, "[data-spot]")) {
    // A spot may be a whole hand, so a card that goes there takes the size of those it finds.
    const box = element.getBoundingClientRect();
    const width = Math.min(
      element.querySelector(".card")?.clientWidth ?? box.height / 1.4,
      box.width,
    );
    const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - width * 1.4) / 2];
    found.spots.set(element.dataset.spot ?? "", new DOMRect(x, y, width, width * 1.4));
  }
  return found;
}

/**
 * Where a card lies, leaving out any slide that it is in the middle of.
 * @param {HTMLElement} element
 * @param {boolean} moving
 */
function restingBox(element, moving) {
  const box = element.getBoundingClientRect();
  if (!moving) return box;
  const { a, e, f } = new DOMMatrix(getComputedStyle(element).transform);
  const [width, height] = [box.width / a, box.height / a];
  const [x, y] = [box.x + (box.width - width) / 2 - e, box.y + (box.height - height) / 2 - f];
  return new DOMRect(x, y, width, height);
}

/**
 * The transform that shows a card of one box in another.
 * @param {DOMRect} home
 * @param {DOMRect} box
 */
function placed(home, box) {
  const x = box.x + box.width / 2 - (home.x + home.width / 2);
  const y = box.y + box.height / 2 - (home.y + home.height / 2);
  return `translate(${x}px, ${y}px) scale(${box.width / home.width})`;
}

/**
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {DOMRect[]} boxes
 * @param {DOMRect} target
 */
const nearest = (boxes, target) =>
  [...boxes].sort((a, b) => apart(a, target) - apart(b, target))[0];

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} overlay The layer that cards fly through.
 * @param {Positions} before
 * @param {Flight[][]} waves The flights of each event. One wave follows another.
 * @param {Positions} [after]
 * @returns {number[]} For each wave, when the cards before it have all but landed.
 */
export function animate(board, overlay, before, waves, after = positions(board)) {
  const { journeys, starts } = schedule(waves);
  const flying = new Set(journeys.map((legs) => legs[0].card));
  for (const [element, home] of after.elements) {
    const value = element.dataset.card ?? "";
    const was = !flying.has(value) && nearest(before.cards.get(value) ?? [], home);
    if (!was || apart(was, home) <= 2) continue;
    const timing = { duration: TRAVEL_MS * 0.7, easing: EASING };
    const slide = element.animate({ transform: [placed(home, was), "none"] }, timing);
    sliding.set(element, slide);
    slide.onfinish = () => sliding.get(element) === slide && sliding.delete(element);
  }
  for (const legs of journeys) fly(board, overlay, legs, before, after);
  return starts;
}

/**
 * Each card's legs in order, with the time at which each begins.
 * @param {Flight[][]} waves
 */
function schedule(waves) {
  /** @type {Leg[][]} */
  const journeys = [];
  const starts = [];
  let clock = 0;
  for (const wave of waves) {
    starts.push(clock);
    if (!wave.length) continue;
    const gap = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / wave.length);
    const legs = wave.map((flight, index) => ({
      ms: TRAVEL_MS,
      ...flight,
      start: clock + (flight.rest ?? 0) + index * gap,
    }));
    for (const leg of legs) {
      const begun = journeys.find(
        (other) => leg.card && other[0].card === leg.card && other.at(-1)?.to === leg.from,
      );
      // Cards lie on each other in the order of their last legs.
      if (begun) journeys.splice(journeys.indexOf(begun), 1);
      journeys.push([...(begun ?? []), leg]);
    }
    clock = Math.max(...legs.map(({ start, ms }) => start + ms * 0.6));
  }
  return { journeys, starts };
}

/**
 * @param {HTMLElement} board
 * @param {HTMLElement} overlay
 * @param {Leg[]} legs
 * @param {Positions} before
 * @param {Positions} after
 */
function fly(board, overlay, legs, before, after) {
  const [first, last] = [legs[0], legs[legs.length - 1]];
  const spot = (/** @type {string} */ name) => after.spots.get(name) ?? before.spots.get(name);
  const source = before.spots.get(first.from) ?? after.spots.get(first.from);
  const stops = legs.map(({ to }) => spot(to)).filter((box) => box !== undefined);
  if (!source || stops.length < legs.length) return;
  const seen =
    first.card && !first.turn && first.from !== LIFTED ? before.cards.get(first.card) : undefined;
  const start = seen ? nearest(seen, source) : source;
  const landing = all(board, `[data-spot="${last.to}"] [data-card="${last.card}"]`).at(-1);
  if (landing) stops[stops.length - 1] = after.elements.get(landing) ?? stops[stops.length - 1];

  const home = [start, ...stops].sort((a, b) => b.width - a.width)[0];
  let clock = 0;
  const times = legs.map((leg) => {
    const leaves = Math.max(leg.start, clock);
    clock = leaves + leg.ms;
    return leaves;
  });
  const frames = times.flatMap((leaves, index) => [
    {
      offset: leaves / clock,
      transform: placed(home, index ? stops[index - 1] : start),
      easing: EASING,
    },
    { offset: (leaves + legs[index].ms) / clock, transform: placed(home, stops[index]) },
  ]);
  const ghost = card(first.card, {
    "data-style": landing?.dataset.style,
    "--x": `${home.x}px`,
    "--y": `${home.y}px`,
    "--w": `${home.width}px`,
  });
  ghost.removeAttribute("data-card");
  overlay.append(ghost);
  const journey = ghost.animate([{ ...frames[0], offset: 0 }, ...frames], clock);
  if (!seen) ghost.animate({ opacity: [0, 0] }, times[0]);
  if (first.turn) turnOver(ghost, first.card, times[0], first.ms);
  if (!landing)
    ghost.animate({ opacity: [1, 0] }, { delay: clock - 70, duration: 70, fill: "forwards" });
  const awaited = landing?.animate({ opacity: [0, 0] }, clock);
  const land = () => {
    overlay.removeEventListener("hurry", land);
    ghost.remove();
    awaited?.cancel();
    if (journey.playState !== "finished") journey.finish();
  };
  journey.onfinish = land;
  overlay.addEventListener("hurry", land);
}

/**
 * @param {HTMLElement} ghost
 * @param {string | null} value
 * @param {number} delay
 * @param {number} ms The flight's.
 */
function turnOver(ghost, value, delay, ms) {
  const [face, back] = [
    card(value, { "data-card": null, "data-style": ghost.dataset.style }),
    card(null),
  ];
  const timing = { delay, duration: ms * 0.8, fill: /** @type {const} */ ("both") };
  const [edgeOn, flat] = ["scaleX(0.01)", "scaleX(1)"];
  ghost.className = "card turning";
  ghost.append(face, back);
  face.animate({ transform: [edgeOn, edgeOn, flat], opacity: [0, 1, 1] }, timing);
  back.animate({ transform: [flat, edgeOn, edgeOn], opacity: [1, 1, 0] }, timing);
}
