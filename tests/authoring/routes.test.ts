import { coursePack } from '@mergerace/server/authoring/course-pack';
import { Grader } from '@mergerace/server/grading/grader';
import { Verdicts } from '@mergerace/server/grading/verdicts';
import { openDatabase } from '@mergerace/server/store/database';
import { COURSE_PACK } from '@mergerace/shared/authoring/pack';
import { LOCALE_HEADER } from '@mergerace/shared/locale';
import { expect, it, onTestFinished, vi } from 'vitest';
import { dealIn, makeCourse, play } from '../support/course.ts';
import { serveKnownDeals } from '../support/in-process.ts';
import { get, Player, post } from '../support/player.ts';
import { trip } from './drafts.ts';

const database = await openDatabase({});
const { url } = await serveKnownDeals({ database });

const newCourse = () => post(url, 'courses', { title: 'Tools', timeZone: 'UTC' });
const ask = async ({ id, key }, method, path, body) => {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/courses/${id}${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
};

const [ours, theirs] = [await newCourse(), await newCourse()];
const { id } = await ask(ours, 'POST', '/pack/puzzles', { draft: trip() });

it.each([
  ['GET', ''],
  ['GET', '/files'],
  ['POST', '/files', { files: {} }],
  ['GET', '/examples/python'],
  ['POST', '/trials', { draft: trip() }],
  ['POST', '/puzzles', { draft: trip() }],
  ['GET', `/puzzles/${id}`],
  ['PUT', `/puzzles/${id}`, { draft: trip() }],
  ['DELETE', '/puzzles/another'],
  ['DELETE', '/duels/another'],
])("%s pack%s is for the course's own teachers", async (method, path, body) => {
  const statusFor = async (key) => (await ask({ id: ours.id, key }, method, `/pack${path}`, body)).status;
  expect([await statusFor(''), await statusFor(theirs.key), await statusFor(ours.key)]).toEqual([
    403, 403, 200,
  ]);
});

it('offers the pack to nobody outside its course', async () => {
  expect(await ask(theirs, 'GET', `/pack/puzzles/${id}`)).toMatchObject({ reason: 'puzzle-not-in-pack' });
  const plan = { title: 'A class', rounds: [{ title: 'A round', pack: COURSE_PACK, puzzles: [id] }] };
  expect(await post(url, 'classes', plan)).toMatchObject({ reason: 'no-such-pack' });
  expect(await get(url, `class-options/${COURSE_PACK}/${id}`)).toMatchObject({ reason: 'no-such-pack' });
});

it('limits how often a course changes its pack', async () => {
  const course = await newCourse();
  const replies = await Promise.all(Array.from(Array(61), () => ask(course, 'DELETE', '/pack/puzzles/none')));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
});

it("judges a pick in a course's puzzle beside the thread of the picks", async () => {
  const grader = new Grader();
  onTestFinished(() => grader.close());
  const aside = vi.spyOn(grader, 'aside');
  const [puzzle] = (await coursePack(database, ours.id)).curated;
  expect(await new Verdicts(grader).on(puzzle, 0, { lines: ['8:30, front gate'] }, 'p1')).toMatchObject({
    passed: false,
  });
  expect(aside).toHaveBeenCalledOnce();
});

it("shows a pack's translations in its own course, to those who read that language", async () => {
  const [translated, plain] = [await makeCourse(url), await makeCourse(url)];
  for (const course of [translated, plain]) await course.ask('/pack/puzzles', { draft: trip() });
  const files = { 'translations/es.yaml': 'The museum trip: La visita\nUse the side gate: Por el lateral\n' };
  await translated.ask('/pack/files', { files });

  const shownIn = async (course, locale) => {
    const homework = await course.setHomework([{ pack: COURSE_PACK, puzzles: [id] }], { reviews: 'attempt' });
    const { room, key } = await course.students[0].ask(`/assignments/${homework.id}/attempts`, { number: 1 });
    const reader = { [LOCALE_HEADER]: locale };
    const player = await Player.connect(url, room, { key }, reader);
    const view = JSON.stringify((await player.until(() => player.view)).view);
    await play(player, await dealIn(database, room));
    const read = async (path, secret) =>
      (
        await fetch(`${url}/api/${path}`, { headers: { ...reader, authorization: `Bearer ${secret}` } })
      ).text();
    const review = await read(`rooms/${room}/reviews/1`, key);
    const options = await read(`courses/${course.id}/class-options`, course.key);
    return [view, review, options].map((text) => /La visita"|Por el lateral/.test(text));
  };
  expect(await shownIn(translated, 'es')).toEqual([true, true, true]);
  expect(await shownIn(translated, 'zh-Hans')).toEqual([false, false, false]);
  expect(await shownIn(plain, 'es')).toEqual([false, false, false]);
});
