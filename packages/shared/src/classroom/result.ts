import { statusOf } from '../match/racer.ts';
import { isUnrecognised } from '../puzzle/verdict.ts';
import { type Class, isRunning, type Round } from './class.ts';
import { landedBy, titlesOf } from './progress.ts';
import { marksOf, triesIn, type Work, workIn } from './report.ts';

/** What one learner has done in the rounds that count, for a course's gradebook. */
export interface Result extends Omit<Work, 'firstMoveAt'> {
  /** By concept: the chunks that were right first time, and those that were possible. */
  concepts: Record<string, [right: number, possible: number]>;
  /** Nothing is left for them to play just now. An attempt that its deadline cut short is not finished. */
  finished: boolean;
  /** How many chunks have a first answer that was not recognised, and that no teacher has accepted. */
  unrecognised?: number;
}

/** A round counts once it has been started, unless it is a warm-up. */
export function resultOf({ rounds, course }: Class, learnerId: string): Result {
  const counted = rounds.filter(({ plan, match }) => plan.scored && match);
  const { right, tried, possible, dealt, done, lastMoveAt } = workIn(counted, learnerId);
  const tries = triesIn(counted, learnerId);
  const concepts = [...new Set(tries.flatMap((one) => one.concepts))].sort().map((concept) => {
    const marks = marksOf(tries, concept);
    return [concept, [marks.right, marks.possible]];
  });
  const started = rounds.filter(({ match }) => match);
  const isDone = (round: Round): boolean =>
    landedBy(round, learnerId) === titlesOf(round).length || (!course?.isAttempt && !isRunning(round));
  const finished = started.length > 0 && started.every(isDone);
  const unrecognised = counted
    .flatMap(({ match }) => match?.racers[learnerId]?.plays.flat() ?? [])
    .filter((play) => isUnrecognised(play.attempts[0]?.report) && statusOf(play) !== 'right').length;
  return {
    right,
    tried,
    possible,
    dealt,
    done,
    lastMoveAt,
    concepts: Object.fromEntries(concepts),
    finished,
    unrecognised: unrecognised || undefined,
  };
}
