import { SIDES, VERSIONS } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Check, Resolved } from '@mergerace/shared/puzzle/key';
import { conflictsAt, type PlacedConflict, type Puzzle, type Stop } from '@mergerace/shared/puzzle/puzzle';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { isDeclaredRight } from '@mergerace/shared/puzzle/solution';
import { describeFailure } from '@mergerace/shared/puzzle/verdict';
import { picksFor } from '@mergerace/shared/puzzle/whole/choices';
import { checksAt, jobOn, runOnTree } from '@mergerace/shared/puzzle/whole/judge';
import { replayOnto } from '@mergerace/shared/puzzle/whole/rebase';
import { treeAfter, treeOf } from '@mergerace/shared/puzzle/whole/trees';

/** Runs a whole merge's checks to confirm what it declares, each conflict with the others resolved as the model is. */
export async function proveWhole(puzzle: Puzzle, runChecks: RunChecks): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  for (const stop of puzzle.stops.keys()) {
    problems.push(...(await proveSides(puzzle, stop, runChecks)));
    const model = await runChecks(jobOn(puzzle, stop, treeAfter(puzzle, stop), false));
    if (!model.passed) {
      const { message } = (puzzle.stops[stop] as Stop).remote;
      return [
        ...problems,
        new ContentError(
          ['answers'],
          `with every answer given, "${message}" is wrong: ${describeFailure(model)}`,
        ),
      ];
    }
    for (const conflict of conflictsAt(puzzle, stop))
      problems.push(...(await proveConflict(puzzle, stop, conflict, runChecks)));
  }
  return problems;
}

async function proveSides(puzzle: Puzzle, at: number, runChecks: RunChecks): Promise<ContentError[]> {
  const stop = puzzle.stops[at] as Stop;
  const problems: ContentError[] = [];
  // From the second commit on, local is the stop before, which has been proved.
  for (const side of at ? (['remote'] as const) : SIDES) {
    const asOnSide = (check: Check): Check => {
      const file = stop.files.find(({ versions }) =>
        VERSIONS.some((version) => versions?.[version]?.path === check.file),
      );
      return { ...check, file: file?.versions?.[side]?.path ?? check.file };
    };
    const checks = checksAt(puzzle, at)
      .filter((check) => check.for === side)
      .map(asOnSide);
    const report = await runChecks({ ...jobOn(puzzle, at, treeOf(stop, side), false), checks });
    if (!report.passed)
      problems.push(
        new ContentError(
          [side],
          `"${stop[side].message}" does not pass its own checks: ${describeFailure(report)}`,
        ),
      );
  }
  return problems;
}

async function proveConflict(
  puzzle: Puzzle,
  stop: number,
  conflict: PlacedConflict,
  runChecks: RunChecks,
): Promise<ContentError[]> {
  const { index, kind, chunk, answer } = conflict;
  const problems: ContentError[] = [];
  const complain = (at: PropertyKey[], message: string): number =>
    problems.push(new ContentError(['answers', index, ...at], message));
  const expectRight = async (at: PropertyKey[], name: string, resolved: Resolved): Promise<void> => {
    const report = await runOnTree(puzzle, index, resolved, runChecks);
    const tree = treeAfter(puzzle, stop, (other) => (other === conflict ? resolved : undefined));
    if (!report.passed) complain(at, `${name} is declared right, but ${describeFailure(report)}`);
    else if ((await replayOnto(puzzle, stop + 1, tree, runChecks)).fromModel)
      complain(at, `${name} is right, but the later commits cannot be replayed on it so that they pass`);
  };

  for (const pick of kind === 'broken-tree' ? (['local'] as const) : picksFor(kind)) {
    const lines = applyPick(chunk, pick);
    if (isDeclaredRight(puzzle, index, lines)) await expectRight(['accepted'], pick, { lines });
    else if ((await runOnTree(puzzle, index, { lines }, runChecks)).passed)
      complain(
        [],
        kind === 'broken-tree'
          ? 'the clean merge passes every check, so there is nothing to mend'
          : `${pick} passes every check, but is not declared right`,
      );
  }
  for (const [number, lines] of answer.solutions.entries())
    await expectRight(['solutions', number], 'this solution', { lines, edits: answer.edits });
  for (const [number, { lines, loses }] of answer.mistakes.entries()) {
    const report = await runOnTree(puzzle, index, { lines }, (job) =>
      runChecks({ ...job, checks: job.checks.filter((check) => check.for === loses) }),
    );
    if (report.passed) complain(['mistakes', number], `no check for ${loses} catches this mistake`);
    if (report.fault)
      complain(['mistakes', number], `a mistake must run, and fail a check: ${describeFailure(report)}`);
  }
  return problems;
}
