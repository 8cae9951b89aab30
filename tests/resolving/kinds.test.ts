import {
  chmodSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { expect, test } from 'vitest';
import { EASY, HARD, mapVersions, Sandbox } from './sandbox.ts';

const long = (word) => Array.from({ length: 12 }, (_, line) => `${word} ${line}\n`).join('');
const same = (text) => ({ base: text, local: text, remote: text });

/** Expects these kinds, and that the index and the files are as before, though any guess would do. */
function expectLeft(box, kinds) {
  const look = (path) => {
    const stats = lstatSync(box.path(path), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return readlinkSync(box.path(path));
    return stats?.isFile() && readFileSync(box.path(path), 'latin1');
  };
  const state = () => [box.git('ls-files', '--stage'), ...Object.keys(kinds).map(look)];
  const before = state();
  const { status, files } = box.resolve(['--threshold', '0']);
  expect(mapVersions(files, ({ kind }) => kind)).toEqual(kinds);
  expect(status).toBe(1);
  expect(state()).toEqual(before);
}

test('files that are not UTF-8 text of a usual size are reported and left', () => {
  const box = new Sandbox().merge({
    binary: mapVersions(EASY, (text) => `\0${text}`),
    latin: mapVersions(EASY, (text) => Buffer.from(`caf\u00e9\n${text}`, 'latin1')),
    utf16: mapVersions(EASY, (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')),
    huge: mapVersions(EASY, (text) => `${text}${'x'.repeat(10e6)}\n`),
  });
  expectLeft(box, { binary: 'binary', latin: 'not-utf8', utf16: 'binary', huge: 'oversized' });
});

test('files that git attributes take out of plain merging are left', () => {
  const box = new Sandbox().merge(
    {
      '.gitattributes': same('lock -merge\nsecret filter=crypt\nown merge=own\n'),
      lock: EASY,
      secret: EASY,
      own: EASY,
    },
    { config: { 'merge.own.driver': 'false' } },
  );
  expectLeft(box, { lock: 'binary', secret: 'filter', own: 'other' });
});

// Other systems refuse such a name.
test.runIf(process.platform === 'linux')('a file whose name is not UTF-8 is left', () => {
  const box = new Sandbox();
  const touch = (version) =>
    writeFileSync(Buffer.from([...Buffer.from(box.path('caf')), 0xe9]), EASY[version]);
  expectLeft(box.merge({}, { touch }), { 'caf\uFFFD': 'not-utf8' });
});

test('a deletion against a change is left, whichever side deleted', () => {
  const box = new Sandbox().merge({ a: { ...HARD, local: null }, b: { ...EASY, remote: null } });
  expectLeft(box, { a: 'delete-modify', b: 'delete-modify' });
});

test('symbolic links and submodules are left', () => {
  const box = new Sandbox();
  const touch = (version) => {
    rmSync(box.path('link'), { force: true });
    symlinkSync(version, box.path('link'));
    box.write({ 'module/absent': null });
    box.git('update-index', '--add', '--cacheinfo', `160000,${String(version.length).repeat(40)},module`);
  };
  expectLeft(box.merge({}, { touch }), { link: 'symlink', module: 'submodule' });
});

test('clashing renames are left', () => {
  const box = new Sandbox().merge({
    old: { base: long('one') },
    ours: { local: long('one') },
    theirs: { remote: long('one') },
    dropped: { base: long('two') },
    moved: { local: long('two') },
    left: { base: long('three'), remote: long('three') },
    right: { base: long('four'), local: long('four') },
    shared: { local: long('three'), remote: long('four') },
  });
  expectLeft(box, { old: 'rename', ours: 'rename', theirs: 'rename', moved: 'rename', shared: 'rename' });
});

test('a file that was moved on one side and changed on both is resolved at its new place', () => {
  const [base, local, remote, merged] = Object.values(EASY).map((text) => long('kept') + text);
  const box = new Sandbox().merge({ old: { base, remote }, new: { local } });
  expect([box.resolve().status, box.read('new')]).toEqual([0, merged]);
});

test('a file that both sides added is resolved, unless they disagree on its mode', () => {
  const box = new Sandbox();
  const added = { local: 'green\n', remote: 'blue\n' };
  const touch = (version) => version === 'local' && chmodSync(box.path('script'), 0o755);
  box.merge({ added, script: added }, { touch });
  expect(box.resolve(['--threshold', '1', ...box.agent('--confidence', '1')]).files).toMatchObject({
    added: { status: 'resolved' },
    script: { status: 'left', kind: 'mode' },
  });
  expect(box.git('show', ':added')).toBe('green\nblue\n');
});

test("a fast path's answer is not applied if the file then no longer parses", () => {
  const file = (local, remote) => ({
    base: '[a]\nx = 1\n\n\n\n[b]\ny = 1\n',
    local: `[a]\nx  =  1\n\n\n\n[b]\ny = 1\n${local}`,
    remote: `${remote}[a]\nx = 2\n\n\n\n[b]\ny = 1\n`,
  });
  const box = new Sandbox().merge({
    'good.toml': file('[c]\n', '[d]\n'),
    'twice.toml': file('[c]\n', '[c]\n'),
  });
  expect(box.resolve().files).toMatchObject({
    'good.toml': { status: 'resolved' },
    'twice.toml': { status: 'needs-choice', reasoning: expect.stringMatching(/has `.*` twice/) },
  });
});
