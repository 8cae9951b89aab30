import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT } from '../support/served.ts';
import { EASY, HARD, MIXED, mapVersions, quoted, Sandbox } from './sandbox.ts';

const FILES = ['merge-file', 'local', 'base', 'remote'];
const LENIENT = '{"conflictResolution": {"confidenceThreshold": 0}}';

function withFiles(conflict) {
  const box = new Sandbox();
  box.write(conflict);
  return box;
}

describe('merge-file --json', () => {
  test('prints the best guess, says whether it reached the threshold, and changes no file', () => {
    const box = withFiles(HARD);
    const unsure = box.run([...FILES, '--json']);
    const { resolved, confidence, strategy, reasoning, content } = JSON.parse(unsure.stdout);
    expect([unsure.status, resolved, unsure.stderr]).toEqual([1, false, '']);
    expect([typeof strategy, typeof reasoning]).toEqual(['string', 'string']);
    expect([HARD.local, HARD.remote]).toContain(content);

    const sure = box.run([...FILES, '--json', '--threshold', String(confidence)]);
    expect([sure.status, JSON.parse(sure.stdout).resolved, box.read('local')]).toEqual([0, true, HARD.local]);
  });

  test.each([
    ['a missing file', { base: null }, 'Cannot read base: no such file.'],
    ['a binary file', { remote: '\0' }, 'The remote version of local is binary'],
    ['another encoding', { base: Buffer.from([0xe9, 10]) }, 'The base version of local is not UTF-8'],
  ])('names %s', (_, files, cause) => {
    const { status, stdout, stderr } = withFiles({ ...EASY, ...files }).run([...FILES, '--json']);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(cause);
  });
});

test.each([
  ['a variable', {}, { MERGERACE_CONFIDENCE_THRESHOLD: '0' }],
  ["the folder's file", { 'mergerace.config.json': LENIENT }, {}],
  ["the user's file", { '../home/.config/mergerace/mergerace.config.json': LENIENT }, {}],
])('merge-file obeys %s', (_, files, env) => {
  const box = withFiles({ ...HARD, ...files });
  expect(box.run(FILES, { env: { ...box.env, ...env } }).status).toBe(0);
});

describe('as the driver of git merge', () => {
  function diverged(conflicts, flags = [], attributes = '') {
    const driver = `${quoted([process.execPath, BUILT, 'merge-file', ...flags])} %A %O %B --path %P --marker-size %L`;
    const box = new Sandbox();
    box.diverge(conflicts, {
      config: {
        'merge.mergerace.driver': `env -i ${quoted([`PATH=${box.env.PATH}`, `HOME=${box.env.HOME}`])} ${driver}`,
      },
    });
    box.write({ '.git/info/attributes': `* merge=mergerace ${attributes}\n` });
    box.git('merge', 'topic');
    return box;
  }

  test('it lets the merge through if every chunk is sure', () => {
    const clean = { base: 'a\nb\nc\n', local: 'A\nb\nc\n', remote: 'a\nb\nC\n' };
    const box = diverged({ '-my file': EASY, clean });
    expect(box.git('log', '-1', '--format=%s')).toContain('Merge');
    expect([box.read('-my file'), box.read('clean')]).toEqual([EASY.merged, 'A\nb\nC\n']);
  });

  test('it leaves markers of the asked size on the unsure chunks alone, which resolve takes up', () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const box = diverged({ a: mapVersions(MIXED, crlf) }, [], 'conflict-marker-size=9');
    const chunk = '<<<<<<<<< local\nGREEN\n||||||||| base\nRED\n=========\nBLUE\n>>>>>>>>> remote';
    expect(box.read('a')).toBe(crlf(MIXED.merged.replace('GREEN\nBLUE', chunk)));
    expect(box.unmerged()).toEqual(['a']);
    expect([box.resolve(box.agent()).status, box.read('a')]).toEqual([0, crlf(MIXED.merged)]);
  });

  test('it takes the merge of git where a side has changed thousands of lines', () => {
    const file = (entry, middle) =>
      Array.from({ length: 1500 }, (_, at) =>
        at === 750 ? `a\nb\n${middle}\nc\nd\n` : `key ${at}\n${entry}`,
      ).join('');
    const [short, long] = ['x\n', 'x\nx\nx\n'];
    const box = diverged(
      { lock: { base: file(short, 'old'), local: file(long, 'old'), remote: file(short, 'new') } },
      ['--threshold', '1'],
    );
    expect([box.unmerged(), box.read('lock')]).toEqual([[], file(long, 'new')]);
  });

  test('it asks the agent, and tells it the real path', () => {
    const log = new Sandbox();
    const box = diverged({ 'src/a.txt': HARD }, log.agent());
    expect(box.git('show', 'HEAD:src/a.txt')).toBe(HARD.merged);
    expect(log.calls()[0].prompt).toContain('src/a.txt');
  });

  test('it does no worse than git with other encodings and binary files', () => {
    const latin = (conflict) => mapVersions(conflict, (text) => Buffer.from(`${text}\u00e9\n`, 'latin1'));
    const box = diverged({
      clean: latin({ base: 'a\nb\nc\n', local: 'A\nb\nc\n', remote: 'a\nb\nC\n' }),
      clash: latin(HARD),
      binary: mapVersions(EASY, (text) => `\0${text}`),
    });
    expect(box.unmerged()).toEqual(['binary', 'clash']);
    expect(readFileSync(box.path('clean'), 'latin1')).toBe('A\nb\nC\n\u00e9\n');
    expect(box.read('clash')).toMatch(/<{7} local\ngreen\n.*blue\n>{7} remote/s);
    expect(box.read('binary')).toBe(`\0${EASY.local}`);
  });
});

test('a driver with bad settings warns that LOCAL was not merged', () => {
  const box = withFiles(EASY);
  const { status, stderr } = box.run([...FILES, '--threshold', '70']);
  expect(stderr).toMatch(/must be a number from 0 to 1\n.*holds the local side alone/);
  expect([status, box.read('local')]).toEqual([2, EASY.local]);
});
