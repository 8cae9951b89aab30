// How long the gradebook of 1,200 students and 20 assignments takes to open, on SQLite and on PostgreSQL.
// The students' results are written straight into the tables that their rooms would have filled, two attempts each.

import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '@mergerace/server/store/database';
import { summaryOf } from '@mergerace/shared/course/grade';
import { Random } from '@mergerace/shared/random';
import { launchChromium } from '../support/chromium.ts';
import { makeCourse } from '../support/course.ts';
import { percentile } from '../support/figures.ts';
import { startPostgres } from '../support/postgres-server.ts';
import { serve } from '../support/served.ts';

const [STUDENTS, ASSIGNMENTS, ATTEMPTS, RUNS] = [1200, 20, 2, 7];
const TARGET_MS = 1000;
const CONCEPTS = Array.from({ length: 24 }, (_, index) => `concept-${index}`);

async function fill(url, place) {
  const rows = Array.from(
    { length: STUDENTS },
    (_, index) => `Student ${index},${100_000 + index},s${index}@example.test,Lab ${index % 12}`,
  );
  const course = await makeCourse(url, ['Name,ID number,Email,Group', ...rows].join('\n'));
  const db = await openDatabase(place);
  const random = new Random('gradebook');
  for (let count = 0; count < ASSIGNMENTS; count++) {
    const { id: assignment } = await course.setHomework([{ puzzles: ['who-changed-it'] }], {
      title: `Homework ${count + 1}`,
      attempts: ATTEMPTS,
    });
    for (let number = 1; number <= ATTEMPTS; number++) {
      const attempts = course.students.map(({ id: student }) => {
        const concepts = random
          .shuffled(CONCEPTS)
          .slice(0, 6)
          .map((concept) => [concept, [random.oneOf([0, 1, 2, 2]), 2]]);
        const right = concepts.reduce((sum, [, [own]]) => sum + own, 0);
        const result = {
          right,
          tried: 12,
          possible: 12,
          dealt: 6,
          done: 6,
          lastMoveAt: Date.now(),
          concepts: Object.fromEntries(concepts),
          finished: true,
        };
        return {
          assignment,
          student,
          number,
          room: `${assignment}${student}${number}`,
          started_at: Date.now(),
          result: JSON.stringify(result),
        };
      });
      await db
        .insertInto('course_rooms')
        .values(attempts.map(({ room }) => ({ room, assignment })))
        .execute();
      await db.insertInto('attempts').values(attempts).execute();
      const grades = attempts.map(({ student, room, result }) => ({
        assignment,
        student,
        room,
        summary: JSON.stringify(summaryOf(JSON.parse(result))),
      }));
      if (number === 1) await db.insertInto('grades').values(grades).execute();
    }
  }
  await db.destroy();
  return course;
}

async function timed(work) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(Math.round(await work()));
  return times;
}

async function measure(browser, name, place) {
  const server = await serve(place.data ? ['--data', place.data] : ['--database', place.database]);
  try {
    const { id, key, ask } = await fill(server.url, place);
    const reply = await timed(async () => {
      const start = performance.now();
      const { rows } = await ask('/gradebook');
      if (rows.length !== STUDENTS || rows.some(({ points }) => points !== 10 * ASSIGNMENTS))
        throw new Error('The gradebook is not whole');
      return performance.now() - start;
    });
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${server.url}/course/${id}/settings#${key}`);
    const drawn = await timed(async () => {
      await page.getByRole('link', { name: 'Settings' }).click();
      await page.getByText('Co-teachers', { exact: true }).waitFor();
      await page.waitForTimeout(1000);
      return page.evaluate(async () => {
        const start = performance.now();
        document.querySelector('a[href$="/gradebook"]').click();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('.gradebook td'));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      });
    });
    await page.close();
    for (const [what, times] of [
      ['the reply', reply],
      ['click to drawn table', drawn],
    ])
      console.log(
        `${name}, ${what}: median ${percentile(times, 0.5)} ms, slowest of ${RUNS} ${Math.max(...times)} ms`,
      );
    if (percentile(drawn, 0.5) >= TARGET_MS) process.exitCode = 1;
  } finally {
    await server.stop();
  }
}

console.log(`${availableParallelism()} cores, at a load of ${loadavg()[0].toFixed(1)}`);
const data = mkdtempSync(join(tmpdir(), 'mergerace-'));
const [browser, postgres] = await Promise.all([launchChromium(), startPostgres()]);
try {
  await measure(browser, 'SQLite', { data });
  await measure(browser, 'PostgreSQL', { database: await postgres.freshUrl() });
} finally {
  await Promise.all([browser.close(), postgres.close()]);
  rmSync(data, { recursive: true });
}
