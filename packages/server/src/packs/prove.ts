import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { assemble, chunksOf, SIDES, versionOf } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import type { RunCommand } from '@mergerace/shared/puzzle/command';
import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Outcome } from '@mergerace/shared/puzzle/key';
import { conflictsOf, firstFile, isInText, isWhole, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { fileWith, isDeclaredRight, modelResolution } from '@mergerace/shared/puzzle/solution';
import { describeFailure, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { judgeConflict } from '@mergerace/shared/puzzle/whole/judge';
import { withRuntimes } from '../grading/runtimes/runtimes.ts';
import type { Pack } from './pack.ts';
import { proveWhole } from './prove-whole.ts';
import { checksFor, combinationsOf, type Trial, trialsOf } from './trials.ts';

type Run = (file: Lines, options?: Partial<Job>, isSide?: boolean) => Promise<Verdict>;

interface Choice {
  name: string;
  lines: Lines;
  declared: boolean;
}

const MAX_CONTRADICTIONS = 3;

/** Runs a puzzle's checks to confirm what it declares. Gives what contradicts it. */
export async function prove(puzzle: Puzzle, runChecks: RunChecks): Promise<ContentError[]> {
  if (puzzle.source === 'imported') return proveRecorded(puzzle);
  if (isWhole(puzzle)) return proveWhole(puzzle, runChecks);
  const run = puzzle.key.proof ? lookingUp(puzzle.key.proof) : running(puzzle, runChecks);
  return [
    ...(await proveSides(puzzle, run)),
    ...(await provePicks(puzzle, run)),
    ...(await proveTyped(puzzle, run)),
  ];
}

function running(puzzle: Puzzle, runChecks: RunChecks): Run {
  const { path } = firstFile(puzzle);
  const { format, modules, checks } = puzzle.key;
  return (file, options) =>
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
}

function lookingUp(proof: readonly Outcome[]): Run {
  return async (file, { checks: wanted } = {}, isSide = false) => {
    const text = toText(file);
    const verdict = proof.find((outcome) => outcome.isSide === isSide && outcome.text === text)?.verdict;
    if (!verdict) throw new RangeError(`The proof has no outcome for:\n${text}`);
    if (!wanted || verdict.fault) return verdict;
    const checks = verdict.checks.filter(({ name }) => wanted.some((check) => check.name === name));
    return { passed: checks.every(({ failure }) => !failure), checks };
  };
}

/** Runs a puzzle's command on each of its trials. If a side fails by itself, the rest is not run. */
export async function proveByCommand(
  puzzle: Puzzle,
  runCommand: RunCommand,
): Promise<{ runs: (Trial & Outcome)[]; problems: ContentError[] }> {
  const runs: (Trial & Outcome)[] = [];
  const run = lookingUp(runs);
  for (const trial of trialsOf(puzzle)) {
    runs.push({ ...trial, verdict: await runCommand(trial.run) });
    const problems = runs.length === SIDES.length ? await proveSides(puzzle, run) : [];
    if (problems.length) return { runs, problems };
  }
  return { runs, problems: [...(await provePicks(puzzle, run)), ...(await proveTyped(puzzle, run))] };
}

/** An imported puzzle has no checks to run, and its answers and tier were validated when it was read. */
function proveRecorded(puzzle: Puzzle): ContentError[] {
  return conflictsOf(puzzle).flatMap(({ chunk, index }) =>
    findMarker(modelResolution(puzzle, index), chunk) < 0
      ? []
      : [new ContentError(['answers', index, 'recorded'], 'a conflict marker is left in the text')],
  );
}

async function proveSides(puzzle: Puzzle, run: Run): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  for (const side of SIDES) {
    const report = await run(
      versionOf(firstFile(puzzle).regions, side),
      { checks: checksFor(puzzle, side) },
      true,
    );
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

async function* combinationsRun(puzzle: Puzzle, run: Run): AsyncGenerator<[Choice[], Verdict]> {
  for (const combination of combinationsOf(choicesOf(puzzle))) {
    const file = assemble(firstFile(puzzle).regions, (_, index) => combination[index]?.lines ?? []);
    yield [combination, await run(file)];
  }
}

/** Each combination of picks that the proof runs, with its verdict. An editor works out the right picks from them. */
export function tryPicks(puzzle: Puzzle, runChecks: RunChecks): AsyncGenerator<[Choice[], Verdict]> {
  return combinationsRun(puzzle, running(puzzle, runChecks));
}

async function provePicks(puzzle: Puzzle, run: Run): Promise<ContentError[]> {
  const problems: ContentError[] = [];
  for await (const [combination, report] of combinationsRun(puzzle, run)) {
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
  for (const [index, { kind, proposal, answer }] of conflictsOf(puzzle).entries()) {
    const type = (lines: Lines, checks = puzzle.key.checks) =>
      run(fileWith(puzzle, index, lines).file, { checks, typed: true });
    const complain = (at: PropertyKey[], message: string) =>
      problems.push(new ContentError(['answers', index, ...at], message));

    for (const [number, lines] of answer.solutions.entries()) {
      const report = await type(lines);
      if (!report.passed)
        complain(['solutions', number], `this solution is wrong: ${describeFailure(report)}`);
    }
    for (const [number, { lines, loses }] of answer.mistakes.entries()) {
      const report = await type(lines, checksFor(puzzle, loses));
      if (report.passed) complain(['mistakes', number], `no check for ${loses} catches this mistake`);
      // A command's compiler is one of the things that catch a mistake.
      if (report.fault && !puzzle.key.command)
        complain(['mistakes', number], `a mistake must run, and fail a check: ${describeFailure(report)}`);
    }
    if (kind === 'broken' && (await type(proposal ?? [])).passed) {
      complain([], 'the clean merge passes every check, so there is nothing to mend');
    }
  }
  return problems;
}

/** Finds the chunks whose checks pass the base typed back, which loses the work of both sides. */
export async function findWeakChecks(puzzle: Puzzle, runChecks: RunChecks): Promise<ContentError[]> {
  const found: ContentError[] = [];
  for (const { index, kind, chunk } of conflictsOf(puzzle)) {
    if (puzzle.source === 'imported' || !isInText(kind) || isDeclaredRight(puzzle, index, chunk.base))
      continue;
    if ((await judgeConflict(puzzle, index, { lines: chunk.base }, runChecks)).passed)
      found.push(
        new ContentError(
          ['answers', index],
          "the base's own lines pass every check, though they lose both sides' work; add a check that they fail",
        ),
      );
  }
  return found;
}

export interface PackProof {
  proofs: { id: string; problems: string[] }[];
  /** What the author should look at, though the pack can be played. */
  warnings: string[];
}

/** Without `runChecks`, it starts runtimes of its own. */
export async function provePack(pack: Pack, runChecks?: RunChecks): Promise<PackProof> {
  if (!runChecks) return withRuntimes((own) => provePack(pack, own));
  const proofs = [];
  const warnings = [...pack.warnings];
  for (const { puzzle, file, unproved } of pack.entries) {
    const locate = (errors: ContentError[]): string[] => errors.map((error) => file.locate(error));
    const problems = unproved ? [unproved] : locate(await prove(puzzle, runChecks));
    proofs.push({ id: puzzle.id, problems });
    if (!problems.length) warnings.push(...locate(await findWeakChecks(puzzle, runChecks)));
  }
  return { proofs, warnings };
}
