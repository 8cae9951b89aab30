import { readFileSync } from 'node:fs';
import { openDatabase } from '@mergerace/server/store/database';
import { expect, it } from 'vitest';
import { asking, attempt, DAY, dealIn, isKeyed, joinRoom, play, scoreFor, tally } from '../support/course.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { inChromium } from '../support/page.ts';
import { rightResolution } from '../support/player.ts';
import { PHONE, wrongPick } from '../support/tab.ts';

const database = await openDatabase({});
const { url, clock } = await serveKnownDeals({
  database,
  rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 },
});

const GROUPS = ['Lab A', 'Lab B', 'Lab C', 'Lab D'];
const FIRST = ['Ana', 'Björn', 'Chloé', 'Dev', 'Esi', 'Farid', 'Gus', 'Hana', 'Iván', 'Jo'];
const LAST = [
  'Ash',
  'Birch',
  'Cedar',
  'Elm',
  'Fir',
  'Hazel',
  'Larch',
  'Maple',
  'Oak',
  'Pine',
  'Rowan',
  'Yew',
];
const PEOPLE = FIRST.flatMap((first) => LAST.map((last) => [first, last])).map(([first, last], index) => ({
  first,
  last,
  name: `${first} ${last}`,
  id: String(index + 1).padStart(5, '0'),
  group: GROUPS[index % 4],
}));
const ROSTER = [
  '\ufeffSoftware engineering, autumn;;;',
  'First name;Last name;ID number;Groups',
  ...PEOPLE.map(({ first, last, id, group }) => [first, last, id, group].join(';')),
].join('\r\n');
const PLAN = {
  format: 1,
  title: 'A lab',
  rounds: [{ title: 'Read the base', puzzles: ['who-changed-it', 'retired-flag', 'added-or-removed'] }],
};
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Plays in a tab as `play` does on a socket. */
async function playIn(tab, deal, { count = deal.length, errs = () => false } = {}) {
  for (const [pr, puzzle] of deal.slice(0, count).entries()) {
    const wrong = errs(pr) ? puzzle.key.answers.findIndex(isKeyed) : -1;
    await tab.reaches({ pr, stage: 'merge' });
    await tab.autoMerge();
    for (const current of puzzle.key.answers.keys()) {
      await tab.reaches({ pr, current, stage: 'resolve' });
      await tab.resolve(
        current === wrong ? { pick: wrongPick(puzzle, current) } : rightResolution(puzzle, current),
      );
    }
    if (wrong >= 0) {
      await tab.reaches({ pr, stage: 'fix' });
      await tab.resolve(rightResolution(puzzle, wrong));
    }
    await tab.goOn(pr);
  }
}

const tableIn = ({ page }) =>
  page.locator('.gradebook tr').evaluateAll((rows) =>
    rows.map(({ cells }) =>
      [...cells].map((cell) =>
        [...cell.childNodes]
          .map((node) => node.textContent)
          .join(' ')
          .replace(/\s+/g, ' ')
          .trim(),
      ),
    ),
  );
const roomOf = ({ page }) => page.url().match(/\/(?:r|host)\/(\w+)/)[1];

async function downloaded(tab, name) {
  const [file] = await Promise.all([tab.page.waitForEvent('download'), tab.click(name)]);
  return readFileSync(await file.path(), 'utf8');
}

inChromium('a course', (open) => {
  it('goes from a roster of 120 through a class and homework to its gradebook, and on to next term', async () => {
    const teacher = await open(`${url}/teach`, { timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
    const { page } = teacher;
    const card = (tab, name) => tab.page.getByRole('listitem', { name });
    const isAccessible = async (tab, name) => {
      expect(await tab.seriousFindings(), name).toEqual([]);
    };
    await teacher.click('Teach a course');
    await page.getByLabel('Course title').fill('Software engineering');
    await page.getByLabel('Time zone').selectOption('Europe/Madrid');
    await teacher.click('Create the course');
    const [, id, key] = (await page.getByLabel('Your private link').inputValue()).match(/course\/(\w+)#(.+)/);
    await teacher.click('I have kept it');

    await page.getByLabel(/^Or paste it/).fill('Half a list');
    await page.reload();
    expect(await page.getByLabel(/^Or paste it/).inputValue()).toBe('Half a list');
    await page.locator('[type=file]').setInputFiles(fileOf('roster.csv', ROSTER));
    await teacher.sees('120 students in 4 groups');
    await isAccessible(teacher, 'preview');
    await teacher.click('Confirm the roster');
    await teacher.click('Print slips');
    await teacher.sees('120 slips');
    const slips = await page
      .locator('.slips li')
      .evaluateAll((all) =>
        all.map((slip) => [slip.querySelector('b').textContent, slip.querySelector('.key').textContent]),
      );
    const codes = new Map(slips);
    expect(new Set(codes.values()).size).toBe(120);
    const students = PEOPLE.map((person) => ({
      ...person,
      code: codes.get(person.name),
      ask: asking(url, 'student', codes.get(person.name)),
      work: [],
    }));
    const [ana] = students;

    // The class, set for one group and copied to the others.
    await teacher.click('Classes and homework');
    await teacher.click('Plan a class');
    for (const group of GROUPS.slice(1)) await page.getByRole('checkbox', { name: group }).uncheck();
    await page.locator('[type=file]').setInputFiles(fileOf('lab.plan.json', JSON.stringify(PLAN)));
    await teacher.sees('Read the base');
    await teacher.click('Save as a plan');
    await teacher.sees('Saved as a plan');
    expect(JSON.parse(await downloaded(teacher, 'Export the plan'))).toMatchObject({
      ...PLAN,
      title: 'Class 1',
    });
    await teacher.click('Add the class');
    for (const group of GROUPS.slice(1)) {
      await page.getByLabel('Copy to another group').selectOption(group);
      await teacher.offers(`Open for ${group}`);
    }
    await teacher.click('Open for Lab A');
    await teacher.offers('Start round 1');
    const lab = roomOf(teacher);

    const laptop = await open(`${url}/c/${lab}`);
    await laptop.page.getByLabel('Personal code').fill(ana.code.toLowerCase());
    await laptop.click('Go on');
    await laptop.page.getByLabel('Nickname').fill('octo');
    await laptop.click('Go on');
    await teacher.sees('octo');
    await teacher.sees('Ana Ash');
    const present = students.filter(({ group }) => group === 'Lab A').slice(1, 9);
    const players = [];
    for (const student of present) players.push(await joinRoom(url, student, lab));
    await teacher.offers('Start round 1');
    await teacher.click('Start round 1');
    const inClass = async (student, sides, how, player) => {
      const deal = await dealIn(database, lab, { sides });
      await (player ? play(player, deal, how) : playIn(laptop, deal, how));
      student.work[0] = { ...tally(deal, how), finished: true };
    };
    await Promise.all([
      inClass(ana, 0, { errs: (pr) => pr === 1 }),
      ...present.map((student, index) =>
        inClass(
          student,
          index + 1,
          { count: 1 + (index % 3), errs: (pr) => (index >> pr) % 2 === 1 },
          players[index],
        ),
      ),
    ]);
    await teacher.offers('End round and debrief');
    await teacher.click('End round and debrief');
    await laptop.sees('Your review of round 1');
    await teacher.click('Course');

    // The homework, with its deadline on the clocks of the course's zone.
    const dayIn = (days) => new Date(clock.now() + days * DAY).toISOString().slice(0, 10);
    const [due, extended] = [dayIn(2), dayIn(6)];
    await teacher.click('Set homework');
    await page.getByLabel('Points').fill('20');
    await page.getByLabel('Deadline', { exact: true }).fill(`${due}T23:59`);
    await page.getByLabel('Attempts').selectOption('2');
    await page.getByRole('checkbox', { name: 'tier 3' }).uncheck();
    await page.getByRole('combobox', { name: /^Puzzles/ }).selectOption('2');
    await page.reload();
    await teacher.sees('Each of the 2 puzzles is drawn from');
    await isAccessible(teacher, 'homework-form');
    await teacher.click('Set the homework');
    await card(teacher, 'Homework 1').getByText('23:59 CE').waitFor();
    const homework = (await ana.ask()).assignments[1];
    expect(new Date(homework.homework.deadline).toLocaleString('sv', { timeZone: 'Europe/Madrid' })).toBe(
      `${due} 23:59:00`,
    );

    await laptop.click('← your course');
    await laptop.click('Start');
    await laptop.reaches({ pr: 0 });
    const first = await dealIn(database, roomOf(laptop));
    await playIn(laptop, first, { count: 1, errs: () => true });
    await laptop.reaches({ pr: 1 });
    for (const [index, student] of students.filter((_, place) => place % 10 === 5).entries()) {
      const player = await attempt(url, student, homework);
      const [deal, how] = [
        await dealIn(database, player.code),
        { count: index % 3 ? 2 : 1, errs: (pr) => (index >> pr) % 2 === 1 },
      ];
      await play(player, deal, how);
      student.work[1] = { ...tally(deal, how), finished: how.count === 2 };
      await player.leave();
    }

    await teacher.click('Extend…');
    await page.getByLabel(/^New deadline/).fill(`${extended}T12:00`);
    await page.getByRole('searchbox').fill('00001');
    await teacher.click('Extend for Ana Ash');
    await teacher.offers('Take back');
    await isAccessible(teacher, 'extension');
    // Her group's extension is shorter than hers, and will have run out.
    await page.getByLabel(/^New deadline/).fill(`${dayIn(3)}T12:00`);
    await page.getByRole('searchbox').fill('lab a');
    await teacher.click('Extend for Lab A');
    await teacher.offers('Take them all back');
    await teacher.click('Close');
    clock.skip(4 * DAY);
    await expect(attempt(url, students[1], homework)).rejects.toThrow('deadline-passed');

    const phone = await open(`${url}/student#${ana.code}`, PHONE);
    await phone.sees('You have an extension.');
    await isAccessible(phone, 'student');
    await phone.click('Start attempt 2');
    await phone.click('Yes, start attempt 2');
    await laptop.sees('This attempt is closed.');
    await phone.reaches({ pr: 0 });
    const second = await dealIn(database, roomOf(phone));
    expect(second.filter((puzzle) => first.some((other) => other.id === puzzle.id))).toEqual([]);
    await playIn(phone, second);
    ana.work[1] = { ...tally(second), finished: true };
    await phone.sees('Your review opens on');
    await phone.click('See your grade');
    await card(phone, 'Homework 1').locator('.grade').getByText('20 / 20').waitFor();

    // Every figure of the gradebook, from what this test played.
    const POINTS = [10, 20];
    const sum = (numbers) => Math.round(100 * numbers.reduce((total, number) => total + number, 0)) / 100;
    const scoresOf = ({ work, group }) =>
      POINTS.map((points, column) =>
        work[column] ? scoreFor(points, work[column]) : column === 0 && group !== 'Lab A' ? null : 0,
      );
    const inOrder = students.toSorted((a, b) => a.name.localeCompare(b.name));
    const headingOf = (title, column) => {
      const started = students.filter(({ work }) => work[column]).map((student) => scoresOf(student)[column]);
      const mean = (sum(started) / started.length).toLocaleString('en', { maximumFractionDigits: 1 });
      return `${title} ${POINTS[column]} points · mean ${mean} ${120 - started.length} not started`;
    };
    const expected = inOrder.map((student) => {
      const scores = scoresOf(student);
      const cells = scores.map((score, column) =>
        score === null
          ? '–'
          : !student.work[column]
            ? 'missed'
            : `${score}${student.work[column].finished ? '' : ' …'}`,
      );
      return [`${student.name} ${student.id}`, `${sum(scores)} / ${scores[0] === null ? 20 : 30}`, ...cells];
    });
    const table = [
      ['Students 120', 'Total', headingOf('Class 1', 0), headingOf('Homework 1', 1)],
      ...expected,
    ];
    await teacher.click('Gradebook');
    await expect.poll(async () => teacher.click('Refresh').then(() => tableIn(teacher))).toEqual(table);
    await isAccessible(teacher, 'gradebook');
    await teacher.click('111 not started');
    expect((await tableIn(teacher)).slice(1)).toEqual(expected.filter((_, row) => !inOrder[row].work[0]));

    const concepts = [
      ...new Set(students.flatMap(({ work }) => work.flatMap((one) => Object.keys(one.concepts)))),
    ].sort();
    const marksOf = (some, concept) =>
      [0, 1].map((part) =>
        sum(some.flatMap(({ work }) => work.flatMap((one) => one.concepts[concept]?.[part] ?? 0))),
      );
    await teacher.click('By concept');
    await expect
      .poll(() => tableIn(teacher))
      .toEqual([
        [
          'Students 120',
          ...concepts.map((concept) => {
            const [right, possible] = marksOf(students, concept);
            return `${concept.replaceAll('-', ' ')} ${Math.round((100 * right) / possible)}% of ${possible}`;
          }),
        ],
        ...inOrder.map((student) => [
          `${student.name} ${student.id}`,
          ...concepts.map((concept) => marksOf([student], concept).join(' / ').replace('0 / 0', '')),
        ]),
      ]);
    await teacher.click('Export…');
    expect((await downloaded(teacher, 'For Canvas')).trim().split('\r\n').slice(2)).toEqual(
      inOrder.map(
        (student) => `"${student.name}","","${student.id}","","${student.group}",${scoresOf(student)}`,
      ),
    );
    await teacher.click('Close');

    await teacher.click('Settings');
    await page.getByLabel('Title of the copy').fill('Next term');
    await isAccessible(teacher, 'settings');
    await teacher.click('Copy the course');
    await teacher.sees('Start with your roster');
    await teacher.sees('No students yet · 4 groups');
    await teacher.click('Classes and homework');
    await card(teacher, 'Homework 1').getByText('Not open yet.').waitFor();
    await teacher.offers('Open for Lab D');
    expect(page.url()).not.toContain(id);

    await phone.page.goto(`${url}/course/${id}#${key}`);
    await phone.sees('120 students · 4 groups');
  });
});
