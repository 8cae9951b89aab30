import { openDatabase } from '@mergerace/server/store/database';
import { expect, it } from 'vitest';
import { asking, attempt, dealIn, joinRoom, makeCourse, play } from '../support/course.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { get, Player, post } from '../support/player.ts';

const database = await openDatabase({});
const { url } = await serveKnownDeals({ database, rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 } });
const TWO = { puzzles: ['who-changed-it', 'retired-flag'] };

async function running(course) {
  const lab = await course.setClass([TWO]);
  const { code } = await course.ask(`/assignments/${lab.id}/rooms`, {});
  const host = await Player.connect(url, code, { role: 'host', key: course.key });
  host.room.send('start', { round: 0 });
  await host.until(() => host.console?.rounds[0].state === 'running');
  return { lab, code, host };
}

it('sends names and ids to teachers alone', async () => {
  const course = await makeCourse(url);
  const { code, host } = await running(course);
  const projector = await Player.connect(url, code, { role: 'watcher' });
  const sent = [];
  for (const [sides, student] of course.students.entries()) {
    await student.ask('/nickname', { nickname: `nick${sides}` }, 'PUT');
    const player = await joinRoom(url, student, code);
    await play(player, await dealIn(database, code, { sides }), { count: 1 });
    sent.push(
      await student.ask(),
      player.state,
      player.view,
      player.welcome,
      await get(url, `rooms/${code}/seat`, player.welcome.key),
    );
  }
  await projector.until(() => projector.projector?.top.length);
  const logs = await database.selectFrom('events').select('body').where('room', '=', code).execute();
  const text = JSON.stringify([sent, projector.projector]);
  expect(text).toContain('nick');
  for (const { name, idNumber, id, key } of course.students) {
    for (const secret of [name, `"${idNumber}"`, id, key]) expect(text).not.toContain(secret);
    expect(JSON.stringify(logs)).not.toContain(name);
  }
  await host.until(() => host.console.learners.length === 3);
  expect(host.console.learners[0]).toMatchObject({ name: 'Ada Quill', nickname: 'nick0' });
});

it("keeps a student from another's attempt, and lets nobody in under a new name", async () => {
  const course = await makeCourse(url);
  const [ada, bo] = course.students;
  const homework = await course.setHomework([TWO], { reviews: 'attempt' });
  const [own, other] = [await attempt(url, bo, homework), await attempt(url, ada, homework)];
  await play(other, await dealIn(database, other.code));
  await expect(joinRoom(url, bo, other.code)).rejects.toThrow('no-such-room');
  for (const key of [own.welcome.key, `${bo.key}${bo.key}`]) {
    for (const role of ['player', 'watcher', 'host'])
      expect((await post(url, `rooms/${other.code}/seats`, { key, role })).status).toBeGreaterThan(399);
    for (const path of [
      `rooms/${other.code}/reviews/1`,
      `classes/${other.code}/report`,
      `classes/${own.code}/export.json`,
    ])
      expect((await get(url, path, key)).status).toBeGreaterThan(399);
  }
  expect((await post(url, `rooms/${(await running(course)).code}/seats`, { nickname: 'spy' })).reason).toBe(
    'course-class',
  );
  const forB = await course.setHomework([TWO], { groups: ['B'] });
  await expect(attempt(url, ada, forB)).rejects.toThrow('not-your-group');
});

it('opens a course to no student and no other course, by any route', async () => {
  const [course, other] = [await makeCourse(url), await makeCourse(url)];
  const homework = await course.setHomework([TWO]);
  const { code } = await running(course);
  const [student, assignment] = [`/students/${course.students[0].id}`, `/assignments/${homework.id}`];
  const { id: _, ...body } = homework;
  const ofParts = [
    ['GET', student],
    ['PUT', student, { name: 'x' }],
    ['DELETE', student],
    ['POST', `${student}/key`, {}],
    ['GET', `${student}/export.json`],
    ['PUT', assignment, body],
    ['DELETE', assignment],
    ['POST', `${assignment}/rooms`, {}],
    ['PUT', `${assignment}/extensions`, { students: [course.students[0].id], deadline: null }],
  ];
  const ofCourse = [
    ...[
      '',
      '/students',
      '/codes.csv',
      '/gradebook',
      '/gradebook.csv',
      '/class-options',
      '/class-options/built-in/retired-flag',
    ].map((path) => ['GET', path]),
    ...[
      '/copy',
      '/key',
      '/teachers',
      '/roster',
      '/roster/preview',
      '/students',
      '/assignments',
      '/variety',
    ].map((path) => ['POST', path, {}]),
    ['PUT', '', {}],
    ['DELETE', ''],
    ['PUT', '/plans', {}],
    ['DELETE', '/plans', {}],
    ['DELETE', '/teachers/X'],
  ];
  for (const key of ['', other.key, course.students[0].key])
    for (const [method, path, sent] of [...ofCourse, ...ofParts])
      await expect(
        asking(url, `courses/${course.id}`, key)(path, sent, method),
        `${method} ${path}`,
      ).rejects.toThrow('wrong-course-key');
  for (const [method, path, sent] of ofParts)
    await expect(other.ask(path, sent, method), path).rejects.toThrow(/^no-such-(student|assignment)$/);

  const theirs = await other.setHomework([TWO]);
  await expect(
    other.ask(
      `/assignments/${theirs.id}/extensions`,
      { students: [course.students[0].id], deadline: theirs.deadline + 1 },
      'PUT',
    ),
  ).rejects.toThrow('no-such-student');
  await expect(attempt(url, other.students[0], homework)).rejects.toThrow('no-such-assignment');
  await expect(joinRoom(url, other.students[0], code)).rejects.toThrow('no-such-room');
  expect((await get(url, `classes/${code}/report`, other.key)).reason).toBe('wrong-host-key');
});

it("withdraws a co-teacher's link at once, from an open console too", async () => {
  const course = await makeCourse(url);
  const { code } = await running(course);
  const { teacher, key } = await course.ask('/teachers', { name: 'A tutor' });
  const ask = asking(url, `courses/${course.id}`, key);
  expect((await ask('/gradebook')).rows).toHaveLength(3);
  for (const [path, method] of [
    ['/teachers', 'POST'],
    ['/copy', 'POST'],
    ['/key', 'POST'],
    ['', 'DELETE'],
  ])
    await expect(ask(path, {}, method)).rejects.toThrow('owner-only');
  const tutor = await Player.connect(url, code, { role: 'host', key });

  await course.ask(`/teachers/${teacher.id}`, undefined, 'DELETE');
  await tutor.until(() => tutor.closeCode);
  await expect(ask()).rejects.toThrow('wrong-course-key');
  expect((await post(url, `rooms/${code}/seats`, { role: 'host', key })).reason).toBe('wrong-host-key');
  expect((await get(url, `classes/${code}/report`, course.key)).status).toBe(200);
});

it('shuts out a replaced code and a dropped student, and keeps their work', async () => {
  const course = await makeCourse(url);
  const [ada] = course.students;
  const homework = await course.setHomework([TWO]);
  const before = await attempt(url, ada, homework);
  await play(before, await dealIn(database, before.code), { count: 1 });

  const { key } = await course.ask(`/students/${ada.id}/key`, {});
  await before.until(() => before.closeCode);
  await expect(ada.ask()).rejects.toThrow('wrong-student-code');
  expect((await post(url, `rooms/${before.code}/seats`, { key: before.welcome.key })).status).toBe(404);

  const renewed = { ask: asking(url, 'student', key.toLowerCase().replace(/..../, '$&-')) };
  const after = await attempt(url, renewed, homework);
  await course.ask(`/students/${ada.id}`, { name: ada.name, dropped: true }, 'PUT');
  await after.until(() => after.closeCode);
  await expect(renewed.ask()).rejects.toThrow('wrong-student-code');
  await course.ask(`/students/${ada.id}`, { name: ada.name, dropped: false }, 'PUT');
  const back = await attempt(url, renewed, homework);
  expect((await back.until(() => back.view)).view.pr).toBe(1);
});

it("exports all of one student's data, and erases it from every table and log", async () => {
  const course = await makeCourse(
    url,
    'Name,Email\nErin Gone,erin.gone@example.test\nFay Stays,fay@example.test',
  );
  const [erin, fay] = course.students;
  const homework = await course.setHomework([TWO]);
  const { code, host } = await running(course);
  await erin.ask('/nickname', { nickname: 'vanishing' }, 'PUT');
  for (const player of [await joinRoom(url, erin, code), await attempt(url, erin, homework)]) {
    await player.until(() => player.view);
    await player.move({ action: 'auto-merge' });
    await player.move({ action: 'resolve', resolution: { text: '// typed by erin' } });
  }
  await play(await joinRoom(url, fay, code), await dealIn(database, code, { sides: 1 }));
  await course.ask(
    `/assignments/${homework.id}/extensions`,
    { students: [erin.id], deadline: homework.deadline + 1 },
    'PUT',
  );
  await expect.poll(async () => (await course.ask('/gradebook')).rows[1].cells[1]).toEqual(['finished', 10]);

  const data = await course.ask(`/students/${erin.id}/export.json`);
  expect(data.student).toMatchObject({ name: 'Erin Gone', nickname: 'vanishing' });
  expect(
    data.assignments.map(({ attempts }) => attempts[0].moves.map(({ resolution }) => resolution?.text)),
  ).toEqual(Array(2).fill([undefined, '// typed by erin']));

  await course.ask(`/students/${erin.id}`, undefined, 'DELETE');
  await host.until(() => host.closeCode);
  const tables = await database.introspection.getTables();
  const stored = JSON.stringify(
    await Promise.all(tables.map(({ name }) => database.selectFrom(name).selectAll().execute())),
  );
  for (const trace of ['Erin', 'erin.gone', 'by erin', 'vanishing', erin.id, erin.key])
    expect(stored.includes(trace), trace).toBe(false);
  expect((await get(url, `classes/${code}/report`, course.key)).learners).toMatchObject([{ done: 2 }]);
  expect((await course.ask('/gradebook')).rows).toMatchObject([{ name: 'Fay Stays', score: 10 }]);
});

it('keeps a name that looks like a formula as text in every export', async () => {
  const course = await makeCourse(url, 'Name,ID number,Group\n=1+1,-007,@home\n"Rusk, Bo",0072,A');
  await course.setHomework([TWO], { title: '+cmd (2)', points: 5 });
  await course.setHomework([TWO], { title: '+cmd (2)', opensAt: 0, deadline: 1 });
  const csvOf = (shape) => course.ask(`/gradebook.csv?shape=${shape}`);
  expect((await csvOf('canvas')).split('\r\n')).toEqual([
    `"Student","ID","SIS User ID","SIS Login ID","Section","'+cmd [2]","'+cmd [2] #2"`,
    '"Points Possible",,,,,5,10',
    `"'=1+1","","'-007","","'@home",,0`,
    '"Rusk, Bo","","0072","","A",,0',
    '',
  ]);
  expect((await csvOf('moodle')).split('\r\n')).toEqual([
    `\ufeff"Name","ID number","Email address","Username","'+cmd [2]","'+cmd [2] #2"`,
    `"'=1+1","'-007","","",,0`,
    '"Rusk, Bo","0072","","",,0',
    '',
  ]);
  for (const csv of [await csvOf('full'), await course.ask('/codes.csv?origin=http://example.test')]) {
    expect(csv).toContain(`"'=1+1"`);
    expect(csv).not.toMatch(/(^|,|\n)"?[=+@-]/);
    // What we export is a roster too.
    expect((await course.ask('/roster/preview', { text: csv })).entries.map(({ change }) => change)).toEqual([
      'same',
      'same',
    ]);
  }
});
