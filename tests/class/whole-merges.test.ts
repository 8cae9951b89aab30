import { conflictAt, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { expect, it } from 'vitest';
import { hostClass } from '../support/class.ts';
import { QUICK_RULES, serveKnownDeals } from '../support/in-process.ts';
import { Player } from '../support/player.ts';
import { modelMove } from '../support/whole.ts';

const { url, library } = await serveKnownDeals({ rules: { ...QUICK_RULES, countdownMs: 0, fixWaitMs: 0 } });
const puzzleNamed = (id) => library.packs[0].curated.find((puzzle) => puzzle.id === id);
const give = (learner, resolution) => learner.move({ action: 'resolve', resolution });
const tally = ({ groups }) =>
  groups.map(({ pick, command, firstTries, right }) => [pick ?? command ?? 'typed', firstTries, right]);

/** Has a learner play each of `plays` on one puzzle, and gives the class with its debrief open. */
async function debriefAfter(id, plays) {
  const { code, host } = await hostClass(url, [{ puzzles: [id] }]);
  const learners = [];
  for (const number of plays.keys()) learners.push(await Player.join(url, code, `learner ${number}`));
  host.room.send('start', { round: 0 });
  for (const [number, learner] of learners.entries()) {
    await learner.until(() => learner.view);
    await learner.move({ action: 'auto-merge' });
    await plays[number](learner);
  }
  host.room.send('end', {});
  await Promise.all(learners.map((learner) => learner.until(() => learner.review)));
  host.room.send('focus', { round: 0, pr: 0 });
  await host.until(() => host.console.debrief);
  return { host, learners, chunks: host.console.debrief.chunks };
}

it('a debrief and a review hold the files behind a carried edit, and the host can accept one', async () => {
  const puzzle = puzzleNamed('whole-receipt-helpers');
  const carried = modelMove(puzzle, conflictAt(puzzle, 0));
  const { host, learners, chunks } = await debriefAfter(puzzle.id, [
    (learner) => give(learner, carried),
    (learner) => give(learner, { edits: [{ path: 'src/text.js', text: 'export const a = 1;\n' }] }),
  ]);
  expect(tally(chunks[0])).toEqual([
    ['local', 0, false],
    ['remote', 0, false],
    ['typed', 1, true],
    ['typed', 1, false],
  ]);
  for (const { files, edits } of [chunks[0], learners[0].review.puzzles[0].chunks[0]]) {
    expect(files.map(({ path }) => path)).toEqual(['src/money.js', 'src/text.js']);
    expect(edits).toEqual(puzzle.key.answers[0].edits);
  }
  expect(chunks[1].files).toBeUndefined();

  host.room.send('accept', { round: 0, pr: 0, chunk: 0, group: chunks[0].groups[3].id, accepted: true });
  await host.until(() => host.console.debrief.chunks[0].groups.some(({ accepted }) => accepted));
});

it('generating a lock file is a choice of its own, and no typed answer', async () => {
  const { chunks } = await debriefAfter('whole-two-new-packages', [
    async (learner) => {
      await give(learner, { pick: 'both-local-first' });
      await give(learner, { regenerate: true });
    },
  ]);
  expect(tally(chunks[1])).toEqual([
    ['local', 0, false],
    ['remote', 0, false],
    ['regenerate', 1, true],
  ]);
});

it('a skipped commit is no pick of a side, and the host cannot accept it', async () => {
  const { host, chunks } = await debriefAfter('whole-greeting-rebase', [
    (learner) => learner.move({ action: 'skip' }),
  ]);
  expect(tally(chunks[0]).filter(([, tries]) => tries)).toEqual([['skip', 1, false]]);
  const ruling = { round: 0, pr: 0, chunk: 0, group: chunks[0].groups.at(-1).id, accepted: true };
  expect((await host.refusalOf('accept', ruling)).reason).toBe('no-such-answer');
});

it('keeping both names is one choice, whichever way round a learner had the sides', async () => {
  const puzzle = puzzleNamed('whole-two-new-names');
  const branches = new Set();
  const keepBoth = async (learner) => {
    branches.add(learner.view.puzzle.local.branch);
    await give(learner, { pick: 'local' });
    await give(learner, { pick: 'both-local-first' });
  };
  const { chunks } = await debriefAfter(puzzle.id, Array(4).fill(keepBoth));
  const { local, remote } = firstStop(puzzle);
  expect(branches).toEqual(new Set([local.branch, remote.branch]));
  expect(tally(chunks[1])).toEqual([
    ['local', 0, false],
    ['remote', 0, true],
    ['both-local-first', 4, false],
  ]);
});
