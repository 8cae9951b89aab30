import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT } from '../support/served.ts';
import { EASY, HARD, mapVersions, Sandbox } from './sandbox.ts';

const CLEAN = { base: 'a\nb\nc\n', local: 'A\nb\nc\n', remote: 'a\nb\nC\n', merged: 'A\nb\nC\n' };

function installed(conflicts) {
  const box = new Sandbox().diverge(conflicts);
  expect(box.run(['driver', 'install']).status).toBe(0);
  return box;
}

test("the repository's own attributes still decide, also where install replaces a driver set up by hand", () => {
  const attributes = mapVersions(EASY, () => 'lock -merge\nimage binary\nlog merge=union\n');
  const box = new Sandbox().diverge({
    '.gitattributes': attributes,
    lock: CLEAN,
    image: CLEAN,
    log: HARD,
    "it's $x": EASY,
  });
  box.setUpDriverByHand();
  expect(box.run(['driver', 'install']).stdout).toMatch(/set up by hand: .*merge-file %A/);
  box.git('merge', 'topic');
  expect(box.unmerged()).toEqual(['image', 'lock']);
  expect(['lock', 'log', "it's $x"].map(box.read)).toEqual([CLEAN.local, HARD.merged, EASY.merged]);
});

test('it installs from a subfolder of a linked worktree, and uninstall leaves the settings as they were', () => {
  const box = new Sandbox().diverge({ 'src/a': EASY });
  box.git('worktree', 'add', '-b', 'linked', '../linked');
  box.folder = join(box.top, 'linked');
  const run = (action) => box.run(['driver', action], { cwd: box.path('src') });
  const before = box.git('config', '--list');
  expect([run('install').status, run('install').status]).toEqual([0, 0]);
  expect([box.runGit(['merge', 'topic']).status, box.read('src/a')]).toEqual([0, EASY.merged]);
  expect([run('uninstall').stdout, box.git('config', '--list')]).toEqual([
    'The driver is removed.\n',
    before,
  ]);
  expect(run('uninstall')).toMatchObject({ status: 0, stdout: expect.stringContaining('has no') });
});

test('uninstall removes a driver set up by hand, and no other line', () => {
  const box = new Sandbox().diverge({});
  box.setUpDriverByHand();
  box.write({ '.git/info/attributes': 'a text\n* merge=mergerace\nb -diff\n' });
  box.run(['driver', 'uninstall']);
  expect(box.read('.git/info/attributes')).toBe('a text\nb -diff\n');
  expect(box.git('config', '--list')).not.toContain('merge.');
});

test('install refuses outside a repository, and to replace another default driver', () => {
  const box = new Sandbox();
  expect(box.run(['driver', 'install'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git repository'),
  });
  box.diverge({}, { config: { 'merge.default': 'other' } });
  expect(box.run(['driver', 'install'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"other"'),
  });
  expect(box.git('config', '--list')).not.toContain('mergerace');
});

test('markers name the branches, in a merge and in a rebase', () => {
  const box = installed({ a: HARD });
  box.git('merge', 'topic');
  expect(box.read('a')).toMatch(/<{7} main\ngreen\n.*blue\n>{7} topic\n/s);
  box.git('merge', '--abort');
  box.git('rebase', 'main', 'topic');
  // Git labels the commit itself from 2.44 on.
  expect(box.read('a')).toMatch(/<{7} HEAD\n.*>{7} (topic|\w+ \(The remote commit\))\n/s);
  expect([box.resolve(box.agent()).status, box.read('a')]).toEqual([0, HARD.merged]);
});

test('it says that -X theirs has no effect, and the way round that install gives works', () => {
  const box = new Sandbox().diverge({ a: HARD });
  const [, args] = box.run(['driver', 'install']).stdout.match(/To use one: git (.*)/);
  expect(box.runGit(['merge', '-X', 'theirs', 'topic']).stderr).toContain('-X ours or theirs has no effect');
  box.git('merge', '--abort');
  expect([box.runGit([...args.split(' '), 'topic']).status, box.read('a')]).toEqual([0, HARD.remote]);
});

test('it needs no PATH to be found, and git merges by itself once the command is gone', async () => {
  const box = new Sandbox().diverge({ easy: EASY, clean: CLEAN });
  const command = join(box.top, "it's 100%A here");
  symlinkSync(BUILT, command);
  await box.start(['driver', 'install'], [process.execPath, command]).status;
  box.git('merge', '--no-commit', 'topic');
  expect([box.unmerged(), box.read('easy')]).toEqual([[], EASY.merged]);
  box.git('merge', '--abort');

  rmSync(command);
  expect(box.runGit(['merge', 'topic']).stderr).toContain('mergerace driver install');
  expect([box.unmerged(), box.read('clean')]).toEqual([['easy'], CLEAN.merged]);
  expect(box.read('easy')).toMatch(/<{7} .*a {2}= {2}1\n={7}\na = 2\n>{7} /s);
});

test('with a bad setting git merges by itself, and a binary file stays in conflict', () => {
  const binary = mapVersions(HARD, (text) => `\0${text}`);
  const box = installed({ binary, clean: CLEAN });
  const { stderr } = box.runGit(['merge', 'topic'], { MERGERACE_CONFIDENCE_THRESHOLD: '70' });
  expect(stderr).toContain('must be a number from 0 to 1');
  expect([box.unmerged(), box.read('binary'), box.read('clean')]).toEqual([
    ['binary'],
    binary.local,
    CLEAN.merged,
  ]);
});
