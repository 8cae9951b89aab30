import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readClassPlans } from '@mergerace/server/packs/class-plans';
import { openDatabase } from '@mergerace/server/store/database';
import { toText } from '@mergerace/shared/merge/lines';
import { versionOf } from '@mergerace/shared/merge/merge';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { expect, it, onTestFinished } from 'vitest';
import { asHost, hostClass, rightlyIn } from '../support/class.ts';
import { git } from '../support/git.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';
import { BUILT } from '../support/served.ts';

const database = await openDatabase({});
const { url, library } = await serveKnownDeals({ database });
const { curated } = library.packs[0];
const rightly = rightlyIn(curated);
const pragma = (text) =>
  database.executeQuery({ sql: `pragma ${text}`, parameters: [], query: { kind: 'RawNode' } });

it.each(readClassPlans())(
  'the $minutes-minute plan makes a class, with notes for every round',
  async ({ rounds }) => {
    const { host } = await hostClass(url, rounds);
    expect(host.console.rounds.map(({ puzzles, notes }) => [puzzles.length, notes.length > 50])).toEqual(
      rounds.map(({ puzzles }) => [puzzles.length, true]),
    );
  },
);

it.each([
  [/no puzzle "nope"/, { puzzles: ['nope'] }],
  [/Round 1 has no puzzles/, { concepts: ['nope'] }],
  [/no such pack/, { pack: 'nope' }],
  [/no agent/, { opponent: 'agent' }],
])('a round is refused with %s', async (cause, round) => {
  await expect(hostClass(url, [round])).rejects.toThrow(cause);
});

it('a paused round takes no move, a late joiner enters it, and the AI races along', async () => {
  const { host, code } = await hostClass(url, [
    { concepts: ['superset'], length: 2, seconds: 600, opponent: 'senior' },
  ]);
  const early = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await early.until(() => early.view);
  host.room.send('pause', { paused: true });
  await early.until(() => early.state.pausedAt);
  await expect(early.move({ action: 'auto-merge' })).rejects.toThrow('paused');

  const late = await Player.join(url, code);
  host.room.send('pause', { paused: false });
  await late.until(() => late.view && !late.state.pausedAt);
  await late.finish(rightly);
  await host.until(() => host.console.learners[1].cells.join() === 'right,right');
  await early.until(() => early.state.seats.ai1.landed > 0);
});

it('a round ends by itself, and waits for the learner with extra time', async () => {
  const { host, code } = await hostClass(url, [{ puzzles: ['month-zero'], seconds: 2 }]);
  const [plain, helped] = [await Player.join(url, code), await Player.join(url, code)];
  host.room.send('start', { round: 0 });
  await helped.until(() => helped.me.racing);
  host.room.send('extend', { learner: 'p2', seconds: 600 });
  await expect.poll(() => plain.state.endsAt && Date.now() > plain.state.endsAt).toBe(true);
  await expect(plain.move({ action: 'auto-merge' })).rejects.toThrow('The time is up');
  await helped.finish(rightly);
  await plain.until(() => plain.review);
});

it('homework is taken round after round with no host there, and closes at its deadline', async () => {
  const made = await hostClass(url, [
    { puzzles: ['month-zero'] },
    { puzzles: ['retired-flag'], seconds: 60 },
  ]);
  made.host.room.send('homework', { deadline: Date.now() + 3_600_000 });
  await made.host.until(() => made.host.console.deadline);
  await made.host.leave();

  const learner = await Player.join(url, made.code);
  for (const round of [1, 2]) {
    await learner.until(() => learner.state.round === round && learner.view?.stage === 'merge');
    await learner.move({ action: 'auto-merge' });
    while (learner.view.current !== null)
      await learner.move({ action: 'resolve', resolution: rightly(learner.view) });
    await learner.move({ action: 'next' });
  }
  expect((await learner.until(() => learner.review)).review.round).toBe(2);

  const host = await Player.connect(url, made.code, { role: 'host', key: made.hostKey });
  host.room.send('homework', { deadline: Date.now() + 3000 });
  await host.until(() => host.console?.rounds.every(({ state }) => state === 'over'));
  expect((await (await asHost(url, made, '/report')).json()).learners).toMatchObject([
    { score: 200, right: 2, tried: 2 },
  ]);
});

it('a file from a terminal is judged by the server, and shows on the console', async () => {
  const puzzle = curated.find(({ id }) => id === 'coupon-then-round');
  const { host, code } = await hostClass(url, [{ puzzles: ['month-zero', puzzle.id], terminal: true }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.state.phase === 'racing');
  const submit = (lines, extra) =>
    post(url, 'submissions', {
      code: learner.state.tasks.code.toLowerCase(),
      puzzle: puzzle.id,
      text: toText(lines),
      ...extra,
    });

  expect(await submit(modelFile(puzzle), { code: `${code}-XXXXXXXX` })).toMatchObject({ status: 403 });
  expect(await submit(modelFile(puzzle), { puzzle: 'retired-flag' })).toMatchObject({ code: 'out-of-turn' });
  expect(await submit(versionOf(firstFile(puzzle).regions, 'local'))).toMatchObject({
    status: 200,
    passed: false,
  });
  await host.until(() => host.console.learners[0].cells[1] === 'stuck');
  expect(await submit(modelFile(puzzle))).toMatchObject({ status: 200, passed: true });
  await host.until(() => host.console.learners[0].cells.join() === ',fixed');
  expect(learner.view).toBeUndefined();
});

it('the CSV has a byte-order mark and accents, and a formula stays text', async () => {
  const made = await hostClass(url, [{ title: '@Ronde "é"', puzzles: ['month-zero'] }]);
  for (const nickname of ['=1+1', 'Zoë, 李', '-2']) await Player.join(url, made.code, nickname);
  made.host.room.send('start', { round: 0 });
  await made.host.until(() => made.host.console.rounds[0].state === 'running');
  const ofRound = (column) => `"Round 1 @Ronde ""é"": ${column}"`;
  expect(
    Buffer.from(await (await asHost(url, made, '/export.csv')).arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    [
      '\uFEFF"Learner","Score","Right first time","Tried"',
      ...['right', 'tried'].map(ofRound),
      '"Possible","Puzzles dealt","Puzzles done","First move","Last move"',
      ...['possible', 'dealt', 'done', 'first move', 'last move'].map(ofRound),
    ].join(),
    ...[`"'-2"`, `"'=1+1"`, '"Zoë, 李"'].map((name) => `${name},0,0,0,0,0,1,1,0,"","",1,1,0,"",""`),
    '',
  ]);
});

it('secrets are stored only as hashes', async () => {
  const made = await hostClass(url, [{ puzzles: ['month-zero'] }]);
  const learner = await Player.join(url, made.code, 'findable');
  const stored = JSON.stringify(await database.selectFrom('events').selectAll().execute());
  expect(['findable', made.hostKey, learner.welcome.key].map((text) => stored.includes(text))).toEqual([
    true,
    false,
    false,
  ]);
});

it('on a full disk a move is refused and the host is told, and it can be made again afterwards', async () => {
  const made = await hostClass(url, [{ puzzles: ['greeting-two-changes'] }]);
  const { host } = made;
  const learner = await Player.join(url, made.code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.view);
  await learner.move({ action: 'auto-merge' });

  const long = { action: 'resolve', resolution: { text: `// ${'é'.repeat(7000)}` } };
  await pragma('max_page_count = 1');
  await expect(learner.move(long)).rejects.toThrow('not saved');
  await host.until(() => /full/.test(host.console.storageFailure));
  expect(learner.view.step).toBe(1);

  await pragma('max_page_count = 1000000');
  expect((await learner.move(long)).step).toBe(2);
  await host.until(() => !host.console.storageFailure);
  expect((await (await asHost(url, made, '/export.json')).json()).moves.map(({ step }) => step)).toEqual([
    0, 1,
  ]);
});

it('`mergerace check --submit` hands in an exported puzzle, which shows on the console', async () => {
  const puzzle = curated.find(({ id }) => id === 'month-zero');
  const { host, code } = await hostClass(url, [{ puzzles: [puzzle.id], terminal: true }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.state.phase === 'racing');

  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (...args) => promisify(execFile)(process.execPath, [BUILT, ...args], { cwd: folder });
  await run('export', puzzle.id, '.');
  writeFileSync(join(folder, firstFile(puzzle).path), toText(modelFile(puzzle)));
  git(folder, 'commit', '--all', '--no-edit');
  await run('check', '--submit', learner.state.tasks.code, '--server', url);
  await host.until(() => host.console.learners[0].cells[0] === 'right');
});
