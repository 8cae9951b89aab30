import { readLibrary } from '@mergerace/server/packs/library';
import { expect, it, onTestFinished } from 'vitest';
import {
  ask,
  connectedCourse,
  finishHomework,
  handIn,
  launch,
  registrationText,
  startHomework,
  withFile,
} from '../support/lti.ts';
import { student, TestPlatform } from '../support/platform.ts';
import { onBothDatabases, onPostgres, openForTest } from '../support/postgres.ts';
import { serve } from '../support/served.ts';

const PATIENCE = { timeout: 40_000, interval: 200 };

async function startPlatform() {
  const platform = await TestPlatform.start();
  onTestFinished(() => platform.down());
  return platform;
}

async function serveFor(platform, { data, database }) {
  const place = data ? ['--data', data] : ['--database', database];
  const server = await withFile(registrationText(platform.entry), (file) => serve(['--lti', file, ...place]));
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

onBothDatabases('a grade', (_freshDatabase, freshPlace) => {
  it('survives the platform being down, and the server being killed while it sends', async () => {
    const [platform, place] = await Promise.all([startPlatform(), freshPlace()]);
    const first = await serveFor(platform, place);
    platform.tool = first.url;
    const course = await connectedCourse(platform);
    const assignment = await course.homework();
    const activity = await course.deepLink(assignment.id);
    const person = student('Ada');
    const { key } = await launch(platform, { person, context: course.context, activity });
    const state = async () => (await course.ask('/lms')).contexts[0].activities[0];

    await platform.down();
    await finishHomework(first.url, key, assignment, readLibrary());
    await expect.poll(state, PATIENCE).toMatchObject({ waiting: [{ name: 'Ada', problem: 'unreachable' }] });

    const sending = Promise.withResolvers();
    platform.intercept = ({ path }, _response, next) =>
      path.endsWith('/scores') ? sending.resolve() : next();
    await platform.up();
    await course.ask('/lms/resend', {});
    await sending.promise;
    await first.stop('SIGKILL');
    expect(platform.scores.size).toBe(0);

    // This stands in for the half minute after which the dead process's claim runs out.
    await (await openForTest(place))
      .updateTable('lti_grades')
      .set((row) => ({ due_at: row('due_at', '-', 30_000) }))
      .execute();
    // The new server sends as it starts, and the platform has to know by then where its keys are.
    const restarted = serveFor(platform, place).then(({ url }) => Object.assign(platform, { tool: url }));
    platform.intercept = (_request, _response, next) => restarted.then(() => next());
    await restarted;
    await expect
      .poll(() => platform.scoreOf(activity, person), PATIENCE)
      .toMatchObject({ scoreGiven: 20, scoreMaximum: 20, activityProgress: 'Completed' });
    await expect.poll(state, PATIENCE).toMatchObject({ taken: 1, waiting: [] });
  });
});

onPostgres('two processes', (_freshDatabase, freshPlace) => {
  it('share their key, each launch and the queue', async () => {
    const [platform, place] = await Promise.all([startPlatform(), freshPlace()]);
    const [one, two] = (await Promise.all([1, 2].map(() => serveFor(platform, place)))).map(({ url }) => url);
    const keySets = await Promise.all([one, two].map(async (url) => (await fetch(`${url}/lti/jwks`)).json()));
    expect(keySets[0]).toEqual(keySets[1]);

    platform.tool = one;
    const course = await connectedCourse(platform);
    const assignment = await course.homework();
    const activity = await course.deepLink(assignment.id);
    const people = Array.from({ length: 12 }, (_, index) => student(`Student ${index}`));
    const keys = await Promise.all(
      people.map(async (person) => {
        const form = await platform.answerTo({ person, context: course.context, activity }, one);
        const tries = await Promise.allSettled([one, two].map((url) => handIn(url, form, platform.url)));
        expect(tries.map(({ reason }) => reason?.message).sort()).toEqual(['401 lti-used', undefined]);
        const { address } = await ask(two, 'lti/open', tries.find(({ value }) => value).value, {});
        return address.split('#')[1];
      }),
    );

    // The first score is held until another arrives, which only the other process can send.
    const scores = () => platform.requests.filter((request) => request.endsWith('/scores'));
    const second = Promise.withResolvers();
    platform.intercept = ({ path }, _response, next) => {
      if (scores().length > 1) second.resolve();
      if (path.endsWith('/scores')) second.promise.then(() => next());
      else next();
    };
    await Promise.all(keys.map((key) => startHomework(one, key, assignment)));
    await expect
      .poll(async () => (await course.ask('/lms')).contexts[0].activities, PATIENCE)
      .toMatchObject([{ taken: 12, waiting: [] }]);
    expect(platform.tokens.size).toBe(2);
    expect(scores()).toHaveLength(12);
  });
});
