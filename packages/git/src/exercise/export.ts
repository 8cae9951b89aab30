import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import type { Versions } from '@mergerace/shared/merge/merge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { type PuzzleView, puzzleView } from '@mergerace/shared/puzzle/view';
import { requireNewFolder } from '../repository/folders.ts';
import { type GitOptions, git, requireGitVersion, withoutUserSettings } from '../repository/run.ts';
import { type Commits, type Exercise, saveExercise, stopOf } from './exercise.ts';
import { fitForGit, moduleFiles, ownBranch, taskFileName, versionText } from './layout.ts';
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
	ff = true
	verifySignatures = false
[rerere]
	enabled = false
`;
const ATTRIBUTES = '* -text !eol !filter !ident !working-tree-encoding !conflict-marker-size merge=text\n';

/** Builds a repository in a new folder, and stops it at the puzzle's conflict. A failure leaves nothing behind. */
export async function exportPuzzle(wanted: Puzzle, target: string, pack?: string): Promise<Exercise> {
  // An older git ignores GIT_CONFIG_GLOBAL, and would build the conflict with the user's settings.
  await requireGitVersion(2, 32, 'export');
  const puzzle = fitForGit(wanted);
  const view = puzzleView(puzzle);
  const folder = requireNewFolder(target);
  const made = mkdirSync(folder, { recursive: true });
  const run: Git = (args, options) =>
    git(folder, args, { ...options, env: { ...withoutUserSettings(), GIT_DIR: '.git' } });
  try {
    await initialise(run, folder, view);
    const commits = await buildHistory(run, folder, view, moduleFiles(view, puzzle.key.modules));
    const exercise = { folder, puzzle, view, commits };
    await startOperation(run, exercise);
    writeFileSync(join(folder, taskFileName(view)), taskFor(exercise));
    saveExercise(exercise, pack);
    return exercise;
  } catch (error) {
    for (const path of made ? [made] : readdirSync(folder).map((name) => join(folder, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

async function initialise(run: Git, folder: string, view: PuzzleView): Promise<void> {
  await run(['init', '--template=', `--initial-branch=${ownBranch(view)}`]);
  appendFileSync(join(folder, '.git/config'), SETTINGS);
  mkdirSync(join(folder, '.git/info'));
  writeFileSync(join(folder, '.git/info/attributes'), ATTRIBUTES);
  writeFileSync(join(folder, '.git/info/exclude'), `/${taskFileName(view)}\n`);
}

/** Commits the three versions, and checks out the learner's branch. */
async function buildHistory(
  run: Git,
  folder: string,
  view: PuzzleView,
  modules: Map<string, string>,
): Promise<Commits> {
  const isStash = view.operation === 'stash-pop';
  const versions = isStash ? (['base', 'local'] as const) : (['base', 'local', 'remote'] as const);
  const { text } = await run(['fast-import', '--quiet', '--date-format=now'], {
    input: versions.map((version, index) => commitCommand(view, modules, version, index + 1)).join(''),
  });
  const [base = '', local = '', remote = ''] = text.split('\n');
  if (!isStash) {
    await run(['reset', '--hard']);
    return { base, local, remote };
  }

  await run(['reset', '--hard', base]);
  writeFileSync(join(folder, view.path), versionText(view, 'remote'));
  await run(['stash', 'push', `--message=${view.remote.message}`]);
  await run(['merge', '--ff-only', local]);
  return { base, local, remote: (await run(['rev-parse', 'refs/stash'])).text.trim() };
}

/** One commit in the language of `git fast-import`, which then prints its id. The base has mark 1. */
function commitCommand(
  view: PuzzleView,
  modules: Map<string, string>,
  version: keyof Versions,
  mark: number,
): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const isBase = version === 'base';
  const { branch, message } = isBase ? { ...view.local, message: `Add ${view.path}` } : view[version];
  const files = new Map(isBase ? modules : []).set(view.path, versionText(view, version));
  return [
    `commit refs/heads/${branch}`,
    `mark :${mark}`,
    'committer Mergerace <puzzle@example.invalid> now',
    data(`${message}\n`),
    ...(isBase ? [] : ['from :1']),
    ...[...files].flatMap(([path, text]) => [`M 100644 inline ${JSON.stringify(path)}`, data(text)]),
    `\nget-mark :${mark}\n`,
  ].join('\n');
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
