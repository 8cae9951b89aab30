import { setTimeout } from 'node:timers/promises';
import { Grader } from '@mergerace/server/grading/grader';
import { toText } from '@mergerace/shared/merge/lines';
import { modelFile } from '@mergerace/shared/puzzle/solution';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hostClass } from '../support/class.ts';
import { asking, DAY, makeCourse } from '../support/course.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { Player } from '../support/player.ts';

const { url, library, clock } = await serveKnownDeals({ rules: { ...QUICK_RULES, countdownMs: 0 } });
const puzzle = library.packs[0].curated.find(({ id }) => id === 'who-changed-it');

/** From now on, the clock jumps ahead while checks run, and the server's timers get their turn. */
function skipWhileJudging(ms) {
  const original = Grader.prototype.for;
  const spy = vi.spyOn(Grader.prototype, 'for').mockImplementation(function (...owner) {
    return async (...job) => {
      clock.skip(ms);
      await setTimeout(100);
      return original.apply(this, owner)(...job);
    };
  });
  onTestFinished(() => spy.mockRestore());
  return spy;
}

async function terminalHomework() {
  const course = await makeCourse(url);
  const [{ key }] = course.students;
  await course.setHomework([{ terminal: true, puzzles: [puzzle.id] }]);
  const { sets } = await asking(url, 'tasks', key)();
  const text = `${toText(modelFile(puzzle))}// Mine\n`;
  return {
    course,
    submit: () => asking(url, 'submissions', '')('', { code: key, puzzle: sets[0].tasks[0].id, text }),
  };
}

it('counts a hand-in that is still being judged when the deadline passes', async () => {
  const { course, submit } = await terminalHomework();
  const judging = skipWhileJudging(2 * DAY);
  await submit();
  expect(judging).toHaveBeenCalled();
  expect((await course.ask('/gradebook')).rows[0].cells).toEqual([['finished', 10]]);
});

it('refuses a late hand-in as late, without judging it', async () => {
  const { submit } = await terminalHomework();
  const judging = skipWhileJudging(0);
  // The room's timers have not noticed yet.
  const now = vi.spyOn(clock, 'now').mockReturnValue(clock.now() + 2 * DAY);
  onTestFinished(() => now.mockRestore());
  await expect(submit()).rejects.toThrow('deadline-passed');
  expect(judging).not.toHaveBeenCalled();
});

it('counts a typed answer that is still being judged when the time is up', async () => {
  const { code, host } = await hostClass(url, [{ puzzles: [puzzle.id], seconds: 60 }]);
  const learner = await Player.join(url, code);
  host.room.send('start', { round: 0 });
  await learner.until(() => learner.view);
  await learner.move({ action: 'auto-merge' });
  const judging = skipWhileJudging(120_000);
  await learner.move({ action: 'resolve', resolution: { text: 'typed' } });
  expect(judging).toHaveBeenCalled();
  expect(learner.view.step).toBe(2);
});
