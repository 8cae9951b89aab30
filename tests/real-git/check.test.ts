import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join, relative } from 'node:path';
import { json } from 'node:stream/consumers';
import { describeTasks } from '@mergerace/cli/exercises/feedback';
import { stopOf } from '@mergerace/git/exercise/exercise';
import { builtInPack } from '@mergerace/server/packs/library';
import { toText } from '@mergerace/shared/merge/lines';
import { OPERATIONS } from '@mergerace/shared/puzzle/operation';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BUILT, mergerace } from '../support/served.ts';
import { progressOf } from './progress.ts';
import { awkwardUser, exportPuzzle, filesIn, paste, temporaryPaths, writeFiles } from './setup.ts';

const newPath = temporaryPaths();
for (const [name, value] of Object.entries(awkwardUser(newPath()))) vi.stubEnv(name, value);

const { curated } = builtInPack();
const stepsOf = async (exercise) => (await progressOf(exercise)).steps;
const solve = ({ folder, puzzle, view }) => writeFiles(folder, { [view.path]: toText(modelFile(puzzle)) });

/** A pack with one puzzle, `own`, whose right answer keeps both sides. JSON is YAML too. */
function packWith({ local, remote, ...fields } = {}) {
  const pack = newPath('pack');
  const puzzle = {
    title: 'Own',
    tier: 2,
    concepts: ['lists'],
    path: 'list.txt',
    base: 'one\n',
    local: { branch: 'main', message: 'Add two', text: 'one\ntwo\n', ...local },
    remote: { branch: 'topic', message: 'Add three', text: 'one\nthree\n', ...remote },
    checks: [{ name: 'in order', for: 'merge', run: 'file.text', expect: 'one\ntwo\nthree\n' }],
    answers: [{ accepted: ['both-local-first'], why: 'They count.' }],
    ...fields,
  };
  writeFiles(pack, { 'pack.yaml': 'format: 1\nname: Own\n', 'own.yaml': JSON.stringify(puzzle) });
  return pack;
}

describe('the commands', () => {
  it('lead a learner from the conflict to the commit', () => {
    const folder = newPath('my café');
    const check = (cwd = folder) => mergerace(['check'], { cwd });
    const says = (status, words) => ({ status, stdout: expect.stringMatching(words) });
    expect(mergerace(['export', 'coupon-then-round', folder])).toMatchObject(says(0, /cd '.*my café'/));
    expect(readFileSync(join(folder, 'TASK.md'), 'utf8')).toMatch(
      /Totals are always whole cents.*mergerace check/s,
    );
    expect(check()).toMatchObject(says(1, /marker.*line \d+.*git add src\/cart.js.*git merge --continue/s));

    paste(folder, 'git checkout --ours src/cart.js');
    expect(check(join(folder, 'src'))).toMatchObject(
      says(1, /FAIL.*Lost: the intent of fix\/rounding.*git add cart.js/s),
    );

    const right = modelFile(curated.find(({ id }) => id === 'coupon-then-round'));
    writeFiles(folder, { 'src/cart.js': `\uFEFF${right.join('\r\n')}` });
    paste(folder, 'git add src/cart.js');
    expect(check()).toMatchObject(says(1, /Left to do:\n {2}1\. The merge is not finished.*\n$/));

    paste(folder, 'git merge --continue');
    expect(mergerace(['check', folder])).toMatchObject(says(0, /Done/));
  });

  it('stop code that never ends', async () => {
    const { folder } = await exportPuzzle('coupon-then-round', newPath());
    writeFiles(folder, { 'src/cart.js': 'for (;;);' });
    expect(mergerace(['check', folder])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('too long'),
    });
  });

  it('say which git an export needs', () => {
    const [bin, folder] = [newPath(), newPath()];
    writeFiles(bin, { git: '#!/bin/sh\necho git version 2.31.1\n' });
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
    expect(mergerace(['export', 'coupon-then-round', folder], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('export needs 2.32 or newer, and this is 2.31.1'),
    });
    expect(existsSync(folder)).toBe(false);
  });

  it.each([
    [['export', 'no-such', 'out'], 'no built-in puzzle "no-such"'],
    [['export', '../starter-pack/pack', 'out'], 'no built-in puzzle'],
    [['export', 'generated:cart:5:x', 'out'], 'generated:NAME:TIER:SEED'],
    [['export', 'generated:no-such:1:x', 'out'], 'no puzzles named "no-such"'],
    [['export', 'own', 'out', '--pack', '.'], 'is not a pack'],
    [['export', 'coupon-then-round', '.'], 'is not overwritten'],
    [['export', 'coupon-then-round', ''], 'is not overwritten'],
    [['export', 'coupon-then-round', 'absent/..'], 'is not overwritten'],
    [['check'], 'is not an exported puzzle'],
    [['check', 'nowhere'], 'does not exist'],
    [['check', '--submit', 'CODE'], 'go together'],
    [['check', '--submit', 'CODE', '--server', 'ftp://127.0.0.1'], '--server must be'],
  ])('refuse %j, and write nothing', (args, cause) => {
    const cwd = newPath();
    writeFiles(cwd, { 'mine.txt': 'mine' });
    expect(mergerace(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(readdirSync(cwd)).toEqual(['mine.txt']);
  });

  it('say when the pack has moved or changed, or the file is not UTF-8', async () => {
    const pack = packWith();
    const { folder } = await exportPuzzle('own', newPath(), pack);
    const complaint = () => mergerace(['check', folder]).stderr;
    writeFiles(folder, { 'list.txt': Buffer.from('\uFEFFone\n', 'utf16le') });
    expect(complaint()).toContain('Save it as UTF-8');
    renameSync(pack, `${pack}-moved`);
    expect(complaint()).toContain('no longer at');
    renameSync(packWith({ path: 'other.txt' }), pack);
    expect(complaint()).toContain('has changed since it was exported');
  });
});

describe('Python that does not parse', () => {
  const texts = {
    path: 'a.py',
    base: 'ok = a\n',
    local: { text: 'ok = a == 1\n' },
    remote: { text: 'ok = b\n' },
  };
  // JSON leaves out the keys that are undefined.
  const imported = (recorded) => ({
    ...texts,
    source: 'imported',
    tier: 4,
    commit: 'c'.repeat(40),
    concepts: undefined,
    checks: undefined,
    answers: [{ recorded }],
  });
  const checked = {
    ...texts,
    checks: [{ name: 'has b', for: 'remote', run: "file.text.includes('b')", expect: true }],
  };
  const verdictOn = async (text, puzzle) => {
    const exercise = await exportPuzzle('own', newPath(), packWith(puzzle));
    writeFiles(exercise.folder, { 'a.py': text });
    return (await progressOf(exercise)).report;
  };

  it.each([
    ['differs from the commit only in spaces', 'ok = b = = 1\n', imported('ok = b == 1\n')],
    ['differs from the commit', 'ok = (b\n', imported('ok = b == 1\n')],
    ['is indented wrongly', 'ok = b\n  ok = b\n', checked],
    ['passes checks that read it as text', 'ok = (b\n', checked],
  ])('is a fault when it %s', async (_, text, puzzle) => {
    expect(await verdictOn(text, puzzle)).toMatchObject({ passed: false, fault: { kind: 'syntax' } });
  });

  it('is right only if that is what was committed', async () => {
    expect((await verdictOn('ok = (b\n', imported('ok = (b\n'))).passed).toBe(true);
  });
});

describe('an exported folder', () => {
  it('holds no answer, check or title, even in its history', async () => {
    const { folder, puzzle } = await exportPuzzle('own', newPath(), packWith({ title: 'Count upwards' }));
    const files = filesIn(folder).map((path) => readFileSync(path, 'utf8'));
    const all = files.join() + paste(folder, 'git cat-file --batch --batch-all-objects');
    expect(all).toContain('one\nthree\n');
    for (const secret of ['two\nthree', 'both-local-first', 'file.text', 'They count', puzzle.title])
      expect(all).not.toContain(secret);
  });

  it('is its own repository, though the caller points git at another', async () => {
    const other = await exportPuzzle('own', newPath(), packWith());
    const env = {
      ...process.env,
      GIT_DIR: join(other.folder, '.git'),
      GIT_INDEX_FILE: join(other.folder, '.git/index'),
    };
    const folder = join(other.folder, 'inner');
    expect(mergerace(['export', 'coupon-then-round', folder], { env }).status).toBe(0);
    expect(mergerace(['check', folder], { env }).stdout).toContain('git merge --continue');
    expect(paste(other.folder, 'git status --short')).toBe('UU list.txt\n?? inner/\n');
  });

  it.each([
    '../out.txt',
    'a/../../out.txt',
    '/out.txt',
    '.git/config',
    'a/.GIT/hooks/x',
    '..\\out.txt',
    'C:out',
    '.',
    'a/',
  ])('is refused for the path %s', async (path) => {
    const folder = newPath();
    await expect(exportPuzzle('own', folder, packWith({ path }))).rejects.toThrow('cannot be exported');
    expect(readdirSync(dirname(folder))).toEqual([]);
  });

  it('has the modules of a Python file where Python looks for them', async () => {
    const modules = { shop: '1', 'shop.tax': '2', rates: '3' };
    const { folder } = await exportPuzzle('own', newPath(), packWith({ path: 'shop/cart.py', modules }));
    const files = filesIn(folder).map((path) => relative(folder, path));
    expect(files.filter((path) => path.endsWith('.py')).sort()).toEqual([
      'rates.py',
      'shop/__init__.py',
      'shop/cart.py',
      'shop/tax.py',
    ]);
  });

  it('has the modules that lie inside it, and no others', async () => {
    const modules = {
      './near.js': '1',
      '../up.js': '2',
      '../../out.js': '3',
      '../.git/config': '4',
      './list.txt': '5',
      lodash: '6',
    };
    const { folder } = await exportPuzzle('own', newPath(), packWith({ path: 'src/list.txt', modules }));
    const files = filesIn(dirname(folder)).map((path) => relative(folder, path));
    expect(files.filter((path) => !path.startsWith('.git/')).sort()).toEqual([
      'TASK.md',
      'src/list.txt',
      'src/near.js',
      'up.js',
    ]);
  });

  it.each([
    { path: '-f', local: '--orphan', remote: '--exec=touch pwned', operation: 'rebase' },
    {
      path: `my "docs"/it's $(touch pwned) é.txt`,
      local: "Zoë's branch",
      remote: 'a..b.lock',
      operation: 'merge',
    },
    { path: 'task.md', local: 'HEAD', remote: '@{-1}', operation: 'cherry-pick' },
    { path: './main', local: 'main', remote: 'Main/fix', operation: 'merge' },
    { path: '.gitattributes', local: '???', remote: 'refs/heads/main', operation: 'stash-pop' },
  ])('takes odd names as text, and its note can be followed: %j', async ({ local, remote, ...fields }) => {
    const message = '--amend `touch pwned` \u001b[2J';
    const pack = packWith({
      ...fields,
      local: { branch: local, message },
      remote: { branch: remote, message },
    });
    const exercise = await exportPuzzle('own', newPath(), pack);
    const note = readFileSync(
      join(exercise.folder, fields.path === 'task.md' ? 'EXERCISE.md' : 'TASK.md'),
      'utf8',
    );
    expect(note).not.toContain('\u001b');
    solve(exercise);
    for (const [, command] of note.matchAll(/(?:Stage it|Finish): `(.*)`$/gm))
      paste(exercise.folder, command);
    expect(await progressOf(exercise)).toMatchObject({ report: { passed: true }, steps: [] });
    expect(existsSync(join(exercise.folder, 'pwned'))).toBe(false);
  });
});

describe('what is left', () => {
  it.each(OPERATIONS)(
    'after an aborted %s is to start again, which gives the same conflict',
    async (operation) => {
      const exercise = await exportPuzzle('own', newPath(), packWith({ operation }));
      const read = () =>
        readFileSync(join(exercise.folder, 'list.txt'), 'utf8').replace(/^([<|>]{7}) .*/gm, '$1');
      const conflict = read();
      const { abort, command } = stopOf(exercise);
      paste(exercise.folder, abort);
      expect(await stepsOf(exercise)).toEqual(['restart']);
      paste(exercise.folder, `! ${command}`);
      expect(read()).toBe(conflict);
      expect(await stepsOf(exercise)).toEqual(['stage', 'finish']);
    },
  );

  it.each(['merge', 'rebase'])('is the %s, if the right text was committed without it', async (operation) => {
    const exercise = await exportPuzzle('own', newPath(), packWith({ operation }));
    paste(exercise.folder, stopOf(exercise).abort);
    solve(exercise);
    paste(exercise.folder, 'git commit --all --message Typed');
    expect(await stepsOf(exercise)).toEqual(['rewind', 'restart']);
  });

  /** Pastes the commands that `check` prints. Starting the task again stops at its conflict, so that one fails. */
  async function followAdvice(exercise) {
    const tasks = describeTasks(exercise, await progressOf(exercise));
    for (const [, command] of tasks.join('\n').matchAll(/: (git .*)$/gm))
      paste(exercise.folder, command === stopOf(exercise).command ? `! ${command}` : command);
  }
  const RESOLVE = String.raw`printf 'one\ntwo\nthree\n' >list.txt && git add list.txt`;

  it.each([
    ['merge', `! git rebase topic && ${RESOLVE} && git rebase --continue`],
    ['merge', `! git merge --squash topic && ${RESOLVE} && git commit --message Squashed`],
    ['merge', `! git merge --squash topic && ${RESOLVE}`],
    [
      'merge',
      `! git rebase main topic && ${RESOLVE} && git rebase --continue && git switch main && git merge topic`,
    ],
    ['merge', 'git branch --delete --force topic'],
    ['rebase', `! git merge main && ${RESOLVE} && git merge --continue`],
  ])('leads back to the conflict of a %s after: %s', async (operation, detour) => {
    const exercise = await exportPuzzle('own', newPath(), packWith({ operation }));
    paste(exercise.folder, `${stopOf(exercise).abort} && ${detour}`);
    await followAdvice(exercise);
    expect(paste(exercise.folder, 'git status --short')).toBe('UU list.txt\n');
    paste(exercise.folder, `${RESOLVE} && ${stopOf(exercise).finish}`);
    expect(await progressOf(exercise)).toMatchObject({ report: { passed: true }, steps: [] });
  });

  it('is to back out of another operation than that of the task', async () => {
    const exercise = await exportPuzzle('own', newPath(), packWith());
    paste(exercise.folder, 'git merge --abort && ! git rebase topic');
    await followAdvice(exercise);
    expect(await stepsOf(exercise)).toEqual(['restart']);
  });

  it('is to take a backup file out of git, if one is staged or committed', async () => {
    const exercise = await exportPuzzle('own', newPath(), packWith());
    paste(exercise.folder, `cp list.txt list.txt.orig && ${RESOLVE}`);
    expect(await stepsOf(exercise)).toEqual(['finish']);
    paste(exercise.folder, 'git add .');
    expect(await stepsOf(exercise)).toEqual(['untrack', 'finish']);
    paste(exercise.folder, 'git merge --continue');
    expect(mergerace(['check', exercise.folder])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/git rm --cached list.txt.orig\n.*git commit\n$/),
    });
    paste(exercise.folder, 'git rm --cached list.txt.orig');
    expect(await stepsOf(exercise)).toEqual(['commit']);
    paste(exercise.folder, 'git commit --message Tidy');
    expect(await stepsOf(exercise)).toEqual([]);
  });

  it('is to stage and commit a mend, if markers were committed', async () => {
    const exercise = await exportPuzzle('own', newPath(), packWith());
    const after = (command) => {
      paste(exercise.folder, command);
      return stepsOf(exercise);
    };
    paste(exercise.folder, 'git commit --all --no-edit');
    expect(await progressOf(exercise)).toMatchObject({
      report: { fault: { kind: 'markers' } },
      steps: [],
    });
    solve(exercise);
    expect(await stepsOf(exercise)).toEqual(['stage', 'commit']);
    expect(await after('git add list.txt')).toEqual(['commit']);
    expect(await after('git commit --message Mend')).toEqual([]);
    expect(await after('git switch --detach')).toEqual(['switch']);
    expect(await after('rm list.txt')).toEqual(['restore']);
  });

  it('of a stash pop is to drop the stash, and never to commit', async () => {
    const exercise = await exportPuzzle('own', newPath(), packWith({ operation: 'stash-pop' }));
    paste(exercise.folder, 'git add list.txt');
    solve(exercise);
    expect(await stepsOf(exercise)).toEqual(['stage', 'finish']);
    paste(exercise.folder, 'git reset');
    expect(await stepsOf(exercise)).toEqual(['finish']);
    paste(exercise.folder, 'git stash drop');
    expect(await stepsOf(exercise)).toEqual([]);
  });

  it('of a cherry-pick that rightly changes nothing is to skip it', async () => {
    const checks = [{ name: 'as it was', for: 'local', run: 'file.text', expect: 'one\ntwo\n' }];
    const pack = packWith({
      operation: 'cherry-pick',
      checks,
      answers: [{ accepted: ['local'], why: 'It is there.' }],
    });
    const exercise = await exportPuzzle('own', newPath(), pack);
    solve(exercise);
    expect(await stepsOf(exercise)).toEqual(['stage', 'skip']);
    paste(exercise.folder, 'git add list.txt && git cherry-pick --skip');
    expect(await stepsOf(exercise)).toEqual([]);
  });
});

describe('check --submit', () => {
  const CODE = 'K7-PERSONAL';

  async function mockServer(status, answer, headers = {}) {
    const requests = [];
    const server = createServer(async (request, response) => {
      const { method, url } = request;
      requests.push({ method, url, type: request.headers['content-type'], body: await json(request) });
      response.writeHead(status, headers).end(typeof answer === 'string' ? answer : JSON.stringify(answer));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { server, requests, address: `127.0.0.1:${server.address().port}` };
  }

  const submit = (folder, server) =>
    new Promise((resolve) =>
      execFile(
        process.execPath,
        [BUILT, 'check', folder, '--submit', CODE, '--server', server],
        (error, stdout, stderr) => resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      ),
    );

  async function finished(text = 'one\ntwo\nthree\n') {
    const { folder } = await exportPuzzle('own', newPath(), packWith());
    writeFiles(folder, { 'list.txt': text });
    paste(folder, 'git commit --all --no-edit');
    return folder;
  }

  it('sends the whole file, and keeps neither the code nor the address', async () => {
    const { address, requests } = await mockServer(200, {
      passed: true,
      checks: [{ name: 'on the server' }],
    });
    const folder = await finished();
    expect(await submit(folder, `http://${address}/`)).toEqual({
      status: 0,
      output: expect.stringMatching(/ok +on the server\nDone/),
    });
    const body = { code: CODE, puzzle: 'own', text: 'one\ntwo\nthree\n' };
    expect(requests).toEqual([{ method: 'POST', url: '/api/submissions', type: 'application/json', body }]);
    for (const path of filesIn(folder))
      expect(readFileSync(path, 'utf8')).not.toMatch(new RegExp(`${CODE}|${address}`));
  });

  it("gives the server's verdict, not its own", async () => {
    const failure = { expected: '1', actual: '2\u001b[2J' };
    const { address } = await mockServer(200, {
      passed: false,
      checks: [{ name: 'on the server', failure }],
    });
    const { status, output } = await submit(await finished(), address);
    expect(status).toBe(1);
    expect(output).toContain('FAIL  on the server: expected 1, got 2\\u001b[2J');
  });

  it('sends nothing before the operation is finished, nor a file over the limit', async () => {
    const { address, requests } = await mockServer(200, { passed: true, checks: [] });
    const exercise = await exportPuzzle('own', newPath(), packWith());
    solve(exercise);
    expect(await submit(exercise.folder, address)).toEqual({
      status: 1,
      output: expect.stringContaining('Nothing was submitted'),
    });
    expect(await submit(await finished('line\n'.repeat(60_000)), address)).toEqual({
      status: 2,
      output: expect.stringContaining('256 KB'),
    });
    expect(requests).toEqual([]);
  });

  it.each([
    [
      403,
      { code: 'unknown-code', message: 'No learner has this code.' },
      'refused the submission: No learner has this code.',
    ],
    [200, '<html>Sign in to the network</html>', 'did not answer as a Mergerace server does'],
    [307, '', 'status 307'],
  ])('names the cause when the answer is %i %j', async (status, answer, cause) => {
    const { address, requests } = await mockServer(status, answer, { location: '/elsewhere' });
    expect(await submit(await finished(), address)).toEqual({
      status: 2,
      output: expect.stringContaining(cause),
    });
    expect(requests).toHaveLength(1);
  });

  it('says when the server cannot be reached', async () => {
    const { server, address } = await mockServer(200, '');
    server.on('connection', (socket) => socket.resetAndDestroy());
    expect(await submit(await finished(), address)).toEqual({
      status: 2,
      output: expect.stringContaining(`Cannot reach http://${address}`),
    });
  });
});
