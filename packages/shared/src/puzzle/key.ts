import type { Lines } from '../merge/lines.ts';
import type { Side } from '../merge/merge.ts';
import { PICKS, type Pick } from '../merge/resolution.ts';
import type { Verdict } from './verdict.ts';

/** A small named test of what one side meant to achieve. Checks for `merge` bind neither side alone. */
export interface Check {
  name: string;
  for: Side | 'merge';
  /** The file that it runs in, in a puzzle of several. */
  file?: string;
  /** In a rebase, the first and the last stop at which it holds. */
  stops?: [from: number, to: number];
  run: string;
  expect?: unknown;
  throws?: string;
}

/** Whole new texts for files that git merged cleanly. */
export type Edits = { path: string; lines: Lines }[];

/** What a conflict is resolved with: the lines of its chunk, and in a whole merge perhaps edits elsewhere. */
export interface Resolved {
  lines: Lines;
  edits?: Edits;
}

/** The lines by which a resolution is shown and told from others. */
export function shownLines({ lines, edits = [] }: Resolved): Lines {
  return [...lines, ...edits.flatMap((edit) => edit.lines)];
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
  /** What the first solution has to change in other files. */
  edits?: Edits;
  /** The text that a lock file's command gives. */
  generated?: string;
}

/** An author's own way to run the checks, for a language that the server does not run. */
export interface Command {
  /** A line for the shell. */
  run: string;
  seconds: number;
  /** The texts that are written to the command's folder, by path. */
  files: Record<string, string>;
}

/** What the command said of one whole text of the file. */
export interface Outcome {
  text: string;
  /** The text is a side, which was run with its own checks only. */
  isSide: boolean;
  verdict: Verdict;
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
  command?: Command;
  /** The stored outcomes of the command. They alone judge such a puzzle in play. */
  proof?: Outcome[];
}

/** `T` with `never` wherever it holds a key, an answer or a check, so that sending one does not compile. */
export type Keyless<T> = T extends Key | Answer | Check | Command | Outcome
  ? never
  : T extends object
    ? { [Field in keyof T]: Keyless<T[Field]> }
    : T;

/** Whether every pick is right. */
export function isOpen(answer: Answer): boolean {
  return answer.accepted.length === PICKS.length;
}
