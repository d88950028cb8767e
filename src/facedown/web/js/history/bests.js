/** The best result so far in each game, and in each variant of it. */

import { h } from "../dom.js";
import { changedOptions } from "../screens/rule-sets.js";
import { gameInfo } from "../transport/catalog.js";
import { dataTable, tableRow } from "../ui/controls.js";
import { count } from "../words.js";
import { counts } from "./game-store.js";

/** @import { Kept, Result } from "./game-store.js" */

/**
 * What sets this game apart from the usual one. Only like is compared with like.
 * @param {Result} result
 */
function variant({ game, players, options }) {
  const info = gameInfo(game);
  const changed = info ? changedOptions(info, options) : [];
  const words = changed.map(
    ({ name, label }) =>
      `${label.toLowerCase()}${options[name] === true ? "" : ` ${options[name]}`}`,
  );
  return [players > 1 && `${players} players`, ...words].filter(Boolean).join(", ");
}

/** @param {Result[]} results Of one game and variant. */
function bestOf(results) {
  const [{ unit, fewer_is_better }] = results;
  if (unit === "wins") return count(results.filter(({ won }) => won).length, "win");
  const values = results
    .filter(({ won }) => won || !fewer_is_better)
    .map(({ value }) => value ?? 0);
  return values.length
    ? `${(fewer_is_better ? Math.min : Math.max)(...values)} ${unit}`
    : "None yet";
}

/** @param {Kept[]} kept */
export function bests(kept) {
  /** @type {Map<string, Result[]>} */
  const kinds = new Map();
  for (const { result } of kept.filter(counts)) {
    const key = `${result.name}\n${variant(result)}`;
    if (!gameInfo(result.game)) continue;
    if (!kinds.has(key)) kinds.set(key, []);
    kinds.get(key)?.push(result);
  }
  const rows = [...kinds]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([key, results]) => {
      const [name, details] = key.split("\n");
      return tableRow([name, h("small", details)], [results.length, bestOf(results)]);
    });
  return rows.length > 0 && [h("h2", "Bests"), dataTable(["Game", "Played", "Best"], rows)];
}
