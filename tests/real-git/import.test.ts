import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { importPack } from '@mergerace/git/import/import';
import { readLibrary } from '@mergerace/server/packs/library';
import { readPack } from '@mergerace/server/packs/pack';
import { toText } from '@mergerace/shared/merge/lines';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { judge } from '@mergerace/shared/puzzle/judge';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { git } from '../support/git.ts';
import { againstOriginals } from '../support/original-merges.ts';
import { mergerace } from '../support/served.ts';
import { awkwardUser, exportPuzzle, filesIn, temporaryPaths, writeFiles } from './setup.ts';

const newPath = temporaryPaths();

const AUTHOR = 'Quill Testwright <quill@example.org>';
const filler = (word, count = 8) => Array.from({ length: count }, (_, line) => `${word} ${line}\n`).join('');

/** The four versions of a file whose one chunk was resolved by keeping both sides. */
function conflicted(name, change = (text) => text) {
  const around = (middle) => change(`${filler(`above ${name}`)}${middle}${filler('below')}`);
  return [`${name}\n`, `${name} left\n`, `${name} right\n`, `${name} left\n${name} right\n`].map(around);
}

function newRepository(...initOptions) {
  const folder = newPath('the repo');
  mkdirSync(folder);
  const run = (...args) => git(folder, ...args);
  const commit = (message, files) => {
    writeFiles(folder, files);
    run('add', '--all');
    expect(run('commit', '--allow-empty', `--author=${AUTHOR}`, '--message', message).status).toBe(0);
  };
  /** Each file is given as base, local, remote and committed. Null deletes it, and undefined leaves it. */
  const merge = (files, { subject = "Merge branch 'topic' into stable", options = [] } = {}) => {
    const version = (index) =>
      Object.fromEntries(
        Object.entries(files).flatMap(([name, texts]) =>
          texts[index] === undefined ? [] : [[name, texts[index]]],
        ),
      );
    commit('Start', version(0));
    run('switch', '--force-create', 'topic');
    commit('Lean right', version(2));
    run('switch', 'main');
    commit('Lean left', version(1));
    run('merge', '--no-commit', '--no-ff', ...options, 'topic');
    commit(subject, version(3));
  };
  run('init', '--initial-branch=main', ...initOptions);
  return { folder, run, commit, merge };
}

function repositoryWith(...merges) {
  const repository = newRepository();
  for (const files of merges) repository.merge(files);
  return repository;
}

/** Unless told otherwise it takes all, because the order of two kept sides is nothing that a reader could tell. */
async function imported({ folder }, options) {
  const out = newPath('history');
  const counts = await importPack(folder, out, { all: true, ...options });
  const puzzles = existsSync(out) ? readPack(out).entries.map(({ puzzle }) => puzzle) : [];
  return { out, counts, puzzles, paths: puzzles.map((puzzle) => firstFile(puzzle).path).sort() };
}

const packText = (out) =>
  filesIn(out)
    .map((path) => readFileSync(path, 'utf8'))
    .join('');

describe('a conflict from history', () => {
  it('keeps its versions, subjects, commit and resolution, and nothing of its author', async () => {
    const repository = newRepository();
    const subject = 'Merge pull request #7 from quill/wider';
    repository.merge({ 'notes.txt': conflicted('a') }, { subject });
    const { out, puzzles, counts } = await imported(repository);
    expect(counts).toEqual({ puzzles: 1, merges: 1, droppedMerges: {}, droppedFiles: {} });
    expect({ ...puzzleView(puzzles[0]), ...puzzles[0].key }).toMatchObject({
      source: 'imported',
      tier: 2,
      local: { branch: 'mainline', message: 'Lean left' },
      remote: { branch: 'wider', message: 'Lean right' },
      checks: [],
      answers: [{ accepted: ['both-local-first'] }],
    });
    expect(toText(modelFile(puzzles[0]))).toBe(conflicted('a')[3]);
    expect(packText(out)).toContain(repository.run('rev-parse', 'HEAD').stdout.trim());
    expect(packText(out)).not.toMatch(/quill|testwright|@example/i);
  });

  it('is dealt from its own pack, and judged from either branch', async () => {
    const { out } = await imported(repositoryWith({ 'notes.txt': conflicted('a') }));
    const offered = readLibrary([readPack(out)]).packs[1];
    const dealer = new Dealer(offered, 'seed');
    const dealt = Array.from({ length: 8 }, () => dealer.conflict(2));
    expect(new Set(dealt.map((puzzle) => firstStop(puzzle).local.branch))).toEqual(
      new Set(['stable', 'topic']),
    );
    for (const puzzle of dealt) {
      expect(puzzle.pack).toBe('history');
      expect((await judge(puzzle, 0, ['a left  ', '', 'a right'])).passed).toBe(true);
      const wrong = await judge(puzzle, 0, ['a left']);
      expect(wrong).toMatchObject({ passed: false, checks: [{ name: 'matches what was committed' }] });
      expect(JSON.stringify(wrong)).not.toContain('a right');
      expect((await judge(puzzle, 0, ['a left', '=======', 'a right'])).fault).toMatchObject({
        kind: 'markers',
        line: 2,
      });
    }
  });

  it('is followed through a rename', async () => {
    const [base, local, remote, committed] = conflicted('a');
    const repository = repositoryWith({
      'old.txt': [base, null, remote],
      'new/name.txt': [undefined, local, undefined, committed],
    });
    const { puzzles } = await imported(repository);
    expect(puzzles.map(puzzleView)).toMatchObject([
      { path: 'new/name.txt', remote: { message: 'Lean right' } },
    ]);
    expect(toText(modelFile(puzzles[0]))).toBe(committed);
  });

  it('may have spaces, accents and glob signs in its path, or the name of another', async () => {
    const paths = ['-n [x]*.txt', 'mes docs/été "à" 東京.txt', 'one/日本語', 'two/日本語'];
    const result = await imported(
      repositoryWith(Object.fromEntries(paths.map((path) => [path, conflicted(path)]))),
    );
    expect(result.paths).toEqual(paths);
  });

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n'), { crlf: true, unterminated: [] }],
    ['no last newline', (text) => text.trimEnd(), { crlf: false, unterminated: ['base', 'local', 'remote'] }],
    ['tabs and wide characters', (text) => text.replace(/^/gm, '\t漢 ').concat('\n'), undefined],
  ])('with %s goes to the terminal byte for byte, and is graded there', async (_, change, endings) => {
    const versions = conflicted('a', change);
    const { out, puzzles } = await imported(repositoryWith({ 'notes.txt': versions }));
    expect(firstFile(puzzles[0]).endings).toEqual(endings);

    const { folder } = await exportPuzzle(puzzles[0].id, newPath(), out);
    expect([1, 2, 3].map((stage) => git(folder, 'show', `:${stage}:notes.txt`).stdout)).toEqual(
      versions.slice(0, 3),
    );
    const checkAfter = (text) => {
      writeFiles(folder, { 'notes.txt': text });
      git(folder, 'commit', '--all', '--message', 'Resolve');
      return mergerace(['check', folder]);
    };
    expect(checkAfter(versions[1])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/FAIL {2}matches what was committed.*\+ [^\n]*a right/s),
    });
    expect(checkAfter(versions[3]).status).toBe(0);
  });

  it('loses a byte-order mark, and survives the pack whatever its lines', async () => {
    const piece = fc.constantFrom(
      ' ',
      '\t',
      '#',
      '---',
      '...',
      ': ',
      '|',
      '"',
      '\\',
      'é',
      '😀',
      '\u001b',
      '\u0085',
      '\u2028',
      '\f',
      'x',
    );
    const lines = fc.array(fc.string({ unit: piece, maxLength: 3 }), { maxLength: 4 });
    const samples = await fc.sample(fc.tuple(lines, lines, lines), { seed: 1, numRuns: 60 });
    const files = samples.map(([above, typed, below], index) => {
      const around = (middle) => `\uFEFF${toText([...above, ...middle, ...below])}`;
      return [`${index}.txt`, [['base'], [`left ${index}`], ['right'], typed].map(around)];
    });
    const { puzzles } = await imported(repositoryWith(Object.fromEntries(files)));
    const committed = Object.fromEntries(files.map(([path, versions]) => [path, versions[3].slice(1)]));
    expect(
      Object.fromEntries(puzzles.map((puzzle) => [firstFile(puzzle).path, toText(modelFile(puzzle))])),
    ).toEqual(committed);
  });
});

describe('what is left out', () => {
  it('is counted by its reason', async () => {
    const [base, local, remote] = conflicted('plain');
    const { paths, counts } = await imported(
      repositoryWith({
        'kept.txt': conflicted('kept'),
        'kept2.txt': conflicted('kept'),
        'logo.png': conflicted('logo', (text) => `\0${text}`),
        'latin1.txt': conflicted('café', (text) => Buffer.from(text, 'latin1')),
        'package-lock.json': conflicted('lock'),
        'parser.c': conflicted('parser', (text) => `/* Generated by a tool. DO NOT EDIT. */\n${text}`),
        'huge.txt': conflicted('huge', (text) => text + filler('line', 30_000)),
        'mixed.txt': conflicted('mixed', (text) => `first\r\n${text}`),
        'markers.txt': [base, local, remote],
        'long.txt': conflicted('long', (text) => text.replace('long left\n', filler('left', 26))),
        'rewritten.txt': [base, local, remote, 'all new\n'],
        'deleted.txt': [filler('d'), null, filler('d', 9)],
        'added.txt': [undefined, 'one\n', 'two\n', 'both\n'],
      }),
    );
    expect(paths).toEqual(['kept.txt']);
    expect(counts.droppedFiles).toEqual({
      duplicate: 1,
      binary: 2,
      generated: 2,
      oversized: 1,
      endings: 1,
      markers: 1,
      unplayable: 1,
      unaligned: 1,
      structural: 2,
    });
  });

  it('takes in an octopus, a root with no common ancestor, a discarded parent and a clean merge', async () => {
    const repository = repositoryWith({ 'first.txt': conflicted('first') });
    const { run, commit, merge } = repository;
    for (const arm of ['one', 'two']) {
      run('switch', '--create', arm, 'main');
      commit(arm, { [arm]: arm });
    }
    run('switch', 'main');
    expect(run('merge', '--no-ff', '--no-edit', 'one', 'two').stdout).toContain('octopus');

    run('switch', '--orphan', 'stranger');
    commit('Another root', { 'first.txt': 'another\n' });
    run('switch', 'main');
    expect(run('merge', '--allow-unrelated-histories', 'stranger').stdout).toContain('CONFLICT');
    commit('Join the roots', { 'first.txt': 'joined\n' });

    merge({ 'ours.txt': conflicted('ours').slice(0, 3) }, { options: ['--strategy=ours'] });
    merge({ 'left.txt': ['0', '1'], 'right.txt': ['0', undefined, '2'] });
    merge({ 'last.txt': conflicted('last') });

    const { paths, counts } = await imported(repository);
    expect(paths).toEqual(['first.txt', 'last.txt']);
    expect(counts).toMatchObject({
      merges: 6,
      droppedMerges: { octopus: 1, unrelated: 1, discarded: 1, clean: 1 },
    });
  });

  it('is chosen by count, date and path', async () => {
    const repository = repositoryWith(
      { 'src/old.py': conflicted('old') },
      { 'src2/é.js': conflicted('new') },
    );
    const day = repository.run('log', '-1', '--format=%cs').stdout.trim();
    const pathsOf = async (options) => (await imported(repository, options)).paths;
    expect(await pathsOf({ count: 1 })).toEqual(['src2/é.js']);
    expect(await pathsOf({ paths: ['./src/'] })).toEqual(['src/old.py']);
    expect(await pathsOf({ paths: ['*.py', 'src2/e\u0301.js'] })).toHaveLength(2);
    expect(await pathsOf({ paths: ['**/*.js'] })).toEqual(['src2/é.js']);
    expect(await pathsOf({ since: day, until: day })).toContain('src2/é.js');
    await expect(pathsOf({ until: '2001-01-01' })).rejects.toThrow('no merges between');
    await expect(pathsOf({ since: '2999-01-01' })).rejects.toThrow('no merges between');
  });
});

describe('by default', () => {
  /** A conflict that was resolved with the local side. */
  const picked = (name) => conflicted(name).with(3, conflicted(name)[1]);
  const bump = (major) => ['0.0', '1.0', '0.1', '1.0'].map((minor) => `__version__ = "${major}.${minor}"\n`);
  const fair = Object.fromEntries(
    Array.from({ length: 18 }, (_, index) => [`src/${index}.py`, picked(`code${index}`)]),
  );
  const repository = repositoryWith({
    ...fair,
    'src/typed.py': ['f(a, b)\n', 'f(x, b)\n', 'f(a, y)\n', 'f(x, y)\n'],
    'CHANGES.rst': picked('change'),
    'v1/version.py': bump(1),
    'v2/version.py': bump(2),
    'v3/version.py': bump(3),
    'both.py': conflicted('both'),
    'list.json': ['"a"\n', '"a",\n"b"\n', '"a",\n"c"\n', '"a",\n"c",\n"b"\n'],
    'guess.py': ['n = 1\n', 'n = 2\n', 'n = 3\n', 'n = 7\n'],
    AUTHORS: picked('Quill'),
    'config/.env': picked('TOKEN'),
  });

  it('a pack is fair, has few routine puzzles, and leaves out people and secrets', async () => {
    const { paths, counts } = await imported(repository, { all: false });
    expect(paths.filter((path) => !(path in fair))).toEqual(['CHANGES.rst', 'src/typed.py', 'v1/version.py']);
    expect(counts.droppedFiles).toEqual({ routine: 2, unordered: 2, invented: 1, people: 1, secret: 1 });
  });

  it('--all takes all but secrets, and --exclude outranks it', () => {
    const args = ['--all', '--exclude', 'src', '--exclude', '*.rst', '--json'];
    const { stdout } = mergerace(['import', repository.folder, '--out', newPath(), ...args]);
    expect(JSON.parse(stdout)).toMatchObject({ puzzles: 7, droppedFiles: { excluded: 20, secret: 1 } });
  });

  it('a file of secrets is taken only by its own name', async () => {
    expect((await imported(repository, { paths: ['config'] })).paths).toEqual([]);
    expect((await imported(repository, { paths: ['./config/.env'], all: false })).paths).toEqual([
      'config/.env',
    ]);
  });

  it('a branch that is named after an author is left unnamed', async () => {
    const named = newRepository();
    named.merge(
      { 'a.py': picked('a'), 'b.py': [undefined, undefined, 'b\n'] },
      { subject: "Merge branch 'stable' into quill-cache" },
    );
    const { out } = await imported(named, { all: false });
    expect(packText(out)).toContain('branch: stable');
    expect(packText(out)).not.toContain('quill');
  });
});

describe('the command', () => {
  const importing = (source, { args = ['--all'], env = {} } = {}) => {
    const out = newPath('out');
    return {
      out,
      ...mergerace(['import', source, '--out', out, ...args], { env: { ...process.env, ...env } }),
    };
  };

  it('never touches the source, runs nothing of it, ignores settings, and leaves no copy', () => {
    const { folder, run } = repositoryWith({
      'notes.txt': conflicted('a'),
      'yarn.lock': conflicted('b'),
      '.gitattributes': ['* merge=spy filter=spy\n'],
    });
    const spy = `#!/bin/sh\ntouch '${join(folder, 'ran')}'\n`;
    writeFiles(join(folder, '.git'), {
      spy,
      'hooks/reference-transaction': spy,
      'hooks/post-merge': spy,
      'hooks/post-checkout': spy,
    });
    for (const key of [
      'merge.spy.driver',
      'filter.spy.smudge',
      'core.fsmonitor',
      'uploadpack.packObjectsHook',
    ])
      run('config', key, `'${join(folder, '.git/spy')}'`);
    const snapshot = () =>
      readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).ctimeMs]);
    const before = snapshot();
    const scratch = newPath();
    mkdirSync(scratch);

    const { status, stdout, stderr, out } = importing(folder, {
      env: { ...awkwardUser(newPath()), TMPDIR: scratch },
    });
    expect(status).toBe(0);
    expect(stderr).toContain('merge 1 of 1');
    expect(stdout).toMatch(/1 {2}are generated.*Wrote 1 puzzle.*licence/s);
    expect(snapshot()).toEqual(before);
    expect(readdirSync(scratch)).toEqual([]);
    expect(mergerace(['pack', 'check', out])).toMatchObject({ status: 0, stdout: '1 of 1 puzzles proven\n' });
    expect(JSON.parse(mergerace(['pack', 'list', out, '--json']).stdout)).toMatchObject([
      { conflicts: ['content'], commit: expect.stringMatching(/^[\da-f]{40}$/) },
    ]);
  });

  it('reads a bare repository, a linked work tree, a clone that borrows its objects, and SHA-256', async () => {
    const { folder, run } = repositoryWith({ 'notes.txt': conflicted('a') });
    const [bare, linked, borrower] = [newPath('bare.git'), newPath(), newPath()];
    run('clone', '--bare', folder, bare);
    run('clone', '--shared', folder, borrower);
    run('worktree', 'add', '--detach', linked);
    run('reset', '--hard', 'HEAD^');
    const sha256 = newRepository('--object-format=sha256');
    sha256.merge({ 'notes.txt': conflicted('a') });

    expect(JSON.parse(importing(bare, { args: ['--all', '--json'] }).stdout)).toMatchObject({ puzzles: 1 });
    for (const source of [linked, borrower, sha256.folder])
      expect((await imported({ folder: source })).paths).toEqual(['notes.txt']);
  });

  it('says why it cannot read a source, and writes nothing', () => {
    const { folder, run } = repositoryWith({ 'docs/notes.txt': conflicted('a') });
    const [shallow, partial, plain, oldGit] = [newPath(), newPath(), newPath(), newPath()];
    run('config', 'uploadpack.allowFilter', 'true');
    run('clone', '--depth=1', pathToFileURL(folder).href, shallow);
    run('clone', '--bare', '--filter=blob:none', pathToFileURL(folder).href, partial);
    writeFiles(plain, { 'a.txt': 'a' });
    writeFiles(oldGit, { git: '#!/bin/sh\necho git version 2.34.1\n' });
    const linear = newRepository();
    linear.commit('Only', { 'a.txt': 'a' });

    for (const [cause, source, options] of [
      ['shallow clone', shallow],
      ['partial clone', partial],
      ['has no merges', linear.folder],
      ['has no commits', newRepository().folder],
      ['is not a git repository.', plain],
      ['--path docs/', join(folder, 'docs')],
      ['is not a folder', join(plain, 'absent')],
      [
        'needs 2.39 or newer, and this is 2.34.1',
        folder,
        { env: { PATH: oldGit + delimiter + process.env.PATH } },
      ],
      ['git program was not found', folder, { env: { PATH: plain } }],
      ['no conflict that can be played', folder, { args: ['--path', 'src'] }],
      ['YYYY-MM-DD', folder, { args: ['--since', '2024-02-30'] }],
    ]) {
      const { out, ...result } = importing(source, options);
      expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
      expect(existsSync(out)).toBe(false);
    }
  });

  it('does not overwrite a folder', async () => {
    const repository = repositoryWith({ 'notes.txt': conflicted('a') });
    const { out } = await imported(repository);
    const before = packText(out);
    await expect(importPack(repository.folder, out)).rejects.toThrow('is not overwritten');
    expect(packText(out)).toBe(before);
  });
});

it.each([
  [
    'a marker',
    ['      a right\nbase', '      >>>>>>> topic\nbase', 'tier: 2', 'tier: 4'],
    1,
    /:\d+: answers\[1\].recorded: a conflict marker/,
  ],
  ['a wrong tier', ['tier: 2', 'tier: 3'], 2, /:3: tier: .* tier 2/],
  ['an answer too many', ['answers:\n', 'answers:\n  - recorded: ""\n'], 2, /1 chunk\(s\).* 2 answer\(s\)/],
])(
  'pack check finds %s in an imported puzzle that was edited',
  async (_, [from, to, from2 = '', to2 = ''], status, cause) => {
    const { out, puzzles } = await imported(repositoryWith({ 'notes.txt': conflicted('a') }));
    const name = `${puzzles[0].id}.yaml`;
    writeFiles(out, { [name]: readFileSync(join(out, name), 'utf8').replace(from, to).replace(from2, to2) });
    const result = mergerace(['pack', 'check', out]);
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).toMatch(cause);
  },
);

describe('a whole merge from history', () => {
  const image = (name) => Buffer.from(`\0${name}`);
  const moved = filler('moved');

  it('keeps every kind of conflict as git had it, with a clean file, and passes as it was committed', async () => {
    const repository = repositoryWith({
      'notes.txt': conflicted('a', (text) => text.replaceAll('\n', '\r\n')),
      'CHANGES.md': ['1.0\n', '2.0\n1.0\n', '1.1\n1.0\n', 'Next\n2.0\n1.1\n1.0\n'],
      'gone.txt': [filler('gone'), null, filler('gone', 9), null],
      'twice.txt': [undefined, 'left\n', 'right\n', 'right\n'],
      'logo.png': [image('base'), image('left'), image('right'), image('right')],
      'yarn.lock': ['base\n', 'left\n', 'right\n', 'new\n'],
      'old.txt': [moved, null, null],
      'left.txt': [undefined, moved],
      'right.txt': [undefined, undefined, moved, null],
      'clean.txt': ['before\n', 'after\n'],
      '.env': ['KEY=1\n', 'KEY=hidden\n'],
      '.gitattributes': ['', 'joined.txt merge=union\n'],
      'joined.txt': conflicted('joined'),
    });
    const { out, counts, puzzles } = await imported(repository, { wholeMerges: true });
    expect(counts).toEqual({
      puzzles: 1,
      merges: 1,
      droppedMerges: {},
      droppedFiles: { secret: 1, name: 1, unsupported: 1 },
    });
    expect(firstStop(puzzles[0]).files.map(({ path, conflicts }) => `${path} ${conflicts[0]?.kind}`)).toEqual(
      [
        'CHANGES.md content',
        'clean.txt undefined',
        'gone.txt modify/delete',
        'logo.png binary',
        'notes.txt content',
        'old.txt rename/rename',
        'twice.txt add/add',
        'yarn.lock generated',
      ],
    );
    expect(packText(out)).toContain('format: 2');
    expect(await againstOriginals(repository.folder, out)).toEqual([]);
  });

  it('is left out if one of its conflicts is, and says why', async () => {
    const plain = (name) => [`${name}\n`, 'left\n', 'right\n', 'left right\n'];
    const repository = repositoryWith(
      { '.env': plain('a'), 'a.txt': plain('a') },
      { 'b.txt': conflicted('b') },
      { 'src/aux.js': plain('c') },
    );
    const link = (target) => {
      rmSync(join(repository.folder, 'link'), { force: true });
      symlinkSync(target, join(repository.folder, 'link'));
      repository.commit(target, {});
    };
    link('base');
    repository.run('switch', '--force-create', 'topic');
    link('../right');
    repository.run('switch', 'main');
    link('../left');
    repository.run('merge', 'topic');
    link('../both');
    const { counts } = await imported(repository, { wholeMerges: true, all: false });
    expect(counts).toMatchObject({
      puzzles: 0,
      droppedMerges: { secret: 1, unordered: 1, name: 1, link: 1 },
    });
  });
});
