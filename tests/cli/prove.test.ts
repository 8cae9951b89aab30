import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '@mergerace/git/exercise/run-command';
import { readPack } from '@mergerace/server/packs/pack';
import { readProof, writeProof } from '@mergerace/server/packs/proof-file';
import { proveByCommand } from '@mergerace/server/packs/prove';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { describe, expect, it } from 'vitest';
import { git } from '../support/git.ts';
import { mergerace } from '../support/served.ts';
import { folderWithPack } from './starter-pack.ts';

// The shell stands in for a toolchain. Each run leaves a mark in the file that $MARK names.
const PUZZLE = `title: Two lines
tier: 2
concepts: [order-matters]
path: steps.sh
base: |
  echo end
local:
  branch: main
  message: Wash
  text: |
    echo wash
    echo end
remote:
  branch: dry
  message: Dry, last of all
  text: |
    echo dry
    echo end
command:
  run: sh checks.sh
  files:
    checks.sh: |
      test -z "$MARK" || echo >> "$MARK"
      echo "check {{number}}: $({{run}})"
checks:
  - { name: it washes, for: local, run: sh steps.sh | head -1, expect: wash }
  - { name: it dries once, for: remote, run: sh steps.sh | grep -c dry, expect: 1 }
answers:
  - accepted: [both-local-first]
    why: Washing is first.
`;
const PROOF = 'mine/proofs/first-puzzle.json';

const holding = (puzzle = PUZZLE) =>
  folderWithPack({ 'pack.yaml': 'format: 2\nname: Mine\n', 'first-puzzle.yaml': puzzle });
const edit = (cwd, text) => writeFileSync(join(cwd, 'mine/first-puzzle.yaml'), text);
const entryIn = (cwd) => readPack(join(cwd, 'mine')).entries[0];
const run = (cwd, ...args) => mergerace(args, { cwd, env: { ...process.env, MARK: join(cwd, 'mark') } });
const hasRun = (cwd) => existsSync(join(cwd, 'mark'));

async function proved() {
  const cwd = holding();
  const { puzzle } = entryIn(cwd);
  writeProof(join(cwd, 'mine'), puzzle, (await proveByCommand(puzzle, runCommand)).runs);
  return cwd;
}

describe('pack prove', () => {
  it('shows the command, runs it only on --yes, and stores its failures', () => {
    const cwd = holding();
    expect(run(cwd, 'pack', 'prove', 'mine')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('first-puzzle, 7 times: sh checks.sh'),
      stderr: expect.stringContaining('--yes'),
    });
    expect(hasRun(cwd)).toBe(false);

    expect(run(cwd, 'pack', 'prove', 'mine', '--yes')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/7 outcomes stored\n1 of 1 puzzles proven\n$/),
    });
    expect(readFileSync(join(cwd, 'mark'), 'utf8')).toHaveLength(7);
    expect(readFileSync(join(cwd, PROOF), 'utf8')).toContain('{"expected":"wash","actual":"dry"}');
  });

  it.each([
    [1, '[both-local-first]', '[local]', 'chunk 1 = local is declared right, but "it dries once" fails'],
    [2, 'sh checks.sh', 'no-such-compiler', 'not installed'],
  ])(
    'exits with %i, and keeps the proof that there was, if %j becomes %j',
    async (status, from, to, cause) => {
      const cwd = await proved();
      const before = readFileSync(join(cwd, PROOF), 'utf8');
      edit(cwd, PUZZLE.replace(from, to));
      const ran = run(cwd, 'pack', 'prove', 'mine', '--yes');
      expect([ran.status, ran.stdout + ran.stderr]).toEqual([status, expect.stringContaining(cause)]);
      expect(readFileSync(join(cwd, PROOF), 'utf8')).toBe(before);
    },
  );
});

describe('a proof', () => {
  it('is asked for by pack check and serve, which run nothing', () => {
    const cwd = holding();
    const cure = expect.stringMatching(
      /yaml:\d+: command: .*no proof yet. Run: mergerace pack prove .*mine\n/,
    );
    expect(run(cwd, 'pack', 'check', 'mine')).toMatchObject({ status: 1, stdout: cure });
    expect(run(cwd, 'serve', '--port', '0', '--pack', 'mine')).toMatchObject({ status: 2, stderr: cure });
    expect(hasRun(cwd)).toBe(false);
  });

  it('goes stale with any change to what was run', async () => {
    const cwd = await proved();
    for (const [from, to] of [
      ['echo dry', 'echo  dry'],
      ['expect: 1', 'expect: 2'],
      ['head -1', 'head -2'],
      ['sh checks.sh', 'bash checks.sh'],
      ['test -z', 'test  -z'],
      ['    why:', '    solutions: [echo wash; echo dry]\n    why:'],
    ]) {
      edit(cwd, PUZZLE.replace(from, to));
      expect(entryIn(cwd).unproved, to).toMatch(/stale.*pack prove/);
      expect(entryIn(cwd).puzzle.key.proof).toBeUndefined();
    }
  });

  it('outlives CRLF, new prose and swapped sides, but not damage', async () => {
    const cwd = await proved();
    edit(cwd, PUZZLE.replace('Washing is first', 'Wash first').replaceAll('\n', '\r\n'));
    writeFileSync(join(cwd, PROOF), readFileSync(join(cwd, PROOF), 'utf8').replaceAll('\n', '\r\n'));
    expect(readProof(join(cwd, 'mine'), swapSides(entryIn(cwd).puzzle))).toHaveLength(7);
    writeFileSync(join(cwd, PROOF), '{"format":2,"runs":[]}');
    expect(entryIn(cwd).unproved).toContain('from a newer Mergerace');
  });
});

it.each([
  ['$({{run}})', 'x', 'needs a line with {{run}}'],
  ['expect: wash', 'expect: [wash]', 'write it in quotes'],
  ['    checks.sh:', '    steps.sh:', "is the puzzle's own file"],
])('a command is refused if %j becomes %j', (from, to, cause) => {
  expect(() => entryIn(holding(PUZZLE.replace(from, to)))).toThrow(cause);
});

describe('one run', () => {
  const verdictOf = (run, more) =>
    runCommand({ run, seconds: 60, files: {}, checks: [{ name: 'c', expect: 5 }], ...more });

  it('compares a number by value, and an error by a part of it', async () => {
    expect((await verdictOf('echo check 1: 5.0')).passed).toBe(true);
    expect((await verdictOf('echo check 1 threw: 5')).passed).toBe(false);
    const checks = [{ name: 'c', throws: 'Sold' }];
    expect((await verdictOf('echo check 1 threw: SoldOut', { checks })).passed).toBe(true);
    expect((await verdictOf('echo check 1: SoldOut', { checks })).passed).toBe(false);
  });

  it('fails if the command does, leaves a check out, or outlasts its time', async () => {
    expect((await verdictOf('echo check 1: 5; exit 1')).passed).toBe(false);
    expect((await verdictOf('true')).fault.message).toContain('no line "check 1');
    expect((await verdictOf('sleep 60; true', { seconds: 1 })).fault.kind).toBe('time');
  });

  it('keeps neither quoted source nor a folder of this machine', async () => {
    const command = `echo $PWD/A.java:1: error: in ${homedir()}/lib/b.jar ${tmpdir()}/x/c.jar; cat A.java; exit 1`;
    const { fault } = await verdictOf(command, { files: { 'A.java': 'the answer\n' } });
    expect(fault.message).toBe('A.java:1: error: in b.jar c.jar');
  });

  it('writes no file outside its folder', async () => {
    await expect(verdictOf('true', { files: { '../mergerace-stray': '' } })).rejects.toThrow(
      'must lie inside',
    );
  });
});

it('check runs the command of an exported puzzle only on --yes', async () => {
  const cwd = await proved();
  run(cwd, 'export', 'first-puzzle', 'out', '--pack', 'mine');
  writeFileSync(join(cwd, 'out/steps.sh'), 'echo wash; echo dry\necho end\n');
  git(join(cwd, 'out'), 'commit', '--all', '--no-edit');
  expect(run(cwd, 'check', 'out')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/sh checks.sh.*Not recognised.*mergerace check --yes\n/s),
  });
  expect(hasRun(cwd)).toBe(false);
  expect(run(cwd, 'check', 'out', '--yes')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('ok    it dries once'),
  });
});
