import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { picksGiving } from '@mergerace/shared/merge/resolution';
import { chunkAt, fileWith, isDeclaredRight, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { faulted, type Report } from '@mergerace/shared/puzzle/report';
import type { RunChecks } from './job.ts';

/** The verdict on `lines` as the resolution of one chunk, with the other chunks resolved rightly. */
export async function judge(
  puzzle: Puzzle,
  index: number,
  lines: Lines,
  runChecks: RunChecks,
): Promise<Report> {
  const { path, modules, checks } = puzzle;
  // The proof of a puzzle has already run the checks on these.
  if (isDeclaredRight(puzzle, index, lines))
    return { passed: true, checks: checks.map(({ name }) => ({ name })) };

  const { chunk } = chunkAt(puzzle, index);
  const marker = findMarker(lines, chunk);
  if (marker >= 0)
    return faulted({ kind: 'markers', message: 'A conflict marker is left in the text', line: marker + 1 });

  const { file, offset } = fileWith(puzzle, index, lines);
  const typed = picksGiving(chunk, lines).length === 0;
  const report = await runChecks({ path, modules, checks, text: toText(file), typed });
  if (!report.fault?.line) return report;

  // A parser may notice a fault only below the chunk. The nearest line of the player's own is named.
  const line = Math.min(Math.max(report.fault.line - offset, 1), lines.length);
  return faulted({ ...report.fault, line });
}
