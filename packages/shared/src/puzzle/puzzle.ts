import { type Lines, sameLines } from '../merge/lines.ts';
import {
  assemble,
  type Chunk,
  chunksOf,
  otherSide,
  type Region,
  type Side,
  type Versions,
} from '../merge/merge.ts';
import { applyPick, MIRRORED, PICKS, type Pick } from '../merge/resolution.ts';
import type { Operation } from './operation.ts';
import type { Tier } from './tiers.ts';

export interface Commit {
  branch: string;
  message: string;
}

/** A small named test of what one side meant to achieve. Checks for `merge` bind neither side alone. */
export interface Check {
  name: string;
  for: Side | 'merge';
  run: string;
  expect?: unknown;
  throws?: string;
}

/** The key to one chunk. */
export interface Answer {
  accepted: Pick[];
  /** Right resolutions that have to be typed. */
  solutions: Lines[];
  /** Plausible typed resolutions that lose one side's intent. */
  mistakes: { loses: Side; lines: Lines }[];
  why: string;
  hint?: string;
}

/** What `regions`, being lines, cannot say of a real file. */
export interface Endings {
  crlf: boolean;
  /** The versions whose last line has no line end. */
  unterminated: (keyof Versions)[];
}

export interface Puzzle extends Record<Side, Commit> {
  id: string;
  title: string;
  tier: Tier;
  source: 'generated' | 'curated' | 'imported';
  /** The id of the pack that it is from, unless that is the built-in one. */
  pack?: string;
  /** `broken` merges cleanly and fails its checks. Its one chunk is the whole file. */
  kind: 'conflict' | 'clean' | 'broken';
  concepts: string[];
  path: string;
  operation: Operation;
  regions: Region[];
  /** Absent when every line of every version ends in LF. */
  endings?: Endings;
  /** By chunk: text that a machine put there, for the player to approve or replace. */
  proposals: (Lines | null)[];
  /** Sources of the modules that the file imports, by specifier. */
  modules: Record<string, string>;
  /** An imported puzzle has none, and is judged against what was committed. */
  checks: Check[];
  answers: Answer[];
}

export function isOpen(answer: Answer): boolean {
  return answer.accepted.length === PICKS.length;
}

export function chunkAt(puzzle: Puzzle, index: number): { chunk: Chunk; answer: Answer } {
  const chunk = chunksOf(puzzle.regions)[index];
  const answer = puzzle.answers[index];
  if (!chunk || !answer) throw new RangeError(`${puzzle.id} has no chunk ${index + 1}`);
  return { chunk, answer };
}

function rightResolutions(puzzle: Puzzle, index: number): Lines[] {
  const { chunk, answer } = chunkAt(puzzle, index);
  const picked = answer.accepted.map((pick) => applyPick(chunk, pick));
  // What was committed comes before a pick that differs from it in whitespace.
  return puzzle.source === 'imported' ? [...answer.solutions, ...picked] : [...picked, ...answer.solutions];
}

/** The resolution that is shown as the answer. */
export function modelResolution(puzzle: Puzzle, index: number): Lines {
  return rightResolutions(puzzle, index)[0] ?? [];
}

/** The whole file, with every chunk resolved rightly. */
export function modelFile(puzzle: Puzzle): Lines {
  return assemble(puzzle.regions, (_, index) => modelResolution(puzzle, index));
}

export function isDeclaredRight(puzzle: Puzzle, index: number, lines: Lines): boolean {
  return rightResolutions(puzzle, index).some((right) => sameLines(right, lines));
}

/** The file with `lines` in one chunk and all the others resolved rightly, and how many lines precede them. */
export function fileWith(puzzle: Puzzle, index: number, lines: Lines): { file: Lines; offset: number } {
  const resolve = (_: Chunk, other: number): Lines =>
    other === index ? lines : modelResolution(puzzle, other);
  const above = puzzle.regions.slice(0, puzzle.regions.indexOf(chunkAt(puzzle, index).chunk));
  return { file: assemble(puzzle.regions, resolve), offset: assemble(above, resolve).length };
}

const swapped = new WeakMap<Puzzle, Puzzle>();

/** The same merge, made from the other branch. All who are dealt a puzzle that way share one copy. */
export function swapSides(puzzle: Puzzle): Puzzle {
  if (!swapped.has(puzzle)) swapped.set(puzzle, mirrored(puzzle));
  return swapped.get(puzzle) as Puzzle;
}

function mirrored(puzzle: Puzzle): Puzzle {
  return {
    ...puzzle,
    local: puzzle.remote,
    remote: puzzle.local,
    regions: puzzle.regions.map((region) => ({ ...region, local: region.remote, remote: region.local })),
    endings: puzzle.endings && {
      ...puzzle.endings,
      unterminated: puzzle.endings.unterminated.map((version) =>
        version === 'base' ? version : otherSide(version),
      ),
    },
    checks: puzzle.checks.map((check) =>
      check.for === 'merge' ? check : { ...check, for: otherSide(check.for) },
    ),
    answers: puzzle.answers.map((answer) => ({
      ...answer,
      accepted: PICKS.filter((pick) => answer.accepted.includes(MIRRORED[pick])),
      mistakes: answer.mistakes.map((mistake) => ({ ...mistake, loses: otherSide(mistake.loses) })),
    })),
  };
}
