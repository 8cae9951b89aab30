import { type Action, type Findings, resolvedFor } from '@mergerace/shared/match/moves';
import { type Advice, currentChunk } from '@mergerace/shared/match/racer';
import { headAfter } from '@mergerace/shared/match/rebase';
import { type Match, positionOf } from '@mergerace/shared/match/state';
import { conflictsOf } from '@mergerace/shared/puzzle/puzzle';
import { jobOn } from '@mergerace/shared/puzzle/whole/judge';
import { replayOnto } from '@mergerace/shared/puzzle/whole/rebase';
import type { Verdicts } from '../grading/verdicts.ts';

/** Runs the checks that a move calls for, if it calls for any. */
export async function findingsFor(
  match: Match,
  racerId: string,
  move: Action,
  advice: Advice | undefined,
  verdicts: Verdicts,
): Promise<Pick<Findings, 'report' | 'onward'>> {
  const { racer, puzzle } = positionOf(match, racerId);
  const index = currentChunk(racer) ?? 0;
  switch (move.action) {
    case 'resolve':
      return {
        report: await verdicts.on(puzzle, index, resolvedFor(racer, puzzle, move.resolution), racerId),
      };
    case 'ask':
      return advice?.sure
        ? { report: await verdicts.on(puzzle, index, { lines: advice.lines }, racerId) }
        : {};
    case 'auto-merge': {
      const broken = conflictsOf(puzzle).find(({ kind }) => kind === 'broken-tree');
      return broken ? { report: await verdicts.on(puzzle, broken.index, { lines: [] }, racerId) } : {};
    }
    case 'skip':
    case 'continue': {
      const stop = racer.rebase?.stop ?? 0;
      const head = headAfter(racer, puzzle, move.action);
      const runChecks = verdicts.checksFor(racerId);
      const report = move.action === 'skip' ? await runChecks(jobOn(puzzle, stop, head, false)) : undefined;
      return report?.passed === false
        ? { report }
        : { report, onward: await replayOnto(puzzle, stop + 1, head, runChecks) };
    }
    default:
      return {};
  }
}
