/** The card table of a game that has no layout of its own, as no invented game has. */

import { captioned, card, hand, pile, rankOf, suitOf } from "../../cards/card.js";
import { h } from "../../dom.js";
import { capital } from "../../words.js";
import { CARD } from "../moves.js";
import { farSide, fly, middle, nearSide, plays, score } from "../parts.js";
import { Choosing } from "./choosing.js";
import { sceneOf } from "./scene.js";

/** @import { Child, Layout } from "../../types.js" */
/** @import { PlainContext } from "./choosing.js" */
/** @import { PlainCounter, PlainView, PlainZone } from "./scene.js" */

const RANKS = [..."23456789", "10", ..."JQKA", "JK"];
const [ROW, MOST_BACKS, MOST_FLYING] = [13, 13, 6];

/** @param {string} name */
const spaced = (name) => name.replace(/_/g, " ").trim();

/** @type {(name: string, seat: number | null) => string} */
const spotOf = (name, seat) => `${name}-${seat ?? "table"}`;

/** @type {(a: string, b: string) => number} */
const byRank = (a, b) =>
  RANKS.indexOf(rankOf(a)) - RANKS.indexOf(rankOf(b)) || suitOf(a).localeCompare(suitOf(b));

class Table {
  /** The cards that have been drawn where they can be tapped. @type {Set<string>} */
  #drawn = new Set();

  /** @param {PlainContext} context */
  constructor(context) {
    this.context = context;
    this.scene = sceneOf(context);
    this.choosing = new Choosing(context);
  }

  /** @type {(value: string, key: string) => HTMLElement} */
  #card(value, key) {
    this.#drawn.add(value);
    const sealed = this.context.view.sealed?.split(" ").includes(value);
    return card(value, sealed ? { class: "lifted" } : this.choosing.touch(value, key));
  }

  /** A tap on the first face-down stack draws from it, if that is a move. @param {PlainZone} zone */
  #stack(zone) {
    const { context, scene } = this;
    const [spot, label] = [spotOf(zone.name, zone.seat), capital(spaced(zone.name))];
    const top = zone.cards.at(-1) ?? context.hidden(spaced(zone.name), zone.seat).at(-1);
    const deck = zone === scene.zones.find(({ stacked, hidden }) => stacked && hidden);
    const draws = deck && context.view.legal.includes("draw");
    if (top) this.#drawn.add(top);
    const touch = draws
      ? { class: "playable", ...plays(context, "draw", `Draw from the ${spaced(zone.name)}`) }
      : top && this.choosing.touch(top, spot);
    return pile({ spot, label, size: zone.cards.length + zone.hidden, top, touch: touch || {} });
  }

  /** @param {PlainZone} zone */
  #zone(zone) {
    if (zone.stacked) return this.#stack(zone);
    const [spot, label] = [spotOf(zone.name, zone.seat), capital(spaced(zone.name))];
    const revealed = zone.hidden ? this.context.hidden(spaced(zone.name), zone.seat) : [];
    const shown = [...zone.cards, ...revealed];
    const faces = (zone.private ? shown.sort(byRank) : shown).map((value, n) =>
      this.#card(value, `${spot} ${n}`),
    );
    const backs = Math.min(zone.hidden - revealed.length, MOST_BACKS);
    const cards = [...faces, ...Array.from({ length: backs }, () => card(null))];
    const size = zone.cards.length + zone.hidden;
    const row = cards.length
      ? hand(cards, ROW, {
          "aria-label": label,
          "data-spot": spot,
          class: !faces.length && "backs",
          "--cards": Math.ceil(cards.length / Math.ceil(cards.length / ROW)),
        })
      : h(".place", { "data-spot": spot });
    const zoneElement = captioned(row, label, backs > 0 && [" ", h("b", size)]);
    zoneElement.dataset.key = spot;
    zoneElement.classList.toggle("plain-hand", zone.private && faces.length > 0);
    return zoneElement;
  }

  /** @param {PlainCounter} counter */
  #counter({ name, value }) {
    const words = typeof value === "boolean" ? (value ? "yes" : "no") : `${value}` || "–";
    const shown = CARD.test(words) ? card(words, { "data-card": null }) : h("b", words);
    return h(".tally-chip", { "data-key": name }, shown, h("span", capital(spaced(name))));
  }

  /** @type {(seat: number | null, held?: boolean) => Child} */
  zones(seat, held) {
    const wanted = (/** @type {PlainZone} */ zone) =>
      zone.seat === seat && (held === undefined || held === (zone.private && !zone.stacked));
    return this.scene.zones.filter(wanted).map((zone) => this.#zone(zone));
  }

  /** @param {number | null} seat */
  counters(seat) {
    const chips = this.scene.counters.filter((each) => each.seat === seat);
    const { unit, players, scores } = this.context.view;
    if (seat === null && players === 1 && unit)
      chips.unshift({ name: unit, seat, value: scores[0] });
    return chips.length > 0 && h(".tallies-row", chips.map(this.#counter));
  }

  /** @param {number} seat */
  plate(seat) {
    const { unit, scores, players } = this.context.view;
    return players > 1 && this.context.plate(seat, unit && score(scores[seat], unit));
  }

  /** The cards that moves name, and that lie nowhere in sight. Ask for them last. */
  others() {
    const named = new Set(this.context.legal.flatMap(({ cards }) => cards));
    const unseen = [...named].filter((value) => !this.#drawn.has(value));
    const cards = unseen.map((value) => this.#card(value, `named ${value}`));
    const row = { "aria-label": "Other cards to choose", "--cards": Math.min(cards.length, ROW) };
    return cards.length > 0 && h(".zones.unplaced", hand(cards, ROW, row));
  }
}

/** @type {Layout<PlainView>} */
export const layout = {
  className: "plain",
  redAndBlack: true, // For all that is known of the game.
  minorEvents: ["deal", "choose", "show", "shuffle", "count", "seal"],

  latest(events, before) {
    if (before.length && events.every(({ kind }) => kind === "seal")) return before;
    return events.filter(({ kind }) => kind === "say" || kind === "score");
  },

  draw(context) {
    const table = new Table(context);
    const { seat } = context.view;
    const seated = (/** @type {number} */ each) => [
      table.plate(each),
      h(".zones", table.zones(each)),
      table.counters(each),
    ];
    const near = seat !== null && [
      h(".zones", table.plate(seat), table.zones(seat, false), table.counters(seat)),
      h(".zones", table.zones(seat, true)),
    ];
    return {
      board: [
        farSide(context, seated),
        middle(h(".zones", table.zones(null)), table.counters(null)),
        table.others(),
        near && nearSide(near),
      ],
      actions: table.choosing.buttons(),
      prompt: table.choosing.prompt,
    };
  },

  flights({ kind, cards, own, count, from, to }) {
    if (kind !== "give") return [];
    const [source, target] = [spotOf(from[0], from[1]), spotOf(to[0], to[1])];
    const going = own ?? (cards.length ? cards : Array.from({ length: count }, () => null));
    return fly(going.slice(-MOST_FLYING), source, target);
  },

  headline({ fault, by_score, players, scores, unit }) {
    if (fault) return "The game has stopped";
    return by_score && players === 1 ? `${capital(unit ?? "")}: ${scores[0]}` : "";
  },
};
