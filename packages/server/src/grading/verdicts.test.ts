import { applyPick } from '@mergerace/shared/merge/resolution';
import { conflictAt } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { faulted } from '@mergerace/shared/puzzle/verdict';
import { beforeEach, expect, it, vi } from 'vitest';
import { builtInPack } from '../packs/library.ts';
import { Grader } from './grader.ts';
import { LIMIT_FAULTS } from './limits.ts';
import { Pool } from './pool.ts';
import { Verdicts } from './verdicts.ts';

const puzzle = builtInPack().curated.find(({ id }) => id === 'coupon-then-round');
const wrong = applyPick(conflictAt(puzzle, 0).chunk, 'local');

const runs = vi.spyOn(Pool.prototype, 'run');
let grader = null;
beforeEach(() => {
  runs.mockClear();
  grader = new Grader();
  return () => grader.close();
});
const inNewMatch = (dealt, lines = wrong) => new Verdicts(grader).on(dealt, 0, { lines }, 'p1');

it('runs a wrong pick in a curated puzzle once for all matches, whichever way its sides lie', async () => {
  const first = await inNewMatch(puzzle);
  expect(first.passed).toBe(false);
  expect([await inNewMatch(puzzle), await inNewMatch(swapSides(puzzle))]).toEqual([first, first]);
  expect(runs).toHaveBeenCalledOnce();
});

it('does not take that verdict for a puzzle of the same id with other checks', async () => {
  await inNewMatch(puzzle);
  const edited = {
    ...puzzle,
    key: { ...puzzle.key, checks: [{ name: 'new', for: 'merge', run: '1', expect: 2 }] },
  };
  expect((await inNewMatch(edited)).checks.map(({ name }) => name)).toEqual(['new']);
});

it('keeps no verdict on typed text or a generated puzzle, nor one that ran out of time', async () => {
  runs.mockResolvedValueOnce(faulted(LIMIT_FAULTS.time));
  await inNewMatch(puzzle);
  expect((await inNewMatch(puzzle)).fault).toBeUndefined();
  for (const _ of [1, 2]) {
    await inNewMatch(puzzle, ['sum = 0;']);
    await inNewMatch({ ...puzzle, source: 'generated' });
  }
  expect(runs).toHaveBeenCalledTimes(6);
});
