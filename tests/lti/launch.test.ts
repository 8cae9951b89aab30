import { randomUUID } from 'node:crypto';
import { changeCourse } from '@mergerace/server/courses/courses';
import { addStudents, saveStudent, studentByKey, studentsOf } from '@mergerace/server/courses/students';
import { createLog } from '@mergerace/server/log';
import { openDatabase } from '@mergerace/server/store/database';
import { StudentDetails } from '@mergerace/shared/course/student';
import { afterAll, describe, expect, it } from 'vitest';
import { serveKnownDeals } from '../support/in-process.ts';
import { ask, connectedCourse, handIn, launch, registrationOf, ticketFor } from '../support/lti.ts';
import { DEEP_LINKING, LTI, newKeyPair, student, TestPlatform, teacher } from '../support/platform.ts';

const [platform, other, keyless] = await Promise.all([1, 2, 3].map(() => TestPlatform.start()));
const db = await openDatabase({});
const { url, clock } = await serveKnownDeals({
  database: db,
  classKey: 'not needed from a platform',
  log: createLog('error'),
  lti: await registrationOf(platform.entry, { ...other.entry, matchBy: ['idNumber'] }, keyless.entry),
});
for (const each of [platform, other, keyless]) Object.assign(each, { tool: url, now: clock.now });
afterAll(() => Promise.all([platform, other, keyless].map((each) => each.down())));

const activity = { id: 'a1', title: 'Merging' };
const course = await connectedCourse(platform);
const click = (more) => ({ person: student('Ada'), context: course.context, activity, ...more });
const enrol = (id, details) =>
  changeCourse(db, id, async (inside) => (await addStudents(inside, id, [StudentDetails.parse(details)]))[0]);

describe('a student', () => {
  it('is seated under their own identity, and under the same one again', async () => {
    const person = student('Ada Lovelace', { email: 'ada@example.edu' });
    const [first, atOnce] = await Promise.all([1, 2].map(() => launch(platform, click({ person }))));
    expect(first).toMatchObject({ step: 'go', path: '/student', key: atOnce.key });
    expect(await studentByKey(db, first.key)).toMatchObject({
      course: course.id,
      student: { name: 'Ada Lovelace', email: 'ada@example.edu', nickname: '' },
    });
    const renamed = { ...person, name: 'Ada King', email: 'king@example.edu' };
    expect((await launch(platform, click({ person: renamed }))).key).toBe(first.key);
    expect((await launch(platform, click({ person: student('Ada Lovelace') }))).key).not.toBe(first.key);
  });

  it('is found on the roster by what the operator trusts, and by nothing else', async () => {
    const listed = await enrol(course.id, { name: 'Bo', email: 'Bo@example.edu', idNumber: '007' });
    const keyOf = async (details) => (await launch(platform, click({ person: student('Bo', details) }))).key;
    expect(await keyOf({ idNumber: '007' })).not.toBe(listed.key);
    expect(await keyOf({ email: 'bo@example.edu' })).toBe(listed.key);
    expect(await keyOf({ email: 'bo@example.edu' })).not.toBe(listed.key);
    const roster = await studentsOf(db, course.id);
    expect(roster.filter(({ email, idNumber }) => /^bo@/i.test(email) || idNumber)).toHaveLength(1);

    const { id, context } = await connectedCourse(other);
    const numbered = await enrol(id, { name: 'Cy', idNumber: '0042' });
    const from = (idNumber) => launch(other, { person: student('Cy', { idNumber }), context, activity });
    expect((await from('0042')).key).toBe(numbered.key);
    expect((await studentByKey(db, (await from('$Person.sourcedId')).key)).student.idNumber).toBe('');
  });

  it.each([
    [{ name: undefined, id: '41' }, '#41'],
    [{ name: null, email: 'dee@example.edu' }, 'dee@example.edu'],
    [{ name: ' Eve\u0000\u202e \n Long'.padEnd(400, 'g') }, 'Eve Long'.padEnd(200, 'g')],
  ])('gets a usable name from %j', async (details, name) => {
    const { key } = await launch(platform, click({ person: student('', details) }));
    expect((await studentByKey(db, key)).student.name).toBe(name);
  });

  it('is told when the course is not connected yet, or has dropped them', async () => {
    const ticket = await ticketFor(platform, click({ context: { id: randomUUID() } }));
    await expect(ask(url, 'lti/open', ticket, { course: { title: 'Mine' } })).rejects.toThrow(
      'lti-not-linked',
    );
    const dropped = click();
    const { student } = await studentByKey(db, (await launch(platform, dropped)).key);
    await saveStudent(db, course.id, { ...student, dropped: true });
    await expect(launch(platform, dropped)).rejects.toThrow('lti-dropped');
  });

  it('reaches no course through another platform that uses the same ids', async () => {
    await expect(launch(other, click())).rejects.toThrow('lti-not-linked');
  });

  it('cannot choose what an activity opens', async () => {
    await expect(ticketFor(platform, click({ activity: undefined }))).rejects.toThrow('lti-teachers-only');
    const ticket = await ticketFor(platform, click());
    await expect(ask(url, 'lti/deep-link', ticket, { assignment: null })).rejects.toThrow(
      'lti-teachers-only',
    );
  });

  it('stays a student though they teach another course', async () => {
    const person = student('Flo');
    person.roles.push('http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor');
    expect((await launch(platform, click({ person }))).path).toBe('/student');
  });
});

describe('a teacher', () => {
  it('opens the course with a link of their own, which stays the same', async () => {
    expect(await launch(platform, click({ person: course.teacher }))).toMatchObject({
      path: `/course/${course.id}`,
      key: course.key,
    });
    const colleague = click({ person: teacher('Hal') });
    const { key } = await launch(platform, colleague);
    expect((await ask(url, `courses/${course.id}`, key)).teacher).toMatchObject({
      name: 'Hal',
      isOwner: false,
    });
    expect((await launch(platform, colleague)).key).toBe(key);
  });

  it('connects a course that exists with its private link alone', async () => {
    const { key: coTeachers } = await launch(platform, click({ person: teacher('Ida') }));
    const lab = click({ person: teacher('Jo'), context: { id: randomUUID(), title: 'Lab B' } });
    const { ticket, ...asked } = await launch(platform, lab);
    expect(asked).toMatchObject({ step: 'course', title: 'Lab B' });
    const connect = (key) => ask(url, 'lti/open', ticket, { course: { id: course.id, key } });
    await expect(connect('a guess')).rejects.toThrow('wrong-course-key');
    await expect(connect(coTeachers)).rejects.toThrow('owner-only');
    expect((await connect(course.key)).address).toBe(`/course/${course.id}#${course.key}`);

    const person = student('Kit');
    const inLab = await launch(platform, click({ person, context: lab.context }));
    expect((await launch(platform, click({ person }))).key).toBe(inLab.key);
  });

  it('makes one course with a colleague who is as quick', async () => {
    const context = { id: randomUUID(), title: 'Twice' };
    const both = await Promise.all(
      ['Lu', 'Max'].map((name) =>
        launch(platform, click({ person: teacher(name), context }), { course: { title: 'Twice' } }),
      ),
    );
    expect(both[0].path).toBe(both[1].path);
    expect(await db.selectFrom('courses').select('id').where('title', '=', 'Twice').execute()).toHaveLength(
      1,
    );
  });

  it('disconnects their own course only, and connects it again without doubling a student', async () => {
    const own = await connectedCourse(platform);
    const visit = click({ context: own.context });
    const { key } = await launch(platform, visit);
    const [{ id }] = (await own.ask('/lms')).contexts;
    await course.ask(`/lms/contexts/${id}`, undefined, 'DELETE');
    await expect(ask(url, `courses/${own.id}/lms`, course.key)).rejects.toThrow('wrong-course-key');
    expect((await own.ask('/lms')).contexts).toHaveLength(1);

    expect((await own.ask(`/lms/contexts/${id}`, undefined, 'DELETE')).contexts).toEqual([]);
    await expect(launch(platform, visit)).rejects.toThrow('lti-not-linked');
    await launch(platform, { ...visit, person: own.teacher }, { course: { id: own.id, key: own.key } });
    expect((await launch(platform, visit)).key).toBe(key);
  });
});

describe('a launch is refused', () => {
  const seconds = () => Math.floor(clock.now() / 1000);
  const returningTo = (address) => ({
    [`${DEEP_LINKING}deep_linking_settings`]: {
      deep_link_return_url: address,
      accept_types: ['ltiResourceLink'],
    },
  });
  it.each([
    ['a wrong signature', () => ({ key: { ...newKeyPair(), kid: platform.key.kid } }), 'lti-wrong-signature'],
    ["another platform's signature", () => ({ key: other.key }), 'lti-wrong-signature'],
    ['no signature', () => ({ alg: 'none' }), 'lti-wrong-signature'],
    ['a wrong audience', () => ({ claims: { aud: 'another tool' } }), 'lti-wrong-audience'],
    ['a second audience', () => ({ claims: { aud: [platform.clientId, 'x'] } }), 'lti-wrong-audience'],
    ['no audience', () => ({ claims: { aud: [] } }), 'lti-wrong-audience'],
    ['a wrong authorised party', () => ({ claims: { azp: 'another tool' } }), 'lti-wrong-audience'],
    ['a wrong deployment', () => ({ claims: { [`${LTI}deployment_id`]: '8' } }), 'lti-unknown-deployment'],
    ['a wrong issuer', () => ({ claims: { iss: other.url } }), 'lti-bad-claim'],
    ['an expired token', () => ({ claims: { exp: seconds() - 90 } }), 'lti-expired'],
    [
      'a token from the future',
      () => ({ claims: { iat: seconds() + 600, exp: seconds() + 660 } }),
      'lti-expired',
    ],
    ['no expiry', () => ({ claims: { exp: undefined } }), 'lti-bad-claim'],
    ['a nonce of its own', () => ({ claims: { nonce: 'made up' } }), 'lti-used'],
    ['another version', () => ({ claims: { [`${LTI}version`]: '1.1' } }), 'lti-bad-claim'],
    ['an unknown message', () => ({ claims: { [`${LTI}message_type`]: 'Other' } }), 'lti-bad-claim'],
    ['no user', () => ({ claims: { sub: undefined } }), 'lti-bad-claim'],
    ['no course', () => ({ context: undefined }), 'lti-bad-claim'],
    ['an observer', () => ({ person: student('Pat', { roles: ['Mentor'] }) }), 'lti-no-role'],
    [
      'a deep link that returns elsewhere',
      () => ({ person: course.teacher, activity: undefined, claims: returningTo(`${other.url}/deep-link`) }),
      'lti-foreign-address',
    ],
  ])('with %s', async (_, fault, reason) => {
    await expect(ticketFor(platform, click(fault()))).rejects.toThrow(`401 ${reason}`);
  });

  it('with a replayed nonce, at once or later, and under a fresh state too', async () => {
    const form = await platform.answerTo(click());
    const twice = await Promise.allSettled([1, 2].map(() => handIn(url, form, platform.url)));
    expect(twice.map(({ reason }) => reason?.message).sort()).toEqual(['401 lti-used', undefined]);
    await expect(handIn(url, form, platform.url)).rejects.toThrow('401 lti-used');
    const { state } = await platform.answerTo(click());
    await expect(handIn(url, { ...form, state }, platform.url)).rejects.toThrow('401 lti-used');
  });

  it('from a page that is not the platform’s, and is confirmed where the browser does not say', async () => {
    const form = await platform.answerTo(click({ person: student('Quinn') }));
    await expect(handIn(url, form, other.url)).rejects.toThrow('401 lti-foreign-address');
    const ticket = await handIn(url, form, 'null');
    expect(await ask(url, 'lti/open', ticket, {})).toMatchObject({ step: 'confirm', name: 'Quinn' });
    expect((await ask(url, 'lti/open', ticket, { confirmed: true })).step).toBe('go');
    await expect(ask(url, 'lti/open', ticket, { confirmed: true })).rejects.toThrow('lti-launch-over');
  });

  it('when the platform declines, is unknown, or sends nonsense', async () => {
    await expect(handIn(url, { error: 'login_required' })).rejects.toThrow('401 lti-declined');
    await expect(handIn(url, {})).rejects.toThrow('400 bad-field');
    const { state } = await platform.answerTo(click());
    await expect(handIn(url, { state, id_token: 'a.b' }, platform.url)).rejects.toThrow(
      'lti-wrong-signature',
    );
    const login = (query) => fetch(`${url}/lti/login?${new URLSearchParams(query)}`, { redirect: 'manual' });
    expect((await login({ iss: platform.url, login_hint: '1' })).status).toBe(303);
    expect(await (await login({ iss: platform.url, client_id: '9', login_hint: '1' })).json()).toMatchObject({
      reason: 'lti-unknown-platform',
      values: { issuer: platform.url, client: '9' },
    });
  });

  it('when the key set redirects, which is not followed', async () => {
    keyless.intercept = (_request, response) => response.redirect(`${other.url}/moved`);
    await expect(ticketFor(keyless, click())).rejects.toThrow('401 lti-no-keys');
    expect(other.requests).not.toContain('GET /moved');
  });

  it('once its login or its ticket is old, and both are then removed', async () => {
    const ticket = await ticketFor(platform, click());
    const form = await platform.answerTo(click({ claims: { exp: seconds() + 86_400 } }));
    clock.skip(3_600_000);
    await expect(handIn(url, form, platform.url)).rejects.toThrow('401 lti-used');
    await expect(ask(url, 'lti/open', ticket, {})).rejects.toThrow('lti-launch-over');
    for (const table of ['lti_logins', 'lti_launches'])
      await expect.poll(() => db.selectFrom(table).selectAll().execute(), { timeout: 30_000 }).toEqual([]);
  });
});

it('takes a token as Canvas shapes it', async () => {
  const claims = { aud: [platform.clientId], azp: platform.clientId, [`${LTI}custom`]: {}, email: null };
  expect((await launch(platform, click({ claims }))).step).toBe('go');
});

it('follows a platform to its new key', async () => {
  platform.key = newKeyPair();
  await expect
    .poll(() => launch(platform, click()), { timeout: 30_000, interval: 500 })
    .toHaveProperty('key');
});

it('publishes only the public half of its key', async () => {
  const { keys } = await (await fetch(`${url}/lti/jwks`)).json();
  expect(keys.map((key) => Object.keys(key).sort())).toEqual([['alg', 'e', 'kid', 'kty', 'n', 'use']]);
});

it('lets only the registered platforms frame, and only LTI pages', async () => {
  const framing = async (path) => {
    const { headers } = await fetch(url + path);
    return [
      /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy'))[1],
      headers.get('x-frame-options'),
    ];
  };
  for (const path of ['/lti/open', '/lti/login', '/lti/student/a/X', '/lti/course/X', '/lti/host/X'])
    expect(await framing(path), path).toEqual([`${platform.url} ${other.url} ${keyless.url}`, null]);
  for (const path of ['/', '/teach', '/student', '/course/X', '/host/X', '/api/catalog'])
    expect(await framing(path), path).toEqual(["'none'", 'DENY']);
  expect((await fetch(`${url}/lti/teach`)).status).toBe(404);
});
