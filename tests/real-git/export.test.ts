import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPuzzle } from '@mergerace/cli/exercises/find-puzzle';
import { openExercise, stopOf } from '@mergerace/git/exercise/exercise';
import { builtInPack } from '@mergerace/server/packs/library';
import { toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { versionOf } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { isOpen } from '@mergerace/shared/puzzle/key';
import { conflictAt, firstFile, isWhole } from '@mergerace/shared/puzzle/puzzle';
import { fileWith, modelFile } from '@mergerace/shared/puzzle/solution';
import { ONE_FILE_TIERS } from '@mergerace/shared/puzzle/tiers';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { expect, it, vi } from 'vitest';
import { sampleOf } from '../support/sample.ts';
import { progressOf } from './progress.ts';
import { awkwardUser, exportPuzzle, paste, temporaryPaths, writeFiles } from './setup.ts';

const newPath = temporaryPaths();
for (const [name, value] of Object.entries(awkwardUser(newPath()))) vi.stubEnv(name, value);

const { curated, snippets } = builtInPack();
const dealer = new Dealer({ curated: [], snippets }, 'export');

const STATUS = {
  merge: 'git merge --abort',
  rebase: 'You are currently rebasing',
  'cherry-pick': 'You are currently cherry-picking',
  'stash-pop': 'Your stash currently has 1 entry',
};

/** A pick that is not accepted. Where every pick is, the file with all its lines lost. */
function wrongFile(puzzle) {
  if (puzzleView(puzzle).kind === 'broken') return conflictAt(puzzle, 0).proposal;
  const index = puzzle.key.answers.findIndex((answer) => !isOpen(answer));
  if (index < 0) return [];
  const { chunk, answer } = conflictAt(puzzle, index);
  const pick = PICKS.find((pick) => !answer.accepted.includes(pick));
  return fileWith(puzzle, index, applyPick(chunk, pick)).file;
}

async function stopsAndIsGraded({ id }) {
  const { folder } = await exportPuzzle(id, newPath());
  const exercise = openExercise(folder, findPuzzle);
  const { puzzle, view } = exercise;
  const { kind, path, regions, operation } = view;
  const stop = stopOf(exercise);
  const text = readFileSync(join(folder, path), 'utf8');
  const save = (lines) => writeFiles(folder, { [path]: toText(lines) });
  const check = () => progressOf(exercise);

  const status = paste(folder, 'git status --show-stash');
  expect(status).not.toContain('Untracked');
  if (kind === 'conflict') {
    expect(status).toContain(STATUS[operation]);
    expect(status).toContain(`both modified:   ${path}`);
    expect(text).toBe(toText(withMarkers(regions, stop.labels)));
    expect(await check()).toMatchObject({
      report: { fault: { kind: 'markers' } },
      steps: ['stage', 'finish'],
    });
  } else {
    expect(status).toContain('you are still merging');
    expect(text).toBe(toText(conflictAt(puzzle, 0).proposal));
    expect(await check()).toMatchObject({ report: { passed: false }, steps: ['finish'] });
  }

  save(modelFile(puzzle));
  const { report, steps } = await check();
  expect(report.passed).toBe(true);
  expect(steps).not.toEqual([]);

  paste(folder, `git add ${path} && ${steps.includes('skip') ? 'git cherry-pick --skip' : stop.finish}`);
  expect(await check()).toMatchObject({ report: { passed: true }, steps: [] });

  save(wrongFile(puzzle));
  paste(folder, 'git commit --all --message Wrong');
  const wrong = await check();
  expect(wrong.report.passed).toBe(false);
  expect(wrong.report.fault?.kind).not.toBe('markers');
  expect(wrong.steps).toEqual([]);
}

it.each(sampleOf(curated.filter((puzzle) => !isWhole(puzzle))))(
  'real git stops at $id, and check grades it, whatever the settings',
  stopsAndIsGraded,
);

it.each(ONE_FILE_TIERS)(
  'so it is with a generated puzzle of tier %i, which its id gives again',
  async (tier) => {
    const dealt = dealer.conflict(tier);
    const { puzzle } = await exportPuzzle(dealt.id, newPath());
    // The dealer may have swapped the sides.
    const sides = (one) =>
      ['local', 'remote'].map((side) => toText(versionOf(firstFile(one).regions, side))).sort();
    expect(sides(puzzle)).toEqual(sides(dealt));
    await stopsAndIsGraded(dealt);
  },
);

it('a generated clean merge passes its checks, and waits for its commit', async () => {
  const exercise = await exportPuzzle(dealer.clean(3).id, newPath());
  expect(await progressOf(exercise)).toMatchObject({
    report: { passed: true },
    steps: ['finish'],
  });
  paste(exercise.folder, 'git merge --continue');
  expect((await progressOf(exercise)).steps).toEqual([]);
});
