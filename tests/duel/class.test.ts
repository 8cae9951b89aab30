import { openDatabase } from '@mergerace/server/store/database';
import { expect, it } from 'vitest';
import { asHost, hostClass } from '../support/class.ts';
import { joinRoom, makeCourse } from '../support/course.ts';
import { drillDuel } from '../support/drill-duel.ts';
import { builtInDuel, duelMove, pushBoth, reaching, skipUntil, ticketOn } from '../support/duel.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { Player, post } from '../support/player.ts';

const database = await openDatabase({});
const { url, clock } = await serveKnownDeals({ database });
const duel = builtInDuel('pizza-order');
const [{ merged }] = duel.rounds;
const changeOf = (player) => ticketOn(duel, player.duel.ticket.branch).changes[0];

async function classOf(names, rounds, extra) {
  const made = await hostClass(url, rounds, extra);
  const learners = [];
  for (const nickname of names) learners.push(await Player.join(url, made.code, nickname));
  return { ...made, learners };
}

it('marks a duel by what each learner did themselves, through its end and its reopening', async () => {
  const made = await classOf(['Ada', 'Bo'], [{ duel: duel.id, seconds: 600 }], { scoring: 'accuracy' });
  const { host, learners } = made;
  const [ada, bo] = learners;
  host.room.send('start', { round: 0 });
  await Promise.all(learners.map((learner) => reaching(learner, 'write')));
  clock.skip(1000);
  await duelMove(ada, 'push', changeOf(ada));
  const late = await reaching(await Player.join(url, made.code, 'Cy'), 'write');
  expect(late.duel.players[1].level).toBe('mid');
  const screen = await Player.connect(url, made.code, { role: 'watcher' });
  expect((await screen.until(() => screen.projector)).projector.stations).toEqual([2, 1, 0, 0]);
  expect(JSON.stringify([host.console, bo.duel, bo.state])).not.toMatch(/total \+= 3|total -= 5/);

  host.room.send('end', {});
  await reaching(bo, 'look-back');
  expect((await bo.refusalOf('duel', { match: 0, step: 0, action: 'take-model' })).reason).toBe('duel-over');
  host.room.send('reopen', { round: 0 });
  await reaching(bo, 'write');
  await duelMove(bo, 'take-model');
  await duelMove(bo, 'pull');
  await duelMove(bo, 'commit', merged);
  await duelMove(ada, 'commit', changeOf(ada));
  await duelMove(ada, 'commit', merged);

  const report = await (await asHost(url, made, '/report')).json();
  expect(report.learners).toMatchObject([
    { nickname: 'Ada', score: 100 + 50 + 80, right: 1, tried: 2, possible: 2, done: 1, dealt: 1 },
    { nickname: 'Bo', score: 20 + 100, right: 1, tried: 2, possible: 2, done: 1 },
    { nickname: 'Cy', score: 0, right: 0, tried: 0, possible: 2, done: 0, firstMoveAt: null },
  ]);
  expect(report.concepts).toEqual([{ concept: 'duel', right: 2, tried: 4, possible: 6 }]);
});

it('shows no change of a partner before the merge, although the host ends the round and reopens it', async () => {
  const made = await classOf(['Ada', 'Bo'], [{ duel: duel.id }]);
  const [ada, bo] = made.learners;
  made.host.room.send('start', { round: 0 });
  await Promise.all(made.learners.map((learner) => reaching(learner, 'write')));
  clock.skip(1000);
  await duelMove(ada, 'push', `// secret\n${changeOf(ada)}`);
  made.host.room.send('end', {});
  await reaching(bo, 'look-back');
  expect(JSON.stringify(bo.duel)).not.toContain('secret');
});

it('sets each learner against the AI in homework, and then goes on to the next round', async () => {
  const made = await classOf(['Ada', 'Bo'], [{ duel: duel.id }, { puzzles: ['two-comments'] }]);
  const [ada] = made.learners;
  made.host.room.send('homework', { deadline: clock.now() + 86_400_000 });
  for (const learner of made.learners)
    expect((await reaching(learner, 'write')).duel.players[1].level).toBe('mid');
  await duelMove(ada, 'push', changeOf(ada));
  await skipUntil(clock, reaching(ada, 'merge'));
  await duelMove(ada, 'commit', merged);
  await skipUntil(
    clock,
    ada.until(() => ada.view),
  );
  expect(ada.state).toMatchObject({ round: 2, rounds: [{ reviewable: true }, { reviewable: false }] });
});

it("grades a course's duel, and erases one student's code without changing their partner's grade", async () => {
  const course = await makeCourse(url);
  const lab = await course.setClass([{ duel: duel.id }]);
  const { code } = await course.ask(`/assignments/${lab.id}/rooms`, {});
  const host = await Player.connect(url, code, { role: 'host', key: course.key });
  const learners = [];
  for (const student of course.students.slice(0, 2)) learners.push(await joinRoom(url, student, code));
  const [ada, bo] = learners;
  host.room.send('start', { round: 0 });
  await Promise.all(learners.map((learner) => reaching(learner, 'write')));
  clock.skip(1000);
  await pushBoth(learners, [`// typed by Ada\n${changeOf(ada)}`, changeOf(bo)]);
  await duelMove(ada, 'give-up');
  await duelMove(bo, 'commit', merged);

  const grades = async () => (await course.ask('/gradebook')).rows.map(({ cells }) => cells[0]);
  await expect
    .poll(async () => (await grades()).slice(0, 2), { timeout: 20_000 })
    .toEqual([
      ['finished', 5],
      ['finished', 10],
    ]);
  const { id } = course.students[0];
  expect(JSON.stringify(await course.ask(`/students/${id}/export.json`))).toContain('typed by Ada');
  await course.ask(`/students/${id}`, undefined, 'DELETE');
  expect(JSON.stringify(await database.selectFrom('events').selectAll().execute())).not.toContain(
    'typed by Ada',
  );
  const back = await reaching(await joinRoom(url, course.students[1], code), 'look-back');
  expect(back.duel.players[0].score).toBe(bo.duel.players[0].score);
  expect((await grades())[0]).toEqual(['finished', 10]);
});

it('refuses a class whose duel the pack does not have', async () => {
  const plan = { title: 'A class', rounds: [{ title: 'A round', duel: 'nothing' }] };
  expect((await post(url, 'classes', plan)).reason).toBe('no-such-duel');
});

it('loses no acknowledged move of three pairs when the server is killed', async () => {
  const seen = await drillDuel({ pairs: 3, duel: duel.id, runs: 4, everyMs: 100 });
  expect(seen).toMatchObject({ lost: 0, doubled: 0 });
  expect(seen.acknowledged).toBeGreaterThan(24);
});
