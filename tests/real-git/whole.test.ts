import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '@mergerace/cli/exercises/check';
import { fetchTasks } from '@mergerace/cli/exercises/fetch';
import { findPuzzle } from '@mergerace/cli/exercises/find-puzzle';
import { openExercise } from '@mergerace/git/exercise/exercise';
import { treeAfter } from '@mergerace/shared/puzzle/whole/trees';
import { expect, it, vi } from 'vitest';
import { runChecks } from '../support/checks.ts';
import { hostClass } from '../support/class.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';
import { againstGit, commitTree, finishRightly, saveTree } from '../support/whole-git.ts';
import { awkwardUser, exportPuzzle, paste, temporaryPaths, writeFiles } from './setup.ts';

const [MERGE, REBASE] = ['whole-receipt-helpers', 'whole-greeting-rebase'];
const { url } = await serveKnownDeals();
const newPath = temporaryPaths();
for (const [name, value] of Object.entries(awkwardUser(newPath()))) vi.stubEnv(name, value);

/** What `mergerace check` prints, and last its exit status. */
async function checked({ folder }, flags = {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await check(folder, flags);
  const text = `${log.mock.calls.join('\n')}\nexit ${process.exitCode ?? 0}`.replaceAll(`${folder}/`, '');
  log.mockRestore();
  process.exitCode = undefined;
  return text;
}

it.each([MERGE, REBASE])('%s is what git makes of it, along every right way', async (id) => {
  expect((await againstGit(findPuzzle(id), runChecks)).problems).toEqual([]);
});

it('check leads through a merge of several files, whatever the settings', async () => {
  const exercise = await exportPuzzle(MERGE, newPath());
  const { folder, puzzle } = exercise;
  expect(JSON.parse(readFileSync(join(folder, '.git/mergerace.json'), 'utf8')).format).toBe(2);
  expect(await checked(exercise)).toMatch(
    /src\/money.js \(deleted by us\).*git rm src\/money.js\n.*conflict in src\/receipt.js.*\n.*git merge --continue\nexit 1/,
  );
  paste(folder, 'git merge --abort');
  expect(await checked(exercise)).toContain('Start it again: git merge fix/receipts');
  paste(folder, 'git merge fix/receipts; git rm src/money.js');

  const right = treeAfter(puzzle, 0);
  writeFiles(folder, { 'src/receipt.js': right.get('src/receipt.js').content });
  expect(await checked(exercise)).toMatch(
    /FAIL {2}a line.*Lost: the intent of fix\/receipts.*receipt.js is not staged/s,
  );
  saveTree(folder, right);
  paste(folder, 'git add src/receipt.js && git merge --continue');
  expect(await checked(exercise)).toMatch(/not staged: git add src\/text.js\n.*not committed.*\nexit 1/);
  paste(folder, 'git commit --all --message Mend');
  expect(await checked(exercise)).toMatch(/Done.*\nexit 0/);

  // What a link leads to is not the learner's work.
  const outside = newPath();
  writeFiles(outside, { 'text.js': right.get('src/text.js').content });
  rmSync(join(folder, 'src'), { recursive: true });
  symlinkSync(outside, join(folder, 'src'));
  expect(await checked(exercise)).toContain('There is no file src/text.js');
});

it('check grades a rebase at each stop, and notices a commit that was wrongly skipped', async () => {
  const exercise = await exportPuzzle(REBASE, newPath());
  const { folder, puzzle } = exercise;
  expect(await checked(exercise)).toContain('Commit 1 of 3');
  paste(folder, 'git rebase --skip; git checkout --ours limits.js');
  expect(await checked(exercise)).toMatch(
    /Commit 2 of 3.*Lost: the intent of feature\/nicknames, "Prefer the nickname.*start again: git rebase --abort && git rebase main/s,
  );
  paste(folder, 'git rebase --abort');
  expect(await checked(exercise)).toContain('Start it again: git rebase main');

  paste(folder, 'git rebase main; true');
  const own = treeAfter(puzzle, 0).get('greet.js').content.replace('const name', 'let name');
  commitTree(exercise, new Map(treeAfter(puzzle, 0)).set('greet.js', { content: own }));
  paste(folder, 'git rebase --skip; true');
  expect(await checked(exercise)).toMatch(/Commit 3 of 3.*greet.js: A conflict marker/s);
  finishRightly(exercise);
  expect(await checked(exercise)).toMatch(/ok {4}the greeting ends.*Done.*exit 0/s);
});

it('a terminal round takes a whole merge and a rebase, and judges them itself', async () => {
  const { host, code } = await hostClass(url, [{ puzzles: [MERGE, REBASE], terminal: true }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.state.phase === 'racing');
  const flags = { submit: learner.state.tasks.code, server: url };
  const send = (work) => post(url, 'submissions', { code: flags.submit, puzzle: MERGE, ...work });

  expect(await send({ changes: [] })).toMatchObject({ status: 200, passed: false });
  expect(await send({ changes: [{ path: '../x', text: '' }] })).toMatchObject({ status: 400 });
  expect((await send({ text: '' })).status).toBeGreaterThanOrEqual(400);
  for (const id of [MERGE, REBASE]) {
    const exercise = await exportPuzzle(id, newPath());
    expect(await checked(exercise, flags)).toContain('Nothing was submitted');
    finishRightly(exercise);
    expect(await checked(exercise, flags)).toMatch(/^Submitted.*Done.*exit 0/s);
  }
  await host.until(() => host.console.learners[0].cells.join() === 'fixed,right');
});

it('a fetched rebase holds no answer, stops as the puzzle does, and is graded by the server', async () => {
  const { host, code } = await hostClass(url, [{ puzzles: [REBASE], terminal: true }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.state.phase === 'racing');
  const flags = { submit: learner.state.tasks.code, server: url };
  const into = newPath();
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await fetchTasks(flags.submit, into, flags);
  log.mockRestore();

  const folder = join(into, readdirSync(into)[0], '1');
  const task = readFileSync(join(folder, '.git/mergerace-task.json'), 'utf8');
  expect(task).toContain('user.nickname ?? user.name;');
  expect(task).not.toContain('(user.nickname ?? user.name).trim()');
  expect(await checked({ folder })).toContain('Resolve the conflict in greet.js');
  finishRightly(openExercise(folder, () => findPuzzle(REBASE)));
  expect(await checked({ folder })).toContain('Only the server can grade');
  expect(await checked({ folder }, flags)).toMatch(/^Submitted.*Done.*exit 0/s);
});

it.each([
  ['../out.js', 'inside the repository'],
  ['/etc/out.js', 'inside the repository'],
  ['a\\..\\..\\out.js', 'inside the repository'],
  ['C:out.js', 'inside the repository'],
  ['a/.GIT/config', 'inside the repository'],
  ['.g\u200cit/config', 'inside the repository'],
  ['GIT~1/config', 'inside the repository'],
  ['src/aux.js', 'on Windows'],
  ['src./a.js', 'on Windows'],
  ['gitatt~1', 'on Windows'],
  ['__proto__', 'reserved'],
  ['src/.gitattributes', 'how git behaves'],
  ['.gitmodules', 'how git behaves'],
  ['bare/HEAD', 'how git behaves'],
  ['SRC/other.js', 'one file on Windows'],
  ['src', 'both a file and a folder'],
])('a whole merge with a file at %j is refused', async (path, reason) => {
  const side = (branch) => ({ branch, message: branch, files: { 'src/a.js': `${branch}\n` } });
  const [pack, folder] = [newPath(), newPath()];
  writeFiles(pack, {
    'pack.yaml': 'format: 2\nname: Own',
    'own.yaml': JSON.stringify({
      source: 'imported',
      title: 'Own',
      tier: 5,
      commit: 'a'.repeat(40),
      base: { 'src/a.js': 'base\n', [path]: 'text\n' },
      local: side('ours'),
      remote: side('theirs'),
      answers: [{ file: 'src/a.js', recorded: 'ours\n' }],
    }),
  });
  await expect(exportPuzzle('own', folder, pack)).rejects.toThrow(reason);
  expect(existsSync(folder)).toBe(false);
});
