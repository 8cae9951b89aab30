import { type Lines, toLines, toText } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { type Versions, versionOf } from '@mergerace/shared/merge/merge';
import { picksGiving } from '@mergerace/shared/merge/resolution';
import {
  chunkAt,
  fileWith,
  isDeclaredRight,
  modelFile,
  modelResolution,
  type Puzzle,
} from '@mergerace/shared/puzzle/puzzle';
import { compareWithRecorded } from '@mergerace/shared/puzzle/recorded';
import { faulted, PROVEN, type Report } from '@mergerace/shared/puzzle/report';
import type { RunChecks } from './job.ts';

/** Whether the proof of the puzzle has already run its checks on these lines. */
export function isProven(puzzle: Puzzle, index: number, lines: Lines): boolean {
  return puzzle.source !== 'imported' && isDeclaredRight(puzzle, index, lines);
}

/** The verdict on `lines` as the resolution of one chunk, with the other chunks resolved rightly. */
export async function judge(
  puzzle: Puzzle,
  index: number,
  lines: Lines,
  runChecks: RunChecks,
): Promise<Report> {
  if (isProven(puzzle, index, lines)) return PROVEN;

  const { path, modules, checks } = puzzle;
  const { chunk } = chunkAt(puzzle, index);
  if (puzzle.source === 'imported')
    return orMarker(compareWithRecorded(path, lines, modelResolution(puzzle, index)), lines, chunk);

  const marked = markerReport(lines, chunk);
  if (marked) return marked;

  const { file, offset } = fileWith(puzzle, index, lines);
  const typed = picksGiving(chunk, lines).length === 0;
  const report = await runChecks({ path, modules, checks, text: toText(file), typed });
  if (!report.fault?.line) return report;

  // A parser may notice a fault only below the chunk. The nearest line of the player's own is named.
  const line = Math.min(Math.max(report.fault.line - offset, 1), lines.length);
  return faulted({ ...report.fault, line });
}

/** The verdict on a whole merged file, as an editor saved it. A fault's line counts from the top of the file. */
export async function judgeFile(puzzle: Puzzle, text: string, runChecks: RunChecks): Promise<Report> {
  const { path, modules, checks, regions } = puzzle;
  const lines = toLines(text.replace(/^\uFEFF/, ''));
  const versions = {
    base: versionOf(regions, 'base'),
    local: versionOf(regions, 'local'),
    remote: versionOf(regions, 'remote'),
  };
  if (puzzle.source === 'imported')
    return orMarker(compareWithRecorded(path, lines, modelFile(puzzle)), lines, versions);
  return (
    markerReport(lines, versions) ?? runChecks({ path, modules, checks, text: toText(lines), typed: true })
  );
}

function markerReport(lines: Lines, sides: Versions): Report | undefined {
  const marker = findMarker(lines, sides);
  if (marker < 0) return undefined;
  return faulted({ kind: 'markers', message: 'A conflict marker is left in the text', line: marker + 1 });
}

/** The comparison comes first, because what was committed may hold an underline that looks like a marker. */
function orMarker(comparison: Report, lines: Lines, sides: Versions): Report {
  return comparison.passed ? comparison : (markerReport(lines, sides) ?? comparison);
}
