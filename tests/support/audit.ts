import { findWeakChecks, prove } from '@mergerace/server/packs/prove';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { gitMergeFile, ourMergeFile } from './git.ts';

/** What git, or running the checks, holds against a puzzle. */
export async function audit(puzzle, runChecks) {
  const problems = [...(await prove(puzzle, runChecks)), ...(await findWeakChecks(puzzle, runChecks))].map(
    ({ message }) => message,
  );
  const fromGit = gitMergeFile(firstFile(puzzle).regions);
  if (fromGit !== ourMergeFile(puzzle)) problems.push(`git merges it otherwise:\n${fromGit}`);
  return problems;
}
