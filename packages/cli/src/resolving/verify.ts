import { VERIFY_DEFAULTS } from '@mergerace/git/agent/defaults';
import type { ConflictResolution } from '@mergerace/git/agent/settings';
import type { Outcome } from '@mergerace/git/resolve/outcome';
import type { Pipeline } from '@mergerace/git/resolve/pipeline';
import type { WorkingConflict } from '@mergerace/git/resolve/repository';
import { type Draft, type Finding, Search } from '@mergerace/git/resolve/search';
import { Obstacle } from '@mergerace/git/resolve/text-file';
import { Trial } from '@mergerace/git/resolve/trial';
import { runUserCommand } from '@mergerace/git/resolve/user-command';
import { tell } from './progress.ts';

/** Tries candidates for these files in the work tree, and leaves it as it was. */
export async function findPassing(
  root: string,
  files: readonly { conflict: WorkingConflict; outcome: Outcome }[],
  pipeline: Pipeline,
  {
    verify: command,
    verifyRuns = VERIFY_DEFAULTS.runs,
    verifyTimeoutMs = VERIFY_DEFAULTS.timeoutMs,
  }: ConflictResolution & { verify: string },
): Promise<Finding> {
  const drafts = files.map(
    ({ conflict, outcome }): Draft => ({
      path: conflict.path,
      outcome,
      reconsider: (tried, output) => pipeline.reconsider(conflict, outcome, { tried, output }),
    }),
  );
  const trial = await Trial.begin(
    root,
    files.map(({ conflict }) => conflict),
    tell,
  );
  let runs = 0;
  const run = async (contents: string[], timeoutMs: number) => {
    await trial.write(contents);
    tell(`Run ${++runs} of at most ${verifyRuns}: ${command}`);
    const ran = await runUserCommand(command, root, timeoutMs);
    trial.requireUnchanged();
    return ran;
  };
  try {
    return await new Search(drafts, { maxRuns: verifyRuns, timeoutMs: verifyTimeoutMs, run }).find();
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error;
    return { passed: false, runs, cause: error.message, output: '' };
  } finally {
    trial.end();
  }
}
