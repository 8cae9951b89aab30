import { Dealer } from '@mergerace/shared/puzzle/deal';
import { DEAL_LANGUAGES } from '@mergerace/shared/puzzle/deal-language';
import { firstStop } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { describe, expect, it } from 'vitest';
import {
  BLIND,
  blindAccuracy,
  curatedAsDealt,
  dealMany,
  distinctShare,
  firstTryAccuracy,
  guesser,
  meanScore,
  opponent,
  reader,
  simulateMany,
  sources,
} from '../support/simulation.ts';

describe.each(['generated', 'curated'])('over keyed chunks that are %s', (source) => {
  it.each([2, 3, 4])('in tier %i no blind strategy is right more than four times in ten', (tier) => {
    const tooGood = Object.entries(blindAccuracy(dealMany(tier, 1500, source))).filter(
      ([, share]) => share > 0.4,
    );
    expect(tooGood).toEqual([]);
  });
});

it.each([2, 3, 4])('no blind strategy gets over 38% of the generated Python chunks in tier %i', (tier) => {
  const shares = blindAccuracy(dealMany(tier, 1500, 'generated', 'python'));
  expect(Object.entries(shares).filter(([, share]) => share > 0.38)).toEqual([]);
});

it.each(DEAL_LANGUAGES)('no blind strategy gets over 38% of the curated keyed chunks in %s', (language) => {
  const shares = blindAccuracy(curatedAsDealt(language));
  expect(Object.entries(shares).filter(([, share]) => share > 0.38)).toEqual([]);
});

it('at least 95% of 5,000 generated tier-3 puzzles differ', () => {
  expect(distinctShare(dealMany(3, 5000, 'generated'))).toBeGreaterThanOrEqual(0.95);
});

it('guessing at full speed scores under a quarter of reading for 8 s and being 90% right', async () => {
  const careful = meanScore(await simulateMany(reader(8000, 0.9), 40));
  for (const strategy of [undefined, ...Object.values(BLIND)]) {
    expect(meanScore(await simulateMany(guesser(strategy), 40))).toBeLessThan(careful / 4);
  }
});

it('each AI level is right more often, and scores more, than the one below', async () => {
  const levels = [];
  for (const level of ['junior', 'mid', 'senior']) levels.push(await simulateMany(opponent(level), 30));
  for (const measure of [firstTryAccuracy, meanScore]) {
    const [junior, mid, senior] = levels.map(measure);
    expect(junior).toBeLessThan(mid);
    expect(mid).toBeLessThan(senior);
  }
});

describe('a deal', () => {
  const deal = (seed, options) =>
    new Dealer(sources.javascript, seed).match({
      tiers: [3, 1, 2],
      length: 8,
      conflictChance: 0.9,
      ...options,
    });

  it('follows from its seed, and rises in tier', () => {
    expect(deal('a')).toEqual(deal('a'));
    expect(deal('a')).not.toEqual(deal('b'));
    expect(deal('a').map(({ tier }) => tier)).toEqual([1, 1, 2, 2, 2, 3, 3, 3]);
  });

  it('conflicts as often as it is told to, and repeats no puzzle', () => {
    const deals = Array.from({ length: 100 }, (_, seed) => deal(`${seed}`, { length: 20 }));
    expect(deals.flat().filter((puzzle) => puzzleView(puzzle).kind === 'conflict').length / 2000).toBeCloseTo(
      0.9,
      1,
    );
    expect(deals.every((puzzles) => new Set(puzzles.map(({ id }) => id)).size === 20)).toBe(true);
  });

  it('swaps the sides of a merge, and never those of a rebase', () => {
    const localsOf = (id) =>
      new Set(
        dealMany(2, 600, 'curated')
          .filter((puzzle) => puzzle.id === id)
          .map((puzzle) => firstStop(puzzle).local.branch),
      );
    expect(localsOf('coupon-then-round')).toEqual(new Set(['main', 'fix/rounding']));
    expect(localsOf('rebase-your-fix')).toEqual(new Set(['main']));
  });
});
