import { execFile, execFileSync } from 'node:child_process';
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toText } from '@mergerace/shared/merge/lines';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { afterAll, expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { asking, DAY, makeCourse } from '../support/course.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { Player } from '../support/player.ts';
import { BUILT } from '../support/served.ts';

const { url, library, clock } = await serveKnownDeals({ rules: { ...QUICK_RULES, countdownMs: 0 } });
const puzzles = ['who-changed-it', 'retired-flag'].map((id) =>
  library.packs[0].curated.find((puzzle) => puzzle.id === id),
);
const ROUND = { terminal: true, puzzles: puzzles.map(({ id }) => id) };
const home = mkdtempSync(join(tmpdir(), 'mergerace-'));
afterAll(() => rmSync(home, { recursive: true }));

/** The server is in this process, so the command must not block it. */
const mergerace = (cwd, ...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [BUILT, ...args, '--server', url], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, output: stdout + stderr }),
    );
  });

function commit(folder, puzzle, text) {
  if (text) writeFileSync(join(folder, firstFile(puzzle).path), text);
  execFileSync('git', ['commit', '--all', '--quiet', '--message=Resolve'], { cwd: folder });
}

it("gives terminal homework by a student's code and without its key, and grades the first hand-in", async () => {
  const course = await makeCourse(url);
  const [{ key }] = course.students;
  expect(await mergerace(home, 'fetch', key)).toMatchObject({
    status: 2,
    output: expect.stringContaining('Nothing is open'),
  });
  await course.setHomework([ROUND], { title: '../Week 1' });
  expect((await mergerace(home, 'fetch', key)).status).toBe(0);
  const folders = globSync(`${home}/week-1-*/*`).sort();
  expect(folders).toHaveLength(2);

  const sent = JSON.stringify(await asking(url, 'tasks', key)());
  const stored = folders
    .flatMap((folder) => globSync(`${folder}/.git/*.json`))
    .map((path) => readFileSync(path));
  for (const {
    id,
    title,
    key: { checks, answers },
  } of puzzles)
    for (const secret of [id, title, answers[0].why, ...checks.map(({ name }) => name)])
      expect(sent + stored).not.toContain(JSON.stringify(secret));

  const handIn = (index) => mergerace(folders[index], 'check', '--submit', key);
  commit(folders[0], puzzles[0]);
  expect((await handIn(0)).output, 'with its markers').toContain('Nothing was submitted');
  commit(folders[0], puzzles[0], toText(modelFile(puzzles[0])));
  expect(await handIn(0)).toMatchObject({ status: 0 });
  commit(folders[1], puzzles[1], '// nothing\n');
  expect(await handIn(1)).toMatchObject({ status: 1, output: expect.stringContaining('Submitted.') });
  commit(folders[1], puzzles[1], toText(modelFile(puzzles[1])));
  expect((await mergerace(home, 'fetch', key)).output).toContain('left as it is');
  expect(await handIn(1)).toMatchObject({ status: 0 });
  expect((await course.ask('/gradebook')).rows[0].cells).toEqual([['finished', 5]]);

  const [{ tasks }] = JSON.parse(sent).sets;
  const submit = (code) => asking(url, 'submissions', '')('', { code, puzzle: tasks[0].id, text: '' });
  await expect(submit(course.students[1].key), "another student's task").rejects.toThrow('no-such-room');
  clock.skip(2 * DAY);
  await expect(submit(key)).rejects.toThrow('deadline-passed');
});

it('gives the tasks of a class with no course to its learners too', async () => {
  const { code, host } = await hostClass(url, [ROUND]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.state.tasks);
  const { sets } = await asking(url, 'tasks', learner.state.tasks.code)();
  expect(sets[0].tasks.map(({ stops }) => stops[0].files[0].regions)).toEqual(
    puzzles.map((puzzle) => firstFile(puzzle).regions),
  );
  await expect(asking(url, 'tasks', `${code}-AAAAAAAA`)()).rejects.toThrow('wrong-personal-code');
});
