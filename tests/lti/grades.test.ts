import { createLog } from '@mergerace/server/log';
import { openDatabase } from '@mergerace/server/store/database';
import { afterAll, afterEach, expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import {
  ask,
  connectedCourse,
  finishHomework,
  launch,
  registrationOf,
  startHomework,
} from '../support/lti.ts';
import { ENDPOINT, student, TestPlatform, TOOL_URL } from '../support/platform.ts';

const [platform, stranger] = await Promise.all([TestPlatform.start(), TestPlatform.start()]);
const db = await openDatabase({});
const { url, clock, library } = await serveKnownDeals({
  database: db,
  log: createLog('error'),
  lti: await registrationOf(platform.entry),
});
Object.assign(platform, { tool: url, now: clock.now });
const { intercept: passOn } = platform;
afterEach(() => void Object.assign(platform, { intercept: passOn }));
afterAll(() => Promise.all([platform.down(), stranger.down()]));

/** Polls while the server's time runs fast. It never skips as far as a claim on a grade lasts. */
const soon = (read) =>
  expect.poll(
    () => {
      clock.skip(1000);
      return read();
    },
    { timeout: 30_000, interval: 60 },
  );

async function setUp(claims) {
  const course = await connectedCourse(platform);
  const assignment = await course.homework();
  const activity = await course.deepLink(assignment.id);
  const person = student('Ada');
  const click = { person, context: course.context, activity, claims };
  const { key, path } = await launch(platform, click);
  return {
    course,
    assignment,
    activity,
    click,
    key,
    path,
    score: () => platform.scoreOf(activity, person),
    state: async () => (await course.ask('/lms')).contexts[0].activities[0],
  };
}

const onScores = (answer) => {
  platform.intercept = (request, response, next) =>
    request.path.endsWith('/scores') ? answer(response, next) : next();
};

it('links an assignment, opens it for a student, and delivers their grade', async () => {
  const { course, assignment, activity, key, path, score, state } = await setUp();
  expect(activity).toMatchObject({
    type: 'ltiResourceLink',
    title: 'First merges',
    url: `${TOOL_URL}/lti/launch`,
    lineItem: { label: 'First merges', scoreMaximum: 20 },
  });
  expect(path).toBe(`/student/a/${assignment.id}`);
  expect(await state()).toMatchObject({ assignment: assignment.id, graded: true, taken: 0, waiting: [] });

  await startHomework(url, key, assignment);
  await soon(score).toMatchObject({ scoreGiven: 0, scoreMaximum: 20, activityProgress: 'InProgress' });
  await finishHomework(url, key, assignment, library);
  await soon(score).toMatchObject({
    scoreGiven: 20,
    activityProgress: 'Completed',
    gradingProgress: 'FullyGraded',
    submission: { submittedAt: expect.any(String) },
  });
  await soon(state).toMatchObject({ taken: 1, waiting: [] });
  expect(platform.tokens.size).toBe(1);

  await course.ask(`/assignments/${assignment.id}`, { ...assignment, id: undefined, points: 5 }, 'PUT');
  await soon(score).toMatchObject({ scoreGiven: 5, scoreMaximum: 5 });
  await course.ask(`/assignments/${assignment.id}`, { ...assignment, id: undefined, points: 0 }, 'PUT');
  await soon(score).toMatchObject({ gradingProgress: 'NotReady' });
  expect(score()).not.toHaveProperty('scoreGiven');
});

it('links the whole course with no grade, and no assignment of another course', async () => {
  const [course, other] = [await connectedCourse(platform), await connectedCourse(platform)];
  const activity = await course.deepLink(null);
  expect(activity).not.toHaveProperty('lineItem');
  const { id } = await other.homework();
  await expect(course.deepLink(id)).rejects.toThrow('no-such-assignment');

  const click = { person: student('Bo'), context: course.context };
  expect((await launch(platform, { ...click, activity })).path).toBe('/student');
  const foreign = { ...activity, custom: { assignment: id } };
  expect((await launch(platform, { ...click, activity: foreign })).path).toBe('/student');
  const [seen] = (await course.ask('/lms')).contexts[0].activities;
  const choose = (by) => by.ask(`/lms/activities/${seen.id}`, { assignment: id }, 'PUT');
  await expect(choose(course)).rejects.toThrow('no-such-assignment');
  await choose(other);
  expect((await course.ask('/lms')).contexts[0].activities).toMatchObject([
    { assignment: null, graded: false },
  ]);
});

it('lets a teacher give a copied activity this term’s assignment, and sends the grades so far', async () => {
  const { activity } = await setUp();
  const course = await connectedCourse(platform, 'Next term');
  const assignment = await course.homework();
  const copy = { context: course.context, activity: { ...activity, id: 'copy' } };
  const person = student('Cy');
  await startHomework(url, (await launch(platform, { ...copy, person })).key, assignment);
  expect((await launch(platform, { ...copy, person: course.teacher })).path).toBe(`/course/${course.id}/lms`);

  const [{ id }] = (await course.ask('/lms')).contexts[0].activities;
  await course.ask(`/lms/activities/${id}`, { assignment: assignment.id }, 'PUT');
  await soon(() => platform.scoreOf(copy.activity, person)).toMatchObject({ scoreGiven: 0 });
  expect((await launch(platform, { ...copy, person })).path).toBe(`/student/a/${assignment.id}`);
});

it('names who has a grade but never came from the platform, and sends it once they do', async () => {
  const { course, assignment, activity, state } = await setUp();
  const { key } = await course.ask('/students', { name: 'Dee', email: 'dee@example.edu' });
  await startHomework(url, key, assignment);
  expect((await state()).unknown).toEqual(['Dee']);
  const person = student('Dee', { email: 'dee@example.edu' });
  await launch(platform, { person, context: course.context, activity: await course.deepLink(null) });
  await soon(() => platform.scoreOf(activity, person)).toMatchObject({ scoreGiven: 0 });
  expect((await state()).unknown).toEqual([]);
});

it('tells the teacher why a grade waits, waits ever longer, and sends it when asked', async () => {
  const { course, assignment, key, score, state } = await setUp();
  onScores((response) => response.status(422).json({ errors: 'This assignment is still\u0000 unpublished' }));
  await startHomework(url, key, assignment);
  const waiting = async () => (await state()).waiting[0];
  await soon(waiting).toMatchObject({
    name: 'Ada',
    problem: 'refused',
    detail: expect.stringMatching(/^422 .*unpub/),
  });

  const row = () =>
    db.selectFrom('lti_grades').selectAll().where('problem', '=', 'refused').executeTakeFirstOrThrow();
  await db
    .updateTable('lti_grades')
    .set({ failures: 5000, due_at: 0 })
    .where('problem', '=', 'refused')
    .execute();
  await soon(row).toMatchObject({ failures: 5001 });
  expect(((await row()).due_at - clock.now()) / 3_600_000).toBeCloseTo(1, 1);

  platform.intercept = passOn;
  await course.ask('/lms/resend', {});
  await soon(score).toMatchObject({ scoreGiven: 0 });
  await soon(state).toMatchObject({ taken: 1, waiting: [] });
});

it('sends again a grade that changed while it was on its way', async () => {
  const { assignment, key, score } = await setUp();
  let release = null;
  onScores((_response, next) => {
    platform.intercept = passOn;
    release = next;
  });
  await startHomework(url, key, assignment);
  await soon(() => release).not.toBeNull();
  await finishHomework(url, key, assignment, library);
  await expect
    .poll(() => ask(url, 'student', key), { timeout: 30_000, interval: 300 })
    .toMatchObject({ assignments: [{ grade: { finished: true } }] });
  release();
  await soon(score).toMatchObject({ scoreGiven: 20, activityProgress: 'Completed' });
});

it('gets a new access token when the platform has forgotten the last', async () => {
  const { assignment, key, score } = await setUp();
  platform.tokens.clear();
  await startHomework(url, key, assignment);
  await soon(score).toBeDefined();
});

it('calls no address but the platform’s, whatever a launch or a redirect names', async () => {
  const scope = ['https://purl.imsglobal.org/spec/lti-ags/scope/score'];
  const named = await setUp({ [ENDPOINT]: { scope, lineitem: `${stranger.url}/lineitems/1/lineitem` } });
  await startHomework(url, named.key, named.assignment);
  await soon(named.state).toMatchObject({ waiting: [{ problem: 'unregistered', detail: stranger.url }] });

  const moved = await setUp();
  onScores((response) => response.redirect(307, `${stranger.url}/lineitems/1/lineitem/scores`));
  await startHomework(url, moved.key, moved.assignment);
  await soon(moved.state).toMatchObject({ waiting: [{ problem: 'redirected', detail: '307' }] });
  expect(stranger.requests).toEqual([]);
});

it('exports and erases what it holds of a student, and lets an assignment and a course go', async () => {
  const { course, assignment, click, key, state } = await setUp();
  await startHomework(url, key, assignment);
  await soon(state).toMatchObject({ taken: 1 });
  const { student: id } = await db
    .selectFrom('lti_students')
    .select('student')
    .where('person', '=', click.person.id)
    .executeTakeFirstOrThrow();
  expect((await course.ask(`/students/${id}/export.json`)).lms).toMatchObject({
    identities: [{ userId: click.person.id }],
    grades: [{ activity: 'First merges' }],
  });
  await course.ask(`/students/${id}`, undefined, 'DELETE');
  for (const table of ['lti_students', 'lti_members', 'lti_grades'])
    expect(await db.selectFrom(table).selectAll().where('student', '=', id).execute()).toEqual([]);

  await course.ask(`/assignments/${assignment.id}`, undefined, 'DELETE');
  expect((await launch(platform, click)).path).toBe('/student');
  await course.ask('', undefined, 'DELETE');
  await expect(launch(platform, click)).rejects.toThrow('lti-not-linked');
});
