import { type Lines, sameLines } from '../merge/lines.ts';
import { assemble, type Chunk } from '../merge/merge.ts';
import { applyPick, picksGiving } from '../merge/resolution.ts';
import type { Edits, Resolved } from './key.ts';
import { conflictAt, conflictsOf, firstFile, type Puzzle } from './puzzle.ts';

function rightResolutions(puzzle: Puzzle, index: number): Lines[] {
  const { chunk, answer } = conflictAt(puzzle, index);
  const picked = answer.accepted.map((pick) => applyPick(chunk, pick));
  // What was committed comes before a pick that differs from it in whitespace.
  return puzzle.source === 'imported' ? [...answer.solutions, ...picked] : [...picked, ...answer.solutions];
}

/** The resolution that is shown as the answer. */
export function modelResolution(puzzle: Puzzle, index: number): Lines {
  return rightResolutions(puzzle, index)[0] ?? [];
}

/** The model resolution, with what it changes in other files. */
export function modelResolved(puzzle: Puzzle, index: number): Resolved {
  return { lines: modelResolution(puzzle, index), edits: conflictAt(puzzle, index).answer.edits };
}

export function isDeclaredRight(puzzle: Puzzle, index: number, lines: Lines, edits?: Edits): boolean {
  return (
    JSON.stringify(edits) === JSON.stringify(conflictAt(puzzle, index).answer.edits) &&
    rightResolutions(puzzle, index).some((right) => sameLines(right, lines))
  );
}

function modelFor(puzzle: Puzzle, chunk: Chunk): Lines {
  const conflict = conflictsOf(puzzle).find((other) => other.chunk === chunk);
  return modelResolution(puzzle, conflict?.index ?? -1);
}

/** A whole file, with every conflict resolved rightly. */
export function modelFile(puzzle: Puzzle, file = firstFile(puzzle)): Lines {
  return assemble(file.regions, (chunk) => modelFor(puzzle, chunk));
}

/** A conflict's file with `lines` in its place and the others resolved rightly, and how many lines precede them. */
export function fileWith(puzzle: Puzzle, index: number, lines: Lines): { file: Lines; offset: number } {
  const { chunk, file } = conflictAt(puzzle, index);
  const resolve = (other: Chunk): Lines => (other === chunk ? lines : modelFor(puzzle, other));
  const above = file.regions.slice(0, file.regions.indexOf(chunk));
  return { file: assemble(file.regions, resolve), offset: assemble(above, resolve).length };
}

/** Whether a machine's proposal is right. Null if there is none, or if the key does not say. */
export function isProposalRight(puzzle: Puzzle, index: number): boolean | null {
  const { kind, proposal, chunk, answer } = conflictAt(puzzle, index);
  if (kind !== 'content' || !proposal) return null;
  if (isDeclaredRight(puzzle, index, proposal)) return true;
  const isMistake = answer.mistakes.some(({ lines }) => sameLines(lines, proposal));
  return isMistake || picksGiving(chunk, proposal).length ? false : null;
}
