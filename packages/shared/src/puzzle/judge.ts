import { type Lines, toLines, toText } from '../merge/lines.ts';
import { findMarker } from '../merge/markers.ts';
import type { Versions } from '../merge/merge.ts';
import { picksGiving } from '../merge/resolution.ts';
import type { Edits, Key } from './key.ts';
import { conflictAt, firstFile, type Puzzle, versionsOf } from './puzzle.ts';
import { type ParserFor, recognise } from './recognise.ts';
import { AS_RECORDED, compareWithRecorded, hasRecordedSyntax } from './recorded.ts';
import { fileWith, isDeclaredRight, modelFile, modelResolution } from './solution.ts';
import { faulted, PROVEN, type Verdict } from './verdict.ts';

/** One file, and the checks to run on it. */
export interface Job extends Pick<Key, 'format' | 'checks' | 'modules'> {
  path: string;
  text: string;
  /** The texts of the other files of a whole merge, by path. If the player deleted theirs, `path` is empty. */
  tree?: Record<string, string>;
  /** The lines of the text that the player gave, if not all. */
  own?: { offset: number; length: number };
  /** The text holds something that a player typed. */
  typed: boolean;
  stopAtFailure?: boolean;
}

export type RunChecks = (job: Job) => Promise<Verdict>;

/** Whether the proof of the puzzle has already run its checks on these lines. */
export function isProven(puzzle: Puzzle, index: number, lines: Lines, edits?: Edits): boolean {
  return puzzle.source !== 'imported' && isDeclaredRight(puzzle, index, lines, edits);
}

/** The verdict on `lines` as the resolution of one chunk, with the other chunks resolved rightly. */
export async function judge(
  puzzle: Puzzle,
  index: number,
  lines: Lines,
  runChecks: RunChecks,
  parserFor?: ParserFor,
): Promise<Verdict> {
  if (isProven(puzzle, index, lines)) return PROVEN;

  const { format, modules, checks, proof } = puzzle.key;
  const {
    chunk,
    file: { path },
  } = conflictAt(puzzle, index);
  const { file, offset } = fileWith(puzzle, index, lines);
  const typed = picksGiving(chunk, lines).length === 0;
  if (puzzle.source === 'imported') {
    const verdict = orMarker(compareWithRecorded(path, lines, modelResolution(puzzle, index)), lines, chunk);
    const differs = typed && !verdict.passed;
    return differs && (await hasRecordedSyntax(puzzle, file, [index], parserFor)) ? AS_RECORDED : verdict;
  }

  const marked = markerVerdict(lines, chunk);
  if (marked) return marked;
  if (proof) return recognise(path, toText(file), proof, parserFor);

  const own = { offset, length: lines.length };
  return atOwnLine(await runChecks({ format, path, modules, checks, text: toText(file), typed, own }), own);
}

/** A parser may notice a fault only below the chunk, so the nearest line of the player's own is named. */
export function atOwnLine(verdict: Verdict, { offset, length }: NonNullable<Job['own']>): Verdict {
  const { fault } = verdict;
  if (!fault?.line || fault.path) return verdict;
  return faulted({ ...fault, line: Math.min(Math.max(fault.line - offset, 1), length) });
}

/** The verdict on a whole merged file, as an editor saved it. A fault's line counts from the top of the file. */
export async function judgeFile(
  puzzle: Puzzle,
  text: string,
  runChecks: RunChecks,
  parserFor?: ParserFor,
): Promise<Verdict> {
  const { format, modules, checks, proof } = puzzle.key;
  const { path } = firstFile(puzzle);
  const lines = toLines(text.replace(/^\uFEFF/, ''));
  const versions = versionsOf(firstFile(puzzle));
  if (puzzle.source === 'imported') {
    const verdict = orMarker(compareWithRecorded(path, lines, modelFile(puzzle)), lines, versions);
    const all = [...puzzle.key.answers.keys()];
    return !verdict.passed && (await hasRecordedSyntax(puzzle, lines, all, parserFor))
      ? AS_RECORDED
      : verdict;
  }
  return (
    markerVerdict(lines, versions) ??
    (proof
      ? recognise(path, toText(lines), proof, parserFor)
      : runChecks({ format, path, modules, checks, text: toText(lines), typed: true }))
  );
}

export function markerVerdict(lines: Lines, sides: Versions): Verdict | undefined {
  const marker = findMarker(lines, sides);
  if (marker < 0) return undefined;
  return faulted({ kind: 'markers', message: 'A conflict marker is left in the text', line: marker + 1 });
}

/** The comparison comes first, because what was committed may hold an underline that looks like a marker. */
function orMarker(comparison: Verdict, lines: Lines, sides: Versions): Verdict {
  return comparison.passed ? comparison : (markerVerdict(lines, sides) ?? comparison);
}
