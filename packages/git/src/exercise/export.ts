import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import type { Tree } from '@mergerace/shared/merge/tree';
import { isWhole, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { commitCommand } from '../repository/fast-import.ts';
import { requireNewFolder } from '../repository/folders.ts';
import { type GitOptions, git, requireGitVersion, withoutUserSettings } from '../repository/run.ts';
import { type Commits, type Exercise, saveExercise, stopOf, viewOf } from './exercise.ts';
import { commitsOf, fitForGit, ownBranch, taskFileName, versionText } from './layout.ts';
import { taskFor } from './task.ts';

type Git = (args: string[], options?: GitOptions) => ReturnType<typeof git>;

/** The repository's settings. They outrank the learner's own settings, which could change the conflict or keep them from committing. */
const SETTINGS = `[user]
	name = Learner
	email = learner@example.invalid
[core]
	autocrlf = false
	hooksPath = .git/hooks
[commit]
	gpgSign = false
[merge]
	conflictStyle = diff3
	directoryRenames = conflict
	ff = true
	renames = true
	verifySignatures = false
[rebase]
	backend = merge
[rerere]
	enabled = false
`;
const ATTRIBUTES = '* -text !eol !filter !ident !working-tree-encoding !conflict-marker-size merge=text\n';

/** Builds a repository in a new folder, and stops it at the puzzle's conflict. A failure leaves nothing behind. */
export async function exportPuzzle(wanted: Puzzle, target: string, pack?: string): Promise<Exercise> {
  // An older git ignores GIT_CONFIG_GLOBAL, and would build the conflict with the user's settings.
  await requireGitVersion(2, 32, 'export');
  const puzzle = fitForGit(wanted);
  const view = viewOf(puzzle);
  const folder = requireNewFolder(target);
  const made = mkdirSync(folder, { recursive: true });
  const run: Git = (args, options) =>
    git(folder, args, { ...options, env: { ...withoutUserSettings(), GIT_DIR: '.git' } });
  try {
    await initialise(run, folder, puzzle, view);
    const commits = await buildHistory(run, folder, puzzle, view);
    const exercise = { folder, puzzle, view, commits };
    await startOperation(run, exercise);
    writeFileSync(join(folder, taskFileName(puzzle)), taskFor(exercise));
    saveExercise(exercise, pack);
    return exercise;
  } catch (error) {
    for (const path of made ? [made] : readdirSync(folder).map((name) => join(folder, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

async function initialise(run: Git, folder: string, puzzle: Puzzle, view: PuzzleView): Promise<void> {
  await run(['init', '--template=', `--initial-branch=${ownBranch(view)}`]);
  appendFileSync(join(folder, '.git/config'), SETTINGS);
  mkdirSync(join(folder, '.git/info'));
  writeFileSync(join(folder, '.git/info/attributes'), ATTRIBUTES);
  writeFileSync(join(folder, '.git/info/exclude'), `/${taskFileName(puzzle)}\n`);
}

/** Commits the versions, and checks out the learner's branch. */
async function buildHistory(run: Git, folder: string, puzzle: Puzzle, view: PuzzleView): Promise<Commits> {
  const isStash = view.operation === 'stash-pop';
  const trees = commitsOf(puzzle);
  const first = { ...view.local, message: isWhole(puzzle) ? 'Add the files' : `Add ${view.path}` };
  const remotes = (isStash ? [] : puzzle.stops).map(({ remote }, stop) =>
    commitCommand(remote, trees.stops[stop] as Tree, stop + 3, stop ? stop + 2 : 1),
  );
  const { text } = await run(['fast-import', '--quiet', '--date-format=now'], {
    input: Buffer.concat([
      commitCommand(first, trees.base, 1),
      commitCommand(view.local, trees.local, 2, 1),
      ...remotes,
    ]),
  });
  const [base = '', local = '', ...stops] = text.trim().split('\n');
  if (!isStash) {
    await run(['reset', '--hard']);
    return { base, local, remote: stops.at(-1) as string, stops: isWhole(puzzle) ? stops : undefined };
  }

  await run(['reset', '--hard', base]);
  writeFileSync(join(folder, view.path), versionText(view, 'remote'));
  await run(['stash', 'push', `--message=${view.remote.message}`]);
  await run(['merge', '--ff-only', local]);
  return { base, local, remote: (await run(['rev-parse', 'refs/stash'])).text.trim() };
}

/** Runs the same command that the game shows. A merge with no conflict is stopped before its commit. */
async function startOperation(run: Git, exercise: Exercise): Promise<void> {
  const { id, operation } = exercise.puzzle;
  const conflicts = exercise.view.kind === 'conflict';
  const args = stopOf(exercise).command.split(' ').slice(1);
  const { text } = await run(conflicts || operation !== 'merge' ? args : [...args, '--no-commit'], {
    allow: [1],
  });
  if (/^CONFLICT /m.test(text) !== conflicts)
    throw new InputError(
      `${id} cannot be exported: git finds ${conflicts ? 'no conflict in it' : 'a conflict in it, and should find none'}.`,
    );
}
