import { findWeakChecks, prove } from '@mergerace/server/packs/prove';
import { SIDES } from '@mergerace/shared/merge/merge';
import { judge } from '@mergerace/shared/puzzle/judge';
import { firstFile, isWhole } from '@mergerace/shared/puzzle/puzzle';
import { parserFor } from '@mergerace/syntax/parser';
import { gitMergeFile, ourMergeFile } from './git.ts';
import { unknownToJudge } from './typing.ts';

/** What running the checks holds against a puzzle, and `git merge-file` if it has one file. */
export async function audit(puzzle, runChecks) {
  const problems = [...(await prove(puzzle, runChecks)), ...(await findWeakChecks(puzzle, runChecks))].map(
    ({ message }) => message,
  );
  if (isWhole(puzzle)) return problems;
  const fromGit = gitMergeFile(firstFile(puzzle).regions);
  if (fromGit !== ourMergeFile(puzzle)) problems.push(`git merges it otherwise:\n${fromGit}`);
  return problems;
}

/** A chunk that must be typed lists two ways that pass, and for each side a mistake that loses it and fails. */
export async function auditTyping(puzzle, runChecks) {
  const problems = [];
  for (const [index, { accepted, solutions, mistakes }] of puzzle.key.answers.entries()) {
    if (accepted.length) continue;
    const passes = async (lines) =>
      (await judge(puzzle, index, unknownToJudge(puzzle, lines), runChecks, parserFor)).passed;
    const note = (problem) => problems.push(`chunk ${index + 1} ${problem}`);

    if (new Set(solutions.map((lines) => lines.join('').replace(/\s/g, ''))).size < 2)
      note('has fewer than two solutions');
    for (const side of SIDES)
      if (!mistakes.some(({ loses }) => loses === side)) note(`has no mistake that loses ${side}`);
    for (const lines of solutions) if (!(await passes(lines))) note(`rejects:\n${lines.join('\n')}`);
    for (const { lines } of mistakes) if (await passes(lines)) note(`accepts:\n${lines.join('\n')}`);
  }
  return problems;
}
