import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import type { Versions } from '@mergerace/shared/merge/merge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { requireNewFolder } from '../repository/folders.ts';
import { type GitOptions, git, withoutUserSettings } from '../repository/run.ts';
import { type Commits, type Exercise, saveExercise, stopOf } from './exercise.ts';

import { fitForGit, moduleFiles, noteName, ownBranch, versionText } from './layout.ts';
import { noteFor } from './note.ts';

type Git = (args: string[], options?: GitOptions) => ReturnType<typeof git>;

/** These outrank the learner's own settings, which could change the conflict or keep them from committing. */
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
  const puzzle = fitForGit(wanted);
  const folder = requireNewFolder(target);
  const made = mkdirSync(folder, { recursive: true });
  const run: Git = (args, options) =>
    git(folder, args, { ...options, env: { ...withoutUserSettings(), GIT_DIR: '.git' } });
  try {
    await initialise(run, folder, puzzle);
    const exercise = { folder, puzzle, commits: await buildHistory(run, folder, puzzle) };
    await startOperation(run, exercise);
    writeFileSync(join(folder, noteName(puzzle)), noteFor(exercise));
    saveExercise(exercise, pack);
    return exercise;
  } catch (error) {
    for (const path of made ? [made] : readdirSync(folder).map((name) => join(folder, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

async function initialise(run: Git, folder: string, puzzle: Puzzle): Promise<void> {
  await run(['init', '--template=', `--initial-branch=${ownBranch(puzzle)}`]);
  appendFileSync(join(folder, '.git/config'), SETTINGS);
  mkdirSync(join(folder, '.git/info'));
  writeFileSync(join(folder, '.git/info/attributes'), ATTRIBUTES);
  writeFileSync(join(folder, '.git/info/exclude'), `/${noteName(puzzle)}\n`);
}

/** Commits the three versions, and checks out the learner's branch. */
async function buildHistory(run: Git, folder: string, puzzle: Puzzle): Promise<Commits> {
  const isStash = puzzle.operation === 'stash-pop';
  const versions = isStash ? (['base', 'local'] as const) : (['base', 'local', 'remote'] as const);
  const { text } = await run(['fast-import', '--quiet', '--date-format=now'], {
    input: versions.map((version, index) => commitCommand(puzzle, version, index + 1)).join(''),
  });
  const [base = '', local = '', remote = ''] = text.split('\n');
  if (!isStash) {
    await run(['reset', '--hard']);
    return { base, local, remote };
  }

  await run(['reset', '--hard', base]);
  writeFileSync(join(folder, firstFile(puzzle).path), versionText(puzzle, 'remote'));
  await run(['stash', 'push', `--message=${firstStop(puzzle).remote.message}`]);
  await run(['merge', '--ff-only', local]);
  return { base, local, remote: (await run(['rev-parse', 'refs/stash'])).text.trim() };
}

/** One commit in the language of `git fast-import`, which then prints its id. The base has mark 1. */
function commitCommand(puzzle: Puzzle, version: keyof Versions, mark: number): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const isBase = version === 'base';
  const { branch, message } = isBase
    ? { ...firstStop(puzzle).local, message: `Add ${firstFile(puzzle).path}` }
    : firstStop(puzzle)[version];
  const files = new Map(isBase ? moduleFiles(puzzle) : []).set(
    firstFile(puzzle).path,
    versionText(puzzle, version),
  );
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

/** Runs the very command that the game shows. A merge with no conflict is stopped before its commit. */
async function startOperation(run: Git, exercise: Exercise): Promise<void> {
  const { id, operation } = exercise.puzzle;
  const conflicts = puzzleView(exercise.puzzle).kind === 'conflict';
  const args = stopOf(exercise).command.split(' ').slice(1);
  const { text } = await run(conflicts || operation !== 'merge' ? args : [...args, '--no-commit'], {
    allow: [1],
  });
  if (/^CONFLICT /m.test(text) !== conflicts)
    throw new InputError(
      `${id} cannot be exported: git finds ${conflicts ? 'no conflict in it' : 'a conflict in it, and should find none'}.`,
    );
}
