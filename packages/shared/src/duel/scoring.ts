import type { FirstTry } from '../match/first-tries.ts';
import { otherPlace, type Place } from './duel.ts';
import { type DuelTerms, type Pair, type PlayedRound, passedCommit, type Work } from './pair.ts';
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

/** What a change hands to the partner, for the lines that it disturbs beyond a small one. */
export function extraCostOf(rules: DuelRules, footprint: number, allowance: number): number {
  return Math.min(Math.max(footprint - allowance, 0), rules.mostExtraLines) * rules.extraLine;
}

/** A player's points in one round so far. What the AI did in their place earns them nothing. */
export function pointsOf(rules: DuelRules, round: PlayedRound, place: Place): Points {
  const { push, commits } = round.work[place];
  const extraOf = (whose: Place): number =>
    extraCostOf(rules, round.work[whose].push?.footprint ?? 0, round.allowance);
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

/** Two marks for each round that was set: one for the change, and one for the merge. Null is a mark not yet tried for. */
export function duelMarksOf({ duel }: DuelTerms, position?: { pair: Pair; place: Place }): FirstTry[] {
  return duel.rounds.flatMap((_, index) => {
    const round = position?.pair.rounds[index];
    const marks = round
      ? [changeMark(round.work[position.place]), mergeMark(round, position.place)]
      : [null, null];
    return marks.map((right) => ({ concepts: CONCEPTS, right }));
  });
}

/** Whether they pushed a change of their own. */
function changeMark({ push, runs }: Work): FirstTry['right'] {
  if (push && push.by !== 'stand-in') return !push.isModel;
  return runs ? false : null;
}

/** Whether their first commit passed. A clean merge that passes counts as their change did. */
function mergeMark({ work, pull }: PlayedRound, place: Place): FirstTry['right'] {
  const { commits, doneMs } = work[place];
  const change = changeMark(work[place]);
  if (pull?.clean?.verdict.passed) return change;
  const [first] = commits;
  if (first) return first.by === 'player' ? first.verdict.passed : null;
  return doneMs !== null && change !== null ? false : null;
}
