import type { FirstTry } from '../match/first-tries.ts';
import { otherPlace, type Place } from './duel.ts';
import { type DuelTerms, type Pair, type PlayedRound, passedCommit } from './pair.ts';
import type { DuelRules } from './rules.ts';

/** What reports file a duel's marks under. */
const CONCEPTS = ['duel'];

export type Earning =
  | 'change'
  | 'model-change'
  | 'first-push'
  | 'small-change'
  | 'extra-lines'
  | 'partner-extra-lines'
  | 'merge'
  | 'first-merge'
  | 'clean-merge';

export type Points = { for: Earning; points: number }[];

/** A player's points in one round so far. What the AI did in their place earns them nothing. */
export function pointsOf(rules: DuelRules, round: PlayedRound, place: Place): Points {
  const { push, commits } = round.work[place];
  const extraOf = (whose: Place): number => {
    const extra = (round.work[whose].push?.footprint ?? 0) - round.allowance;
    return Math.min(Math.max(extra, 0), rules.mostExtraLines) * rules.extraLine;
  };
  const pushed = push !== null && push.by !== 'stand-in';
  const wrote = pushed && !push.isModel;
  const merged = passedCommit(round.work[place])?.by === 'player';
  const failures = commits.filter(({ by, verdict }) => by === 'player' && !verdict.passed).length;

  const earned: [Earning, boolean, number][] = [
    ['change', wrote, rules.change],
    ['model-change', pushed && push.isModel && push.by === 'player', rules.modelChange],
    ['first-push', wrote && round.firstPush === place, rules.firstPush],
    ['small-change', wrote && push.footprint <= round.allowance, rules.smallChange],
    ['extra-lines', true, -extraOf(place)],
    ['partner-extra-lines', true, extraOf(otherPlace(place))],
    ['merge', merged, Math.max(rules.merge - failures * rules.failedCommit, rules.leastMerge)],
    ['first-merge', merged && round.firstMerge === place, rules.firstMerge],
    [
      'clean-merge',
      (wrote || push?.by === 'player') && round.pull?.clean?.verdict.passed === true,
      rules.cleanMerge,
    ],
  ];
  return earned.flatMap(([earning, applies, points]) => (applies && points ? { for: earning, points } : []));
}

export function duelScoreOf(rules: DuelRules, { rounds }: Pair, place: Place): number {
  return rounds
    .flatMap((round) => pointsOf(rules, round, place))
    .reduce((sum, { points }) => sum + points, 0);
}

/**
 * Two marks for each round that was set: a change of the player's own, and a merge that passed at their first commit.
 * A clean merge that passes counts as their change did.
 */
export function duelMarksOf({ duel }: DuelTerms, position?: { pair: Pair; place: Place }): FirstTry[] {
  return duel.rounds.flatMap((_, index) => {
    const round = position?.pair.rounds[index];
    const work = position && round?.work[position.place];
    const push = work?.push;
    const wrote = push && push.by !== 'stand-in' ? !push.isModel : work?.runs ? false : null;
    const first = work?.commits[0];
    const committed = first ? (first.by === 'player' ? first.verdict.passed : null) : undefined;
    const gaveUp = work && work.doneMs !== null && wrote !== null ? false : null;
    const merged = round?.pull?.clean?.verdict.passed ? wrote : committed === undefined ? gaveUp : committed;
    return [wrote, merged].map((right) => ({ concepts: CONCEPTS, right }));
  });
}
