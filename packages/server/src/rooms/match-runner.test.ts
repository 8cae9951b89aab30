import { applyEvent } from '@mergerace/shared/match/match';
import { RULES } from '@mergerace/shared/match/rules';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { createMatch } from '@mergerace/shared/match/state';
import { puzzleAccepting } from '@mergerace/shared/puzzle/puzzle.fixture';
import { PROVEN } from '@mergerace/shared/puzzle/verdict';
import { expect, it, onTestFinished, vi } from 'vitest';
import { systemClock } from '../clock.ts';
import { MatchRunner } from './match-runner.ts';

it("starts the deal's runtimes with the countdown, and stores how long a move waited for one", async () => {
  const deal = [puzzleAccepting([['local']])];
  let now = Date.now();
  const grader = {
    prepare: vi.fn(),
    isCold: () => true,
    for: () => async () => {
      now += 900;
      return PROVEN;
    },
  };
  const clock = { ...systemClock, now: () => now };
  const match = createMatch({ settings: DEFAULT_SETTINGS, rules: RULES, deal }, ['a'], now + 3000);
  const record = vi.fn(async (event) => runner.update(applyEvent(runner.match, event)));
  const runner = new MatchRunner({ match, entrants: [] }, { clock, grader }, { record, started() {} });
  onTestFinished(() => runner.stop());
  expect(grader.prepare).toHaveBeenCalledWith(deal);

  now += 3000;
  await runner.play('a', { pr: 0, step: 0, action: 'auto-merge' }, now);
  await runner.play('a', { pr: 0, step: 1, action: 'resolve', resolution: { text: 'typed' } }, now);
  expect(record.mock.calls.map(([{ waitedMs }]) => waitedMs)).toEqual([undefined, 900]);
});
