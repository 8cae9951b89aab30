import { CourseRooms } from '@mergerace/server/courses/course-rooms';
import { changeCourse, createCourse } from '@mergerace/server/courses/courses';
import { gradebookOf } from '@mergerace/server/courses/gradebook';
import { readLibrary } from '@mergerace/server/packs/library';
import { startServer } from '@mergerace/server/server';
import { openDatabase } from '@mergerace/server/store/database';
import { Store } from '@mergerace/server/store/store';
import { removeOld } from '@mergerace/server/upkeep';
import { wallTime } from '@mergerace/shared/course/time-zone';
import { expect, it, onTestFinished } from 'vitest';
import { skippingClock } from '../support/clock.ts';
import { asking, attempt, DAY, dealIn, makeCourse, play, scoreFor, tally } from '../support/course.ts';
import { QUICK_RULES } from '../support/in-process.ts';
import { onBothDatabases, onPostgres, openForTest } from '../support/postgres.ts';

const library = readLibrary();
const TWO = { puzzles: ['who-changed-it', 'retired-flag'] };
const TABLES = [
  'courses',
  'teachers',
  'students',
  'assignments',
  'pools',
  'extensions',
  'course_rooms',
  'attempts',
  'grades',
  'plans',
  'rooms',
  'events',
];

async function serveOn(place) {
  const [database, clock] = [await openDatabase(place), skippingClock()];
  const server = await startServer({
    database,
    clock,
    library,
    rules: { ...QUICK_RULES, fixWaitMs: 0 },
    port: 0,
    host: '127.0.0.1',
  });
  let closing = null;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.port}`, database, clock, close };
}

const rowsIn = async (db) =>
  (await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute()))).flat();

onBothDatabases('a course', (_, freshPlace) => {
  it('is copied without its students, and deleted whole', async () => {
    const { url, database } = await serveOn(await freshPlace());
    const course = await makeCourse(url);
    const [ada, bo] = course.students;
    const deadline = Date.parse('2099-03-02T23:59+01:00');
    const homework = await course.setHomework([TWO], { deadline });
    await course.setClass([TWO], { groups: ['A', 'B'] });
    await course.ask('/plans', { title: 'A plan', rounds: [{ title: 'A round' }] }, 'PUT');
    await course.ask('/teachers', { name: 'A tutor' });
    await course.ask(
      `/assignments/${homework.id}/extensions`,
      { students: [bo.id], deadline: deadline + DAY },
      'PUT',
    );
    for (const student of [ada, bo]) {
      const player = await attempt(url, student, homework);
      await play(player, await dealIn(database, player.code));
    }
    await course.ask(`/students/${ada.id}`, undefined, 'DELETE');
    await expect
      .poll(async () => (await course.ask('/gradebook')).rows.map(({ score }) => score))
      .toEqual([10, 0]);

    const { id, key } = await course.ask('/copy', { title: 'Next term', days: 182 });
    const ask = asking(url, `courses/${id}`, key);
    await course.ask('', undefined, 'DELETE');
    const copy = await ask();
    expect(copy).toMatchObject({
      students: 0,
      teachers: [{ isOwner: true }],
      groups: [{ name: 'A' }, { name: 'B' }],
      plans: [{ title: 'A plan' }],
      assignments: [
        { rounds: homework.rounds, hasBegun: false, extensions: [] },
        { kind: 'class', rooms: [] },
      ],
    });
    expect(wallTime(copy.assignments[0].deadline, 'Europe/Madrid'), 'across a change of the clocks').toBe(
      '2099-08-31T23:59',
    );
    await ask('', undefined, 'DELETE');
    expect(await rowsIn(database)).toEqual([]);
  });

  it('takes from the log a grade that a process died before saving, and outlives retention while it is in use', async () => {
    const place = await freshPlace();
    const { url, database, clock, close } = await serveOn(place);
    const course = await makeCourse(url);
    const player = await attempt(
      url,
      course.students[0],
      await course.setHomework([TWO], { deadline: clock.now() + 50 * DAY }),
    );
    const [marked, unplayed] = await Promise.all(
      ['course_rooms', 'attempts'].map((table) => database.selectFrom(table).selectAll().executeTakeFirst()),
    );
    const deal = await dealIn(database, player.code);
    await play(player, deal, { errs: (pr) => pr === 0 });
    await close();

    // As a killed process leaves them: the moves are in the log, and nothing else has been written since.
    const db = await openForTest(place);
    await db.updateTable('course_rooms').set(marked).execute();
    await db.updateTable('attempts').set(unplayed).execute();
    await db.deleteFrom('grades').execute();
    const store = new Store(db, clock);
    const rooms = new CourseRooms(store);
    const changes = [];
    rooms.grades.onChange(async (_db, { student }) => changes.push(student));
    await rooms.recover();
    await rooms.recover();
    expect(changes).toEqual([course.students[0].id]);
    expect((await gradebookOf(store, course.id)).rows[0].cells).toEqual([
      ['finished', scoreFor(10, tally(deal, { errs: (pr) => pr === 0 }))],
    ]);

    const before = await rowsIn(db);
    clock.skip(60 * DAY);
    await removeOld({ store }, 30);
    expect(await rowsIn(db)).toEqual(before);
    clock.skip(30 * DAY);
    await removeOld({ store }, 30);
    expect(await rowsIn(db)).toEqual([]);
  });
});

onPostgres('changes to one course', (freshDatabase) => {
  it('wait their turn without a connection, also behind one that fails', async () => {
    const db = await freshDatabase();
    const { id } = await createCourse(db, { title: 'Tools', timeZone: 'UTC' }, 0);
    const [begun, held] = [Promise.withResolvers(), Promise.withResolvers()];
    const first = changeCourse(db, id, () => {
      begun.resolve();
      return held.promise;
    });
    const others = Array.from({ length: 30 }, () => changeCourse(db, id, async () => {}));
    const read = () => db.selectFrom('courses').select('version').execute();
    await begun.promise;
    expect(await read()).toEqual([{ version: 0 }]);
    held.reject(new Error('refused'));
    await expect(first).rejects.toThrow('refused');
    await Promise.all(others);
    expect(await read()).toEqual([{ version: 30 }]);
  });
});
