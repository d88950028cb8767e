/** The shapes that the room sends, and what a game's layout is given and gives back. */

import type { Flourish } from "./board/flourishes.js";

export type { Attributes } from "./dom.js";
export type { Connection } from "./table/connection.js";

/** Draws what an address asks for, given its parts after the first, until the signal aborts. */
export type Screen = (root: HTMLElement, address: string[], leaving: AbortSignal) => Promise<void>;

export type Options = Record<string, boolean | number | string | null>;

export interface Option {
  name: string;
  default: Options[string];
  label: string;
  help: string;
  choices: string[];
  limits: [number, number] | null;
  house: boolean;
}

/** The game.json in a game's folder. */
export interface GamePage {
  /** Cards from back to front. Null is face down, and `hides` is what it turns out to be. Places are in card widths, tilts in degrees. */
  emblem: { card: string | null; x: number; y: number; tilt: number; hides?: string }[];
  /** Words among the cards. */
  signs?: { text: string; x: number; y: number; kind?: string }[];
  /** About how long the usual game takes. */
  minutes?: number;
  /** The odds page opens on this game. */
  opens_odds?: boolean;
}

export interface GameInfo {
  id: string;
  name: string;
  summary: string;
  credit: string;
  least: number;
  most: number;
  usual: number;
  nothing_private: boolean;
  /** If many can play it at once: the options that this needs. */
  together: Options | null;
  /** Whether it comes from somebody's own file. Such a game has no page of odds. */
  invented: boolean;
  /** Whether it has a deal of the day. */
  daily: boolean;
  /** Whether it has a guided deal. */
  lesson?: boolean;
  options: Option[];
  presets: Record<string, Options>;
  /** The verbs that take a suit or a rank. */
  word_verbs: string[];
  /** Null for a game with no folder in js/games. */
  page: GamePage | null;
}

export interface Catalog {
  games: GameInfo[];
  /** The names of games that have a screen of their own, and no tile, lobby or review. */
  unlisted: Record<string, string>;
  levels: string[];
  reactions: string[];
}

/** A move in parts. `number` is a place or an amount, or 0. `word` is a suit or a rank, or "". */
export interface Move {
  text: string;
  verb: string;
  cards: string[];
  number: number;
  word: string;
}

export interface View {
  game: string;
  seat: number | null;
  players: number;
  options: Options;
  to_act: number[];
  legal: string[];
  over: boolean;
  winners: number[];
  scores: number[];
}

/** Cards that lie together. Face-down ones are counted in `hidden`, or listed in `places`. */
export interface Zone {
  label: string;
  seat: number | null;
  cards: string[];
  hidden: number;
  places: number[];
}

export interface GameEvent {
  n: number;
  kind: string;
  seat: number | null;
  cards: string[];
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: each kind of event has facts of its own
  [fact: string]: any;
}

export interface Person {
  id: number;
  name: string;
  human: boolean;
  bot: string | null;
  gone: boolean;
  connected: boolean;
  timed_out: boolean;
  wins: number;
  devices: number;
  bot_speed: string;
}

/** Somebody who waits for the next game or, with `wants`, for that person's seat. */
export interface Waiter {
  id: number;
  name: string;
  wants: number | null;
  connected: boolean;
}

/** What is public of a game that everyone plays at once. */
export interface Round {
  number: number;
  waiting: number[];
  choices: { move: string; people: number; cards: string[]; gain: number }[];
  zones: { label: string; cards: string[] }[];
  entrants: { seat: number; place: number; score: number; result: number; finished: boolean }[];
  winners: number[];
  unit: string;
}

export interface Evening {
  games: string[];
  played: number;
  /** Whether the game on the table is one of them. */
  scored: boolean;
  standings: { id: number; name: string; place: number; points: number; latest: number | null }[];
}

export interface Snapshot {
  code: string;
  version: number;
  game_id: string | null;
  seat: number | null;
  decision: number | null;
  legal: string[];
  view: View | null;
  over: boolean;
  events: GameEvent[];
  event_count: number;
  prompt: string | null;
  verdict: string | null;
  chosen: string | null;
  table: {
    game: string;
    options: Options;
    seats: (Person | null)[];
    waiting: Waiter[];
    host: number;
    away_host: number | null;
    locked: boolean;
    kept_out: number;
    timer: number | null;
    deadline: number | null;
    coach: boolean;
    coached: boolean;
    played: number;
    roster: string[];
    commitment: string | null;
    day: string | null;
    /** It was dealt as practice, or a move was taken back. */
    practice: boolean;
    /** How many moves can be taken back just now. Null where none ever can. */
    take_backs: number | null;
    /** People's seats in which a bot or the timer has moved in this game. */
    stand_ins: number[];
    ended: number | null;
    notice: string | null;
    /** "turns", "together" or "class". */
    mode: string;
    /** The most seats that it can have. */
    most: number;
    paused: boolean;
    round: Round | null;
    evening: Evening | null;
  };
}

export interface Advice {
  move: string;
  value: number;
  exact: boolean;
  weight: number;
  why: string;
  name: string;
}

export interface Seated {
  code: string;
  seat: number | null;
  token: string;
}

export interface Ticket {
  ticket: string;
  seconds: number;
  link: string | null;
  qr: string[] | null;
}

export interface Invitation {
  code: string;
  can_open: boolean;
  link: string | null;
  qr: string[] | null;
}

export type Child = Node | string | number | null | undefined | false | Child[];

/** What a layout draws from. `local` is its own scratch space for this game. */
export interface Context<V extends View = View, L = object> {
  view: V;
  legal: Move[];
  /** The parts of any other move, such as one that the view recalls. */
  read(text: string): Move;
  local: Partial<L>;
  /** The other seats in the order of play, or every seat for a spectator. */
  others: number[];
  /** Whether the layout's interlude is showing. */
  inInterlude: boolean;
  /** Whether this is a position in a review, where nothing can be touched. */
  readOnly: boolean;
  /** The cards of a hidden zone. There are none, except in a review that shows every card. */
  hidden(label: string, seat?: number | null): string[];
  /** The felt's width in pixels, and whether it is wider than it is tall. */
  width: number;
  wide: boolean;
  name(seat: number): string;
  plate(seat: number, ...details: Child[]): HTMLElement;
  /** Make moves, one after another. A refusal is shown to the player. */
  play(...moves: string[]): Promise<boolean>;
  ask<T>(path: string): Promise<T>;
  /** The flights are for something that happened only in the page. */
  redraw(flights?: Flight[]): void;
}

/** A card's journey between two elements that are marked with `data-spot`. */
export interface Flight {
  card: string | null;
  from: string;
  to: string;
  /** It leaves face down, and is turned over on the way. */
  turn?: boolean;
  /** Milliseconds to rest before it leaves. */
  rest?: number;
  /** How long it takes, if not the usual third of a second. */
  ms?: number;
}

/** A result that stays on the table after the game itself has gone on to the next deal. */
export interface Interlude {
  key: string;
  label: string;
  /** The kind of event that begins the next deal. Its cards wait until the interlude is over. */
  nextEvent: string;
  /** Without this, or where people share the device, it waits for a tap. */
  seconds?: number;
}

export interface Layout<V extends View = View, L = object> {
  draw(context: Context<V, L>): {
    board: Child;
    actions?: Child;
    prompt?: string | null;
    /** From the first such event on, the log says nothing until a later drawing lets it. */
    untold?: (event: GameEvent) => boolean;
  };
  /** The board's class, if not the game's id. */
  className?: string;
  flights?(event: GameEvent, view: V): Flight[];
  /** What makes a moment of an event. `before` is the view that was on the felt. */
  flourish?(event: GameEvent, view: V, before: V): Flourish | null;
  /** Whether a hint may be for this move, given what the player has picked up. */
  concerns?(context: Context<V, L>, move: Move): boolean;
  /** Moves that the player has laid out, which a timeout should make for them. */
  unconfirmed?(context: Context<V, L>): string[];
  interlude?(view: V): Interlude | null;
  /** The game turns on a card's color, so a four-color deck would mislead. */
  redAndBlack?: boolean;
  /** How its cards are drawn, if not in the usual way. */
  cardStyle?: string;
  headline?(view: V): string;
  /** Kinds of event that the line of latest news passes over, if there are others. */
  minorEvents?: string[];
  /** Events that take that line if there are any, given the latest move's and those there now. */
  latest?(events: GameEvent[], before: GameEvent[]): GameEvent[];
  /** Help for somebody's first game. The first is for the opening move, and the rest go round. */
  tips?: string[];
  /** A tip that these legal moves call for, in place of the usual ones. */
  urgentTip?(legal: Move[]): string | null;
}
