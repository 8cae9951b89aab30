import { execSync } from 'node:child_process';
import { chmodSync, existsSync, renameSync, symlinkSync } from 'node:fs';
import { requireInside } from '@mergerace/git/resolve/inside';
import { fromCellLines, toCellLines } from '@mergerace/shared/merge/notebook';
import { describe, expect, test } from 'vitest';
import { EASY, HARD, mapVersions, Sandbox } from './sandbox.ts';

const long = (word) => Array.from({ length: 12 }, (_, line) => `${word} has line number ${line}\n`).join('');
const cellsIn = (...cells) =>
  fromCellLines(
    cells.flatMap((cell) => ['# %%', ...cell.split('\n')]),
    [],
  );
/** Each version was run at another time, so that its JSON conflicts. */
const notebook = (count, ...cells) =>
  cellsIn(...cells).replace('"execution_count": null', `"execution_count": ${count}`);
const TAX = 'def tax_of(price):\n    rate = lookup_rate()\n    return price * rate\n';
const indented = (text) => text.replace(/^(?=.)/gm, '    ');
const ROUNDED = TAX.replace('price * rate', 'round(price * rate)');

const CONFLICTS = {
  added: { local: 'green\n', remote: 'blue\n' },
  'a-old': { base: long('apart') },
  'a-ours': { local: long('apart') },
  'a-theirs': { remote: `${long('apart')}more\n` },
  'b-dropped': { base: long('dropped') },
  'b-moved': { local: long('dropped') },
  "it's [1].png": mapVersions(HARD, (text) => `\0${text}`),
  'money.py': {
    base: long('money'),
    remote: `${long('money')}class Money:\n${indented(TAX)}`,
    local: long('money'),
  },
  'study.ipynb': {
    base: notebook(1, 'a = 1', 'b = 1', 'c = 1\n\nd = 1'),
    local: notebook(2, 'a = 2', 'b = 1', 'c = 2\n\nd = 1'),
    remote: notebook(3, 'a = 1', 'b = 3', 'c = 1\n\nd = 3'),
  },
  'tax.py': { base: TAX, local: ROUNDED },
};
const only = (...paths) => Object.fromEntries(paths.map((path) => [path, CONFLICTS[path]]));
const MANIFEST = { base: '{\n"a": 1\n}\n', local: '{\n"a":  1\n}\n', remote: '{\n"a": 2\n}\n' };
const LOCKED = { 'web/package.json': MANIFEST, 'web/package-lock.json': EASY };
const tracked = (box) => box.git('ls-files', '-z').split('\0').filter(Boolean);

test('without a terminal, each is explained and left, and the command of a choice settles it', () => {
  const box = new Sandbox().merge(CONFLICTS);
  const state = () => [box.git('ls-files', '--stage'), box.git('diff')];
  const before = state();
  const { status, files } = box.resolve(['--threshold', '0']);
  expect([status, state()]).toEqual([1, before]);
  expect(
    mapVersions(files, ({ fileConflict }) =>
      [fileConflict.kind, ...fileConflict.choices.map(({ name }) => name)].join(' '),
    ),
  ).toEqual({
    added: 'add/add local remote lines',
    'a-old': 'rename/rename local remote both',
    'a-ours': 'rename/rename local remote both',
    'a-theirs': 'rename/rename local remote both',
    'b-moved': 'rename/delete keep delete',
    "it's [1].png": 'binary local remote',
    'study.ipynb': 'notebook cells local remote',
    'tax.py': 'modify/delete keep delete carry',
  });
  expect(files.added).toMatchObject({ status: 'needs-choice', content: expect.any(String) });
  expect(files['tax.py'].fileConflict.did.remote).toBe(
    'deleted it, and moved code of it to money.py, line 16',
  );

  for (const path of ['added', 'a-old', 'b-moved', "it's [1].png", 'study.ipynb', 'tax.py']) {
    const { command } = files[path].fileConflict.choices.find(({ name }) =>
      ['remote', 'delete'].includes(name),
    );
    execSync(command, { cwd: box.folder, env: box.env, stdio: 'pipe' });
  }
  expect([box.unmerged(), box.git('diff', '--cached', 'topic')]).toEqual([[], '']);
});

test('in a rebase, your commit is remote, and --theirs', () => {
  const box = new Sandbox().diverge(only('added', 'tax.py'));
  box.git('rebase', 'topic');
  const { stdout } = box.run(['resolve']);
  expect(stdout).toMatch(/Local \(what you rebase onto\) deleted it\.\s+Remote \(your commit\) changed it\./);
  expect(stdout).toContain('Take the file of remote: git checkout --theirs added && git add added');
});

test('a rename with edits on both sides is explained', () => {
  const { base, local, remote } = mapVersions(HARD, (text) => long('kept') + text);
  const box = new Sandbox().merge({ old: { base, remote }, new: { local } });
  expect(box.resolve().files.new.fileConflict).toMatchObject({
    kind: 'rename/edit',
    did: { local: 'renamed old to new and changed it', remote: 'changed it, as old' },
  });
});

test('no choice is offered that would lose or stage work of the user', () => {
  const box = new Sandbox().merge(only('b-dropped', 'b-moved', 'tax.py', 'money.py'));
  box.write({ 'b-moved': 'mine', 'money.py': `${box.read('money.py')}# mine\n` });
  expect(
    mapVersions(box.resolve().files, (file) => file.fileConflict.choices.map(({ name }) => name)),
  ).toEqual({
    'b-moved': [],
    'tax.py': ['keep', 'delete'],
  });
});

test('neither resolve nor the driver picks the lines of a lock file, and its manifest comes first', () => {
  const box = new Sandbox().diverge({ ...LOCKED, 'Cargo.toml': HARD, 'Cargo.lock': EASY });
  box.run(['driver', 'install']);
  box.git('merge', 'topic');
  const { files } = box.resolve();
  expect(box.unmerged()).toEqual(['Cargo.lock', 'Cargo.toml', 'web/package-lock.json']);
  expect(files['Cargo.lock'].fileConflict).toMatchObject({
    note: expect.stringContaining('First resolve Cargo.toml'),
    choices: [],
  });
  expect(files['web/package-lock.json'].fileConflict.choices[0].command).toBe(
    'git checkout --ours web/package-lock.json && (cd ./web && npm install --package-lock-only) && git add web/package-lock.json',
  );
});

test('a path behind a symbolic link is not followed', () => {
  const box = new Sandbox().merge({ 'folder/easy': EASY, 'folder/gone': { ...HARD, remote: null } });
  renameSync(box.path('folder'), box.path('../outside'));
  symlinkSync('../outside', box.path('folder'));
  const before = box.read('../outside/easy');
  const { files } = box.resolve();
  expect(Object.values(files).map(({ kind, fileConflict }) => [kind, fileConflict])).toEqual(
    Array(2).fill(['symlink', undefined]),
  );
  expect(box.read('../outside/easy')).toBe(before);
});

test('a path that could leave the work tree is refused', () => {
  const { folder } = new Sandbox();
  for (const path of ['../a', 'a/../../b', '/a', '.GIT/config', 'a/.git/b'])
    expect(() => requireInside(folder, path, 'linux'), path).toThrow('outside');
  for (const path of ['..\\a', 'C:/a', 'C:a', '.git./a', 'GIT~1/a'])
    expect(() => requireInside(folder, path, 'win32'), path).toThrow('outside');
  expect(() => requireInside(folder, 'a:b\\c', 'linux')).not.toThrow();
});

describe.runIf(process.platform === 'linux')('in a terminal', () => {
  /** Takes the option at this place in the next question about a path. For a file conflict, Skip is at 0. */
  const choose = (terminal, path, place) =>
    terminal.press(`${'\x1b[B'.repeat(place)}\r`, new RegExp(`${path}.*Skip`, 's'));

  test('each choice is carried out', async () => {
    const box = new Sandbox().merge(CONFLICTS);
    const terminal = box.inTerminal();
    const answers = [
      ['a-old.*file', 1],
      ['added: a', 3],
      ['added, chunk', 3],
      ['b-moved: a', 1],
      ['png: a', 2],
      ['ipynb: a', 1],
      ['ipynb, chunk', 0],
      ['tax.py: a', 3],
    ];
    for (const [path, place] of answers) await choose(terminal, path, place);

    expect(await terminal.status, terminal.screen()).toBe(0);
    expect(tracked(box)).toEqual(['a-ours', 'added', 'b-moved', "it's [1].png", 'money.py', 'study.ipynb']);
    expect(box.git('status', '--porcelain')).not.toMatch(/^.\S/m);
    expect(box.read('a-ours')).toBe(CONFLICTS['a-theirs'].remote);
    expect(box.read('added')).toBe('green\nblue\n');
    expect(box.read("it's [1].png")).toBe(`\0${HARD.remote}`);
    expect(box.read('money.py')).toBe(`${long('money')}class Money:\n${indented(ROUNDED)}`);
    expect(toCellLines(box.read('study.ipynb'))).toEqual(
      toCellLines(cellsIn('a = 2', 'b = 3', 'c = 2\n\nd = 3')),
    );
  });

  test('after a choice of name come the chunks, and a skipped conflict is asked about once', async () => {
    const { base, local, remote } = mapVersions(HARD, (text) => long('kept') + text);
    const box = new Sandbox().merge({
      ...only('a-old', 'a-ours', 'a-theirs'),
      old: { base },
      ours: { local },
      theirs: { remote },
    });
    const terminal = box.inTerminal();
    await choose(terminal, 'a-old', 0);
    await choose(terminal, 'conflict too', 2);
    await choose(terminal, 'theirs, chunk', 1);
    expect(await terminal.status).toBe(1);
    expect([box.unmerged(), box.git('show', ':theirs'), existsSync(box.path('ours'))]).toEqual([
      ['a-old', 'a-ours', 'a-theirs'],
      local,
      false,
    ]);
  });

  test('two edits are carried to one file, with its line ends', async () => {
    const [one, two] = [long('one'), long('two')];
    const edit = (text) => text.replace('number 5', 'number five');
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const all = crlf(long('all'));
    const box = new Sandbox().merge({
      one: { base: one, local: edit(one) },
      two: { base: two, local: edit(two) },
      all: { base: all, local: all, remote: all + crlf(one + two) },
    });
    const terminal = box.inTerminal();
    for (const path of ['one: a', 'two: a']) await choose(terminal, path, 3);
    expect([await terminal.status, box.git('show', ':all')]).toEqual([0, all + crlf(edit(one) + edit(two))]);
  });

  test('a file that is edited during the question stays', async () => {
    const box = new Sandbox().merge(only('tax.py'));
    const terminal = box.inTerminal();
    await terminal.press('', /Skip/);
    box.write({ 'tax.py': 'mine' });
    terminal.child.stdin.write('\x1b[B\x1b[B\r');
    expect([await terminal.status, box.read('tax.py'), box.unmerged()]).toEqual([1, 'mine', ['tax.py']]);
  });

  test.each([0, 1])(
    'a lock file is generated when asked, by a command that exits with %i',
    async (status) => {
      const box = new Sandbox().merge({ ...LOCKED, 'web/package.json': HARD });
      box.write({ '../bin/npm': `#!/bin/sh\ncat package.json >> package-lock.json\nexit ${status}\n` });
      chmodSync(box.path('../bin/npm'), 0o755);
      box.env.PATH = `${box.path('../bin')}:${box.env.PATH}`;
      const before = box.read('web/package-lock.json');
      const terminal = box.inTerminal();
      await choose(terminal, 'package.json, chunk', 1);
      await choose(terminal, 'package-lock.json: a', 2);
      expect(await terminal.status).toBe(status);
      expect(box.read('web/package-lock.json')).toBe(status ? before : EASY.remote + HARD.local);
      expect(box.unmerged()).toHaveLength(status);
    },
  );
});
