import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { assemble, chunksOf, SIDES, versionOf } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Check } from '@mergerace/shared/puzzle/key';
import { conflictAt, firstFile, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { fileWith, isDeclaredRight, modelResolution } from '@mergerace/shared/puzzle/solution';
import { describeFailure, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { withRuntimes } from '../grading/runtimes/runtimes.ts';
import type { Pack } from './pack.ts';

type Run = (file: Lines, options?: Partial<Job>) => Promise<Verdict>;

interface Choice {
  name: string;
  lines: Lines;
  declared: boolean;
}

const MAX_CONTRADICTIONS = 3;

/** Runs a puzzle's checks to confirm what it declares. Gives what contradicts it. */
export async function prove(puzzle: Puzzle, runChecks: RunChecks): Promise<ContentError[]> {
  if (puzzle.source === 'imported') return proveRecorded(puzzle);
  const { path } = firstFile(puzzle);
  const { format, modules, checks } = puzzle.key;
  const run: Run = (file, options) =>
    runChecks({
      format,
      path,
      modules,
      checks,
      text: toText(file),
      typed: false,
      stopAtFailure: true,
      ...options,
    });
  return [
    ...(await proveSides(puzzle, run)),
    ...(await provePicks(puzzle, run)),
    ...(await proveTyped(puzzle, run)),
  ];
}

/** Nothing can be run. Reading the puzzle has already held its answers and its tier against its chunks. */
function proveRecorded(puzzle: Puzzle): ContentError[] {
  return chunksOf(firstFile(puzzle).regions).flatMap((chunk, index) =>
    findMarker(modelResolution(puzzle, index), chunk) < 0
      ? []
      : [new ContentError(['answers', index, 'recorded'], 'a conflict marker is left in the text')],
  );
}

function checksFor(puzzle: Puzzle, side: Check['for']): Check[] {
  return puzzle.key.checks.filter((check) => check.for === side);
}

async function proveSides(puzzle: Puzzle, run: Run): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  for (const side of SIDES) {
    const report = await run(versionOf(firstFile(puzzle).regions, side), { checks: checksFor(puzzle, side) });
    if (!report.passed)
      problems.push(
        new ContentError([side, 'text'], `${side} does not pass its own checks: ${describeFailure(report)}`),
      );
  }
  return problems;
}

function choicesOf(puzzle: Puzzle): Choice[][] {
  return chunksOf(firstFile(puzzle).regions).map((chunk, index) => {
    const picks = PICKS.map((pick) => ({ name: pick as string, lines: applyPick(chunk, pick) }));
    if (!puzzle.key.answers[index]?.accepted.length)
      picks.push({ name: 'its first solution', lines: modelResolution(puzzle, index) });
    return picks.map((pick) => ({ ...pick, declared: isDeclaredRight(puzzle, index, pick.lines) }));
  });
}

async function provePicks(puzzle: Puzzle, run: Run): Promise<ContentError[]> {
  const combinations = choicesOf(puzzle).reduce<Choice[][]>(
    (sofar, choices) => sofar.flatMap((combination) => choices.map((choice) => [...combination, choice])),
    [[]],
  );
  const problems: ContentError[] = [];
  for (const combination of combinations) {
    const report = await run(
      assemble(firstFile(puzzle).regions, (_, index) => combination[index]?.lines ?? []),
    );
    const undeclared = combination.findIndex((choice) => !choice.declared);
    const picks =
      combination.map((choice, index) => `chunk ${index + 1} = ${choice.name}`).join(', ') || 'the merge';
    if (report.passed && undeclared >= 0) {
      problems.push(
        new ContentError(
          ['answers', undeclared, 'accepted'],
          `${picks} passes every check, but is not declared right`,
        ),
      );
    } else if (!report.passed && undeclared < 0) {
      problems.push(
        new ContentError(['answers'], `${picks} is declared right, but ${describeFailure(report)}`),
      );
    }
    if (problems.length === MAX_CONTRADICTIONS) break;
  }
  return problems;
}

async function proveTyped(puzzle: Puzzle, run: Run): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  for (const [index, { solutions, mistakes }] of puzzle.key.answers.entries()) {
    const type = (lines: Lines, checks = puzzle.key.checks) =>
      run(fileWith(puzzle, index, lines).file, { checks, typed: true });
    const complain = (at: PropertyKey[], message: string) =>
      problems.push(new ContentError(['answers', index, ...at], message));

    for (const [number, lines] of solutions.entries()) {
      const report = await type(lines);
      if (!report.passed)
        complain(['solutions', number], `this solution is wrong: ${describeFailure(report)}`);
    }
    for (const [number, { lines, loses }] of mistakes.entries()) {
      const report = await type(lines, checksFor(puzzle, loses));
      if (report.passed) complain(['mistakes', number], `no check for ${loses} catches this mistake`);
      if (report.fault)
        complain(['mistakes', number], `a mistake must run, and fail a check: ${describeFailure(report)}`);
    }
    if (
      puzzleView(puzzle).kind === 'broken' &&
      (await type(conflictAt(puzzle, index).proposal ?? [])).passed
    ) {
      complain([], 'the clean merge passes every check, so there is nothing to mend');
    }
  }
  return problems;
}

export function provePack({ entries }: Pack): Promise<{ id: string; problems: string[] }[]> {
  return withRuntimes(async (runChecks) => {
    const proofs = [];
    for (const { puzzle, file } of entries) {
      proofs.push({
        id: puzzle.id,
        problems: (await prove(puzzle, runChecks)).map((problem) => file.locate(problem)),
      });
    }
    return proofs;
  });
}
