import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT } from '../support/served.ts';
import { EASY, HARD, isRunning, mapVersions, quoted, Sandbox } from './sandbox.ts';

const stateOf = (box, ...names) => [
  ...names.map(box.read),
  box.git('ls-files', '--stage'),
  box.git('status', '--short'),
];

describe('--verify', () => {
  test('tries the next best until the command passes on all files at once', () => {
    const box = new Sandbox().merge({ a: HARD, b: HARD, easy: EASY });
    const command = 'grep -q blue a && ! grep -q green a && grep -q blue b && grep -q green b';
    const { status, files, verify } = box.resolve(['--verify', command]);
    expect([status, verify.passed, box.unmerged()]).toEqual([0, true, []]);
    expect(['a', 'b', 'easy'].map((name) => box.git('show', `:${name}`))).toEqual([
      HARD.remote,
      HARD.merged,
      EASY.merged,
    ]);
    expect(files.a.reasoning).toContain('The change of local is left out, since your command fails with it.');
  });

  test('drops no side on the word of a command that passes with either', () => {
    const box = new Sandbox().merge({ a: HARD, easy: EASY });
    const { status, files } = box.resolve(['--verify', 'true']);
    expect([status, box.unmerged()]).toEqual([1, ['a']]);
    expect(files.a.reasoning).toContain('cannot decide');
    expect(box.resolve(['--verify', '! grep -q red a']).files.a.reasoning).toContain('takes either');
    expect(box.unmerged()).toEqual([]);
  });

  test.each([
    [
      ['echo broken; false', '--verify-runs', '3'],
      { runs: 3, output: 'broken', cause: 'The limit of 3 runs is reached.' },
    ],
    [['sleep 60', '--verify-timeout', '300'], { cause: 'The limit of 300 ms is reached.' }],
  ])('changes nothing if %j never passes', (args, verify) => {
    const box = new Sandbox().merge({ a: HARD, easy: EASY });
    box.write({ a: `mine\n${box.read('a')}` });
    const before = stateOf(box, 'a', 'easy');
    expect(box.resolve(['--verify', ...args])).toMatchObject({
      status: 1,
      verify,
      files: { easy: { status: 'needs-choice' } },
    });
    expect(stateOf(box, 'a', 'easy')).toEqual(before);
  });

  test('a command that does not exist is bad usage, and one that a repository brought is not run', () => {
    const box = new Sandbox().merge({ a: EASY });
    const before = stateOf(box, 'a');
    expect(box.run(['resolve', '--verify', './no-such-command']).status).toBe(2);
    expect(stateOf(box, 'a')).toEqual(before);
    box.write({ 'mergerace.config.json': '{"conflictResolution": {"verify": "touch ran"}}' });
    expect(box.resolve().stderr).toContain('Ignored verify');
    expect(existsSync(box.path('ran'))).toBe(false);
  });

  test('an interrupt ends the command, and puts the files back', async () => {
    const box = new Sandbox().merge({ a: HARD });
    const before = stateOf(box, 'a');
    const run = box.start(['resolve', '--verify', 'sleep 60 & echo $! > ../new; mv ../new ../pid; wait']);
    await expect.poll(() => existsSync(box.path('../pid'))).toBe(true);
    run.child.kill('SIGINT');
    expect([await run.status, stateOf(box, 'a')]).toEqual([130, before]);
    await expect.poll(() => isRunning(Number(box.read('../pid')))).toBe(false);
  });

  test('after kill -9 the next run puts the files back, and overwrites no later edit', () => {
    const box = new Sandbox().merge({ a: HARD, b: HARD });
    const begun = `mine\n${box.read('a')}`;
    box.write({ a: begun, b: begun });
    expect(box.run(['resolve', '--verify', 'kill -9 $PPID']).signal).toBe('SIGKILL');
    box.write({ b: 'later\n' });
    const [, copy] = box.resolve().stderr.match(/b has changed.* is in (.*)\./);
    expect([box.read('a'), box.read('b'), readFileSync(copy, 'utf8')]).toEqual([begun, 'later\n', begun]);
  });

  test('the agent is shown the failure', () => {
    const box = new Sandbox().merge({ a: EASY });
    const command = 'echo want three; grep -q "a = 3" a';
    expect(box.resolve(['--verify', command, ...box.agent('--text', 'a = 3')]).status).toBe(0);
    expect(box.calls()[0].prompt).toMatch(/when the tests failed:\n```\na = 2\n.*printed:\n```\nwant three/s);
  });

  test('takes mergerace check, which then grades the file alone', () => {
    const box = new Sandbox();
    expect(box.run(['export', 'added-or-removed', '.']).status).toBe(0);
    const { status, verify } = box.resolve(['--verify', quoted([process.execPath, BUILT, 'check'])]);
    expect([status, verify.passed]).toEqual([0, true]);
  });
});

describe('a result that fails the check stays a conflict', () => {
  const tax = (rate) => `def sales_tax(amount):\n    rate = lookup_rate(${rate})\n    return amount * rate\n`;
  const moved = {
    'shop.py': { base: `import os\n${tax(20)}`, local: 'import os\n', remote: `import os\n${tax(21)}` },
    'tax.py': { local: `import re\n${tax(20)}` },
  };

  test('resolve says where moved code went, and lets no agent or threshold drop its fix', () => {
    const box = new Sandbox().merge(moved);
    const { status, files } = box.resolve(['--threshold', '0', ...box.agent('--do', 'remote')]);
    expect([status, box.unmerged(), box.calls()]).toEqual([1, ['shop.py'], []]);
    expect(files['shop.py'].faults.map(({ kind }) => kind)).toEqual(['lost', 'moved']);
    expect(files['shop.py'].reasoning).toContain('moved by local to tax.py, line 2');
  });

  test('the driver does not commit without that fix', () => {
    const box = new Sandbox().diverge(moved);
    box.run(['driver', 'install']);
    const { status, stderr } = box.runGit(['merge', 'topic']);
    expect([status, box.unmerged()]).toEqual([1, ['shop.py']]);
    expect(stderr).toContain('loses what remote wrote in `rate = lookup_rate(21)`');
    expect(stderr).toContain('moved by local to tax.py, line 2');
  });

  test("an agent's answer is checked too", () => {
    const box = new Sandbox().merge({
      'a.py': mapVersions(HARD, (text) => text.replace(/red|green|blue/, 'X = "$&"')),
    });
    const { status, files } = box.resolve(box.agent());
    expect([status, files['a.py'].agentFailure]).toEqual([1, expect.stringContaining('`X` twice')]);
  });
});
