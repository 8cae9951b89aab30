import type { Lines } from '../merge/lines.ts';
import type { Side } from '../merge/merge.ts';
import { PICKS, type Pick } from '../merge/resolution.ts';

/** A small named test of what one side meant to achieve. Checks for `merge` bind neither side alone. */
export interface Check {
  name: string;
  for: Side | 'merge';
  run: string;
  expect?: unknown;
  throws?: string;
}

/** What is right for one conflict, and why. */
export interface Answer {
  accepted: Pick[];
  /** Right resolutions that have to be typed. */
  solutions: Lines[];
  /** Plausible typed resolutions that lose one side's intent. */
  mistakes: { loses: Side; lines: Lines }[];
  why: string;
  hint?: string;
}

/** The part of a puzzle that a player must not get early. */
export interface Key {
  /** The pack format that the checks were written for, which says what runs them. Absent means 1. */
  format?: number;
  /** An imported puzzle has none, and is judged against what was committed. */
  checks: Check[];
  /** Sources of the modules that the checked code imports, by specifier. */
  modules: Record<string, string>;
  /** One for each conflict of the puzzle, in order. */
  answers: Answer[];
}

/** `T` with `never` wherever it holds a key, an answer or a check, so that sending one does not compile. */
export type Keyless<T> = T extends Key | Answer | Check
  ? never
  : T extends object
    ? { [Field in keyof T]: Keyless<T[Field]> }
    : T;

/** Whether every pick is right. */
export function isOpen(answer: Answer): boolean {
  return answer.accepted.length === PICKS.length;
}
