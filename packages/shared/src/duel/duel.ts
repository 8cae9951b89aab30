import { LIMITS } from '../limits.ts';
import { toLines, toText } from '../merge/lines.ts';
import type { Job } from '../puzzle/judge.ts';
import type { Check } from '../puzzle/key.ts';
import { PACK_FORMAT } from '../puzzle/puzzle-file.ts';

/** Half of what a player may send, which leaves room for both sides of a conflict. */
export const MAX_PROGRAM = LIMITS.typedText / 2;

/** In a duel's repository: where both push, and what the names of the players' merges start with. */
export const MAIN_BRANCH = 'main';
export const MERGES_FOLDER = 'merged';

/** The two places in a duel. A player has the ticket with the number of their place. */
export const PLACES = [0, 1] as const;
export type Place = (typeof PLACES)[number];
export type Both<T> = [T, T];

export interface Ticket {
  /** It is also the message of the player's commit. */
  title: string;
  branch: string;
  text: string;
  checks: Check[];
  /** Right changes, each as the whole file. The first is the model change. */
  changes: string[];
}

export interface DuelRound {
  base: string;
  /** What the base already does: the duel's own checks, and those of every earlier ticket. */
  checks: Check[];
  tickets: Both<Ticket>;
  /** The model merge. */
  merged: string;
  why: string;
}

/** A small program, and the tickets that two players change it by. */
export interface Duel {
  id: string;
  title: string;
  path: string;
  rounds: DuelRound[];
}

export function otherPlace(place: Place): Place {
  return place ? 0 : 1;
}

export function both<T>(make: (place: Place) => T): Both<T> {
  return [make(0), make(1)];
}

/** The file as an editor would save it. */
export function tidied(text: string): string {
  return toText(toLines(text.trimEnd()));
}

/** What a change has to pass before it is pushed. */
export function changeChecks(round: DuelRound, place: Place): Check[] {
  return [...round.tickets[place].checks, ...round.checks];
}

export function mergeChecks({ tickets, checks }: DuelRound): Check[] {
  return [...tickets[0].checks, ...tickets[1].checks, ...checks];
}

export function jobOf(path: string, text: string, checks: Check[]): Job {
  return { format: PACK_FORMAT, path, text, checks, modules: {}, typed: true };
}
