import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EASY, HARD, MIXED, mapVersions, quoted, Sandbox } from './sandbox.ts';

const stash = (box) => {
  box.git('switch', '--detach', 'main^');
  box.git('restore', '--source=topic', '.');
  box.git('stash', 'push', '-m', 'The remote commit');
  box.write({ 'easy.txt': 'a newer stash\n' });
  box.git('stash');
  box.git('switch', 'main');
  box.git('stash', 'pop', 'stash@{1}');
};
const rebase = (backend) => (box) => box.git('rebase', backend, 'main', 'topic');

describe('resolve', () => {
  test.each([
    ['a merge', 'merge', (box) => box.git('merge', 'topic')],
    ['a merge by the recursive strategy', 'merge', (box) => box.git('merge', '-s', 'recursive', 'topic')],
    ['a rebase', 'rebase', rebase('--merge')],
    ['a rebase by patches', 'rebase', rebase('--apply')],
    ['a cherry-pick', 'cherry-pick', (box) => box.git('cherry-pick', 'topic')],
    ['a stash pop', 'stash', stash],
  ])('writes and stages in %s, and never commits', (_, operation, stop) => {
    const box = new Sandbox().diverge({ 'easy.txt': EASY, 'hard.txt': HARD });
    stop(box);
    const head = box.git('rev-parse', 'HEAD');

    expect(box.resolve(box.agent())).toMatchObject({
      status: 0,
      operation,
      resolved: true,
      files: { 'easy.txt': { status: 'resolved' }, 'hard.txt': { strategy: 'agent', confidence: 0.9 } },
    });
    expect([box.read('easy.txt'), box.read('hard.txt')]).toEqual([EASY.merged, HARD.merged]);
    expect(box.git('status', '--short')).toBe('M  easy.txt\nM  hard.txt\n');
    expect(box.git('rev-parse', 'HEAD')).toBe(head);

    const [call, ...others] = box.calls();
    expect(others).toEqual([]);
    expect(call.prompt).toMatch(/local set out to do:\n```\nThe local commit\n```/);
    expect(call.prompt).toMatch(/remote set out to do:\n```\n.*The remote commit\n```/);
  });

  test('works in a revert, and in a squash, of which git keeps no record', () => {
    const box = new Sandbox().diverge({ 'hard.txt': HARD });
    box.git('merge', '--squash', 'topic');
    expect(box.resolve(box.agent())).toMatchObject({ status: 0, operation: 'unknown' });
    box.commit('Squash');
    box.git('revert', 'HEAD^');
    const answer = { resolutions: ['red'], confidence: 0.9, reasoning: 'Both green and blue are undone.' };
    expect(box.resolve(box.agent('--say', JSON.stringify(answer)))).toMatchObject({
      status: 0,
      operation: 'revert',
    });
    expect(box.read('hard.txt')).toBe(HARD.base);
    expect(box.calls()[1].prompt).toContain('Undo this commit: The local commit');
  });

  test('works from a subfolder of a linked worktree, with the settings at its top', () => {
    const box = new Sandbox().diverge({ 'a/hard.txt': HARD, 'b/c/easy.txt': EASY });
    box.git('worktree', 'add', '-b', 'linked', '../linked');
    box.folder = join(box.top, 'linked');
    box.git('merge', 'topic');
    box.write({ 'mergerace.config.json': '{"conflictResolution": {"confidenceThreshold": 0}}' });
    expect(box.resolve([], { cwd: box.path('b/c') })).toMatchObject({ status: 0, operation: 'merge' });
    expect(box.unmerged()).toEqual([]);
  });

  test.each(['--no-sparse-index', '--sparse-index'])('works outside a sparse checkout with %s', (index) => {
    const box = new Sandbox().diverge({
      'in/a': EASY,
      'out/a': EASY,
      'far/b': mapVersions(EASY, () => 'same\n'),
    });
    box.git('sparse-checkout', 'set', '--cone', index, 'in');
    box.git('merge', 'topic');
    expect([box.resolve().status, box.git('show', ':out/a')]).toEqual([0, EASY.merged]);
    expect([box.git('status', '--short'), existsSync(box.path('far'))]).toEqual([
      'M  in/a\nM  out/a\n',
      false,
    ]);
  });

  test('takes paths as git does, and leaves the other files alone', () => {
    const box = new Sandbox().merge({ a: EASY, 'src/b': EASY, 'src/c': EASY, 'docs/d.md': EASY });
    const inSrc = (...paths) => box.run(['resolve', ...paths], { cwd: box.path('src') });
    expect(inSrc('b', 'typo')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("'typo' did not match"),
    });
    expect(box.unmerged()).toHaveLength(4);

    const { status, stdout } = inSrc('b', '../docs');
    expect([status, box.unmerged()]).toEqual([0, ['a', 'src/c']]);
    expect(stdout).toMatch(/staged 2 of 2 files.*\nThe other conflicted files are as they were/);
    expect(inSrc('b')).toMatchObject({ status: 0, stdout: 'There are no conflicts in those paths.\n' });
  });

  test("settles the sure chunks of a file, leaves markers on the rest, and goes on from the user's edit", () => {
    const box = new Sandbox().merge({ 'easy.txt': EASY, 'mixed.txt': MIXED });
    const { status, stdout } = box.run(['resolve']);
    expect(stdout).toMatch(/^resolved +easy.txt.*\nunsure +mixed.txt.*\n\nResolved and staged 1 of 2/);
    const marked = MIXED.merged.replace(
      'GREEN\nBLUE',
      '<<<<<<< HEAD\nGREEN\n||||||| base\nRED\n=======\nBLUE\n>>>>>>> topic',
    );
    expect([status, box.read('mixed.txt'), box.unmerged()]).toEqual([1, marked, ['mixed.txt']]);

    box.write({ 'mixed.txt': marked.replace('a = 2', 'a = 3') });
    expect(box.resolve(box.agent()).status).toBe(0);
    expect(box.git('show', ':mixed.txt')).toBe(MIXED.merged.replace('a = 2', 'a = 3'));
  });

  test('changes nothing in a dry run', () => {
    const box = new Sandbox().merge({ 'easy.txt': EASY });
    const state = () => [box.read('easy.txt'), box.git('ls-files', '--stage'), box.git('count-objects')];
    const before = state();
    expect(box.resolve(['--dry-run']).files['easy.txt']).toMatchObject({
      status: 'resolved',
      content: EASY.merged,
    });
    expect(box.run(['resolve', '--dry-run']).stdout).toContain('Would resolve 1 of 1 file.');
    expect(state()).toEqual(before);
  });

  test('says so when there is no conflict, or no repository', () => {
    const box = new Sandbox();
    expect(box.run(['resolve'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a git repository'),
    });
    box.git('init');
    expect(box.run(['resolve'])).toMatchObject({ status: 0, stdout: 'There are no conflicts.\n' });
  });

  test('takes any file name, and shows none raw', () => {
    const names = [
      '-n',
      '--force x.txt',
      'caf\u00e9 men\u00fc/\u65e5.txt',
      ':(top)a',
      '*',
      'a\nb\x1b[2J\x9b',
      '"q"',
    ];
    const box = new Sandbox().merge({ ...Object.fromEntries(names.map((name) => [name, HARD])), mine: HARD });
    box.write({ mine: 'edited\n' });
    for (const flags of [['--dry-run', '--json'], []]) {
      const { stdout, stderr } = box.run(['resolve', ...flags, ...box.agent()]);
      expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
    }
    expect(names.map(box.read)).toEqual(names.map(() => HARD.merged));
    expect(box.unmerged()).toEqual(['mine']);
  });
});

describe('nothing is lost', () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const attributes = (text) => ({ base: text, local: text, remote: text });

  test('line ends, a byte-order mark, a missing last newline and the mode stay', () => {
    const conflicts = {
      crlf: mapVersions(HARD, crlf),
      mixed: mapVersions(HARD, (text) => text.replace('first\n', 'first\r\n')),
      marked: mapVersions(HARD, (text) => `\uFEFF${text.replace('first\nsecond\n', '')}\u00e9\n`),
      open: mapVersions(HARD, (text) => text.replace('\nlast\n', '')),
      script: HARD,
    };
    for (const flags of [[], ['-s', 'recursive']]) {
      const box = new Sandbox();
      box.merge(conflicts, { flags, touch: () => chmodSync(box.path('script'), 0o755) });
      chmodSync(box.path('script'), 0o750);
      expect(box.resolve(box.agent()).files).toMatchObject(
        mapVersions(conflicts, () => ({ status: 'resolved' })),
      );
      for (const [name, { merged }] of Object.entries(conflicts)) expect(box.read(name)).toBe(merged);
      expect(statSync(box.path('script')).mode & 0o777).toBe(0o750);
      expect(box.git('ls-files', '--stage', 'script')).toMatch(/^100755/);
      expect(readdirSync(box.folder).sort()).toEqual(['.git', ...Object.keys(conflicts).sort()]);
    }
  });

  test.each([
    ['core.autocrlf', {}, { 'core.autocrlf': 'true' }],
    ['the eol attribute', { '.gitattributes': attributes('*.txt text eol=crlf\n') }, {}],
  ])('under %s the working file has CRLF and the index has not', (_, files, config) => {
    for (const flags of [[], ['-s', 'recursive']]) {
      const box = new Sandbox().merge({ 'a.txt': HARD, ...files }, { config, flags });
      expect(box.resolve(box.agent()).status).toBe(0);
      expect([box.read('a.txt'), box.git('show', ':a.txt')]).toEqual([crlf(HARD.merged), HARD.merged]);
    }
  });

  describe.each(['merge', 'diff3', 'zdiff3'])('in the %s style', (style) => {
    test.each(['ort', 'recursive'])(
      "after the %s strategy, the user's own work is kept, and the other chunks are resolved",
      (strategy) => {
        const conflict = mapVersions(MIXED, (text, name) =>
          name === 'base' ? text : text.replace(/GREEN|BLUE/, 'SAME\n$&'),
        );
        const edits = {
          context: (text) => text.replace('first', 'mine'),
          side: (text) => text.replace('BLUE', 'MINE'),
          half: (text) => text.replace(/<{7}[^>]*>{7}.*\n/, 'a = 2\n'),
          done: () => 'mine\n',
          ends: crlf,
          torn: (text) => text.replace(/={7}\n/, ''),
          ...(style === 'merge' ? {} : { ancestor: (text) => text.replace('RED', 'MINE') }),
        };
        const names = [...Object.keys(edits), 'removed', 'untouched', 'wide', 'again'];
        const box = new Sandbox().merge(
          {
            ...Object.fromEntries(names.map((name) => [name, conflict])),
            '.gitattributes': attributes('wide conflict-marker-size=12\n'),
          },
          { config: { 'merge.conflictStyle': style }, flags: ['-s', strategy] },
        );
        expect(box.read('wide')).toContain('<'.repeat(12));
        const edited = mapVersions(edits, (edit, name) => edit(box.read(name)));
        box.write({ ...edited, removed: null });
        box.git('checkout', '--conflict=diff3', 'again');

        expect(box.resolve(['--threshold', '0']).files).toMatchObject({
          ...mapVersions({ done: 0, torn: 0, removed: 0 }, () => ({ status: 'left', kind: 'edited' })),
          side: { status: 'needs-choice', chunks: 2, settled: 1 },
          untouched: { status: 'resolved' },
          wide: { status: 'resolved' },
          again: { status: 'resolved' },
        });
        const merged = box.read('untouched');
        const settled = (text) => text.replace(/<{7}[^>]*>{7}.*\n/, 'a = 2\n');
        expect(mapVersions(edits, (_, name) => box.read(name))).toEqual({
          ...edited,
          context: merged.replace('first', 'mine'),
          side: settled(edited.side),
          half: merged,
          ends: crlf(merged),
          ...(edited.ancestor && { ancestor: settled(edited.ancestor) }),
        });
      },
    );
  });

  test('an edit that is made while the agent thinks is kept', async () => {
    const box = new Sandbox().merge({ 'a.txt': HARD });
    const run = box.start(['resolve', ...box.agent('--wait-for', box.path('go'))]);
    await expect.poll(box.calls).toHaveLength(1);
    box.write({ 'a.txt': 'mine\n', go: '' });
    expect([await run.status, box.read('a.txt'), box.unmerged()]).toEqual([1, 'mine\n', ['a.txt']]);
    expect(run.output()).toContain('edited while');
  });

  test('a run that is killed between writing and staging is finished by the next, unless the user has edited since', () => {
    const box = new Sandbox().merge({ a: HARD, b: HARD });
    box.write({
      '../bin/git': `#!/bin/sh\ncase "$*" in *' add '*) kill -9 $PPID;; *) PATH=${quoted([box.env.PATH])} exec git "$@";; esac\n`,
    });
    chmodSync(box.path('../bin/git'), 0o755);
    const env = { ...box.env, PATH: box.path('../bin') };
    for (const path of ['a', 'b'])
      expect(box.run(['resolve', path, ...box.agent()], { env }).signal).toBe('SIGKILL');
    expect([box.read('a'), box.unmerged()]).toEqual([HARD.merged, ['a', 'b']]);

    box.write({ b: `${HARD.merged}mine\n` });
    expect(box.resolve().files).toMatchObject({
      a: { status: 'resolved', strategy: 'earlier-run' },
      b: { kind: 'edited' },
    });
    expect([box.git('show', ':a'), box.unmerged()]).toEqual([HARD.merged, ['b']]);
  });

  test('a file that cannot be staged is put back, so that the next run takes it', () => {
    const box = new Sandbox().merge({ 'a.txt': EASY });
    box.write({ '.git/index.lock': '' });
    expect(box.resolve().files['a.txt']).toMatchObject({
      status: 'failed',
      cause: expect.stringMatching(/index.lock.*Another git process.*\w\.?$/),
    });
    box.write({ '.git/index.lock': null, '.gitignore': '*.txt' });
    expect(box.resolve().status).toBe(0);
  });
});
