/** What lies on a plain table. An invented game's view lists it, and any other game is asked. */

/** @import { Context, View, Zone } from "../../types.js" */

/**
 * @typedef {object} PlainZone
 * @property {string} name
 * @property {number | null} seat
 * @property {string[]} cards From the bottom to the top.
 * @property {number} hidden
 * @property {boolean} stacked
 * @property {boolean} private
 *
 * @typedef {{ name: string, seat: number | null, value: number | string | boolean }} PlainCounter
 * @typedef {{ zones: PlainZone[], counters: PlainCounter[] }} Scene
 * @typedef {View & Partial<Scene> & { unit?: string, moves?: number, sealed?: string | null, by_score?: boolean, fault?: string }} PlainView
 * @typedef {{ zones: Zone[], counters: { label: string, seat: number | null, value: number | string }[] }} Fetched
 */

/** @type {WeakMap<object, Scene | null>} */
const scenes = new WeakMap();

/** @type {(fetched: Fetched) => Scene} */
const converted = ({ zones, counters }) => ({
  zones: zones.map(({ label, seat, cards, hidden, places }) => ({
    name: label,
    seat,
    cards,
    hidden: hidden + places.length,
    stacked: seat === null && hidden > 0 && cards.length < 2,
    private: false,
  })),
  counters: counters.map(({ label, seat, value }) => ({ name: label, seat, value })),
});

/** @param {{ name: string }} part */
const onTheTable = ({ name }) => !name.startsWith("_");

/**
 * While a scene is being fetched, the one before stands in for it.
 * @param {Context<PlainView>} context
 * @returns {Scene}
 */
export function sceneOf(context) {
  const { view, local } = context;
  if (view.zones && view.counters)
    return { zones: view.zones.filter(onTheTable), counters: view.counters.filter(onTheTable) };
  if (!scenes.has(view)) {
    scenes.set(view, null);
    context.ask("scene").then(
      (fetched) => {
        scenes.set(local, converted(fetched));
        context.redraw();
      },
      () => scenes.delete(view),
    );
  }
  return scenes.get(local) ?? { zones: [], counters: [] };
}
