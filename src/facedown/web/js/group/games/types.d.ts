/** What group mode needs of each game. */

import type { Child, Options, View } from "../../types.js";

export interface Resident {
  first_round: number;
  present: boolean;
  guesses: number;
  kept: number;
  passes: number;
}

export interface Answer {
  person: number;
  move: string;
  cards: string[];
  gain: number;
  round: number;
}

export interface Circle {
  people: Resident[];
  waiting: number[];
  number: number;
  last: Answer | null;
  undo: number | null;
  undo_is_a_pass: boolean;
  corrections: number;
}

export type CircleView = View & { circle: Circle };

/** One screen: a picture, a line of words and perhaps a lesser one, and buttons with `data-move`. */
export interface Slide {
  picture?: Child;
  heading?: string;
  words: string;
  lesser?: string;
  answers?: Child;
  /** A class for the screen. */
  kind?: string;
  good?: boolean;
  /** What is read aloud, if not the heading and the words. */
  spoken?: string;
}

/** Its words are functions, as the language can change. */
export interface GroupGameKind<V extends CircleView = CircleView> {
  id: string;
  name(): string;
  about(): string;
  /** The one thing that the worker can set, with the value that suits so many people. */
  setting?(people: number): { name: string; label: string; choices: number[]; usual: number };
  turns(people: number, options: Options): number;
  minutes(people: number, options: Options): number;
  status(view: V): Child;
  question(view: V, language: string): Slide;
  /** Null if the answer turned no card. */
  outcome(view: V, answer: Answer, name: string, language: string): Slide | null;
  /** While nobody is being asked, if the game goes on. */
  meanwhile?(view: V): Slide;
  /** Whether the game can last until a turn with so many before it. */
  lasts(view: V, turns: number): boolean;
  /** How the whole room did. */
  summary(score: number): string;
  /** The heading over what each person won. */
  unit(): string;
}
