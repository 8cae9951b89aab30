import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { openExercise } from '@mergerace/git/exercise/exercise';
import { exportPuzzle } from '@mergerace/git/exercise/export';
import { pathsOf } from '@mergerace/git/exercise/layout';
import { wholeProgressIn } from '@mergerace/git/exercise/whole-progress';
import { toBlob } from '@mergerace/git/repository/blobs';
import { inScratchFolder } from '@mergerace/git/repository/folders';
import { readPack } from '@mergerace/server/packs/pack';
import { judgeTree } from '@mergerace/shared/classroom/tree-verdict';
import { conflictsOf, isChoice } from '@mergerace/shared/puzzle/puzzle';
import { git } from './git.ts';
import { commitTree } from './whole-git.ts';

/**
 * Exports each whole merge of an imported pack. Its unmerged entries have to be those of `git merge` in the repository,
 * and the files of the merge commit have to pass. Gives what went otherwise.
 */
export function againstOriginals(repository, pack, log = (_line) => {}) {
  return inScratchFolder(async (scratch) => {
    const [original, folder] = [join(scratch, 'original'), join(scratch, 'export')];
    git('.', 'clone', '--quiet', '--no-hardlinks', repository, original);
    const { entries } = readPack(pack);
    const problems = [];
    for (const { puzzle, commit } of entries) {
      git(original, 'checkout', '--quiet', '--force', `${commit}^1`);
      git(original, 'merge', '--no-commit', `${commit}^2`);
      await exportPuzzle(puzzle, folder);
      const [theirs, ours] = [original, folder].map((where) => git(where, 'ls-files', '-u').stdout);
      if (!ours || ours !== theirs)
        problems.push(`${puzzle.id}: the export has\n${ours}and the original\n${theirs}`);

      const committed = pathsOf(puzzle).flatMap((path) => {
        const { status, stdout } = spawnSync('git', ['cat-file', 'blob', `${commit}:${path}`], {
          cwd: original,
        });
        return status ? [] : [[path, toBlob(stdout)]];
      });
      const exercise = openExercise(folder, () => puzzle);
      commitTree(exercise, committed);
      const { report, steps } = await wholeProgressIn(exercise, (tree, stop) =>
        judgeTree(exercise.puzzle, stop, tree),
      );
      if (!report.passed || steps.length) problems.push(`${puzzle.id}: ${JSON.stringify({ report, steps })}`);
      rmSync(folder, { recursive: true });
    }
    const withFileConflicts = entries.filter(({ puzzle }) =>
      conflictsOf(puzzle).some(({ kind }) => kind === 'add/add' || isChoice(kind)),
    );
    log(
      `${entries.length} whole merges, ${withFileConflicts.length} with file conflicts, ${problems.length} problems`,
    );
    return problems;
  });
}
