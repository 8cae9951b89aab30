import { type Accuracy, type FirstTry, firstTriesOf } from '../match/first-tries.ts';
import type { Class, Round } from './class.ts';
import { duelWorkOf } from './duel-round.ts';
import { landedBy, scoreOf, titlesOf } from './progress.ts';

/** First tries at keyed chunks. `possible` counts all that were dealt, tried or not. */
export interface Marks extends Accuracy {
  possible: number;
}

/** How much of one round, or of all, a learner did, and when. Times are null until their first move. */
export interface Work extends Marks {
  /** Puzzles. */
  dealt: number;
  done: number;
  firstMoveAt: number | null;
  lastMoveAt: number | null;
}

export interface LearnerReport extends Work {
  id: string;
  nickname: string;
  score: number;
  /** In the order of the report's rounds, and of its concepts. */
  rounds: Work[];
  concepts: Marks[];
}

export interface RoundReport extends Marks, Pick<Round, 'startedAt' | 'isHomework'> {
  number: number;
  title: string;
  scored: boolean;
  dealt: number;
}

export interface ClassReport extends Marks {
  title: string;
  createdAt: number;
  /** The rounds that were started, in the order in which they were played. */
  rounds: RoundReport[];
  /** The concepts that anybody tried, the weakest first. */
  concepts: (Marks & { concept: string })[];
  learners: LearnerReport[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export function marksOf(tries: readonly FirstTry[], concept?: string): Marks {
  const counted = tries.filter(({ concepts }) => concept === undefined || concepts.includes(concept));
  return {
    right: counted.filter(({ right }) => right).length,
    tried: counted.filter(({ right }) => right !== null).length,
    possible: counted.length,
  };
}

export function triesIn(rounds: readonly Round[], learnerId: string): FirstTry[] {
  return rounds.flatMap(
    (round) =>
      duelWorkOf(round, learnerId)?.tries() ?? (round.match ? firstTriesOf(round.match, learnerId) : []),
  );
}

export function workIn(rounds: readonly Round[], learnerId: string): Work {
  const racers = rounds.flatMap(
    (round) => duelWorkOf(round, learnerId)?.moves ?? round.match?.racers[learnerId] ?? [],
  );
  const times = racers
    .flatMap(({ firstMoveAt, lastMoveAt }) => [firstMoveAt, lastMoveAt])
    .filter((at) => at !== null);
  return {
    ...marksOf(triesIn(rounds, learnerId)),
    dealt: sum(rounds.map((round) => titlesOf(round).length)),
    done: sum(rounds.map((round) => landedBy(round, learnerId))),
    firstMoveAt: times.length ? Math.min(...times) : null,
    lastMoveAt: times.length ? Math.max(...times) : null,
  };
}

export function reportOf(state: Class): ClassReport {
  const { seats } = state.roster;
  const rounds = state.rounds
    .filter(({ match }) => match)
    .sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0));
  const everyTryIn = (some: Round[]): FirstTry[] => seats.flatMap(({ id }) => triesIn(some, id));
  const all = everyTryIn(rounds);
  const concepts = [...new Set(all.flatMap((one) => (one.right === null ? [] : one.concepts)))]
    .map((concept) => ({ concept, ...marksOf(all, concept) }))
    .sort((a, b) => a.right / a.tried - b.right / b.tried);

  const learners = seats.map(({ id, nickname }): LearnerReport => {
    const tries = triesIn(rounds, id);
    return {
      id,
      nickname,
      score: scoreOf(rounds, id),
      ...workIn(rounds, id),
      rounds: rounds.map((round) => workIn([round], id)),
      concepts: concepts.map(({ concept }) => marksOf(tries, concept)),
    };
  });
  return {
    title: state.title,
    createdAt: state.createdAt,
    concepts,
    ...marksOf(all),
    rounds: rounds.map((round) => ({
      number: state.rounds.indexOf(round) + 1,
      title: round.plan.title,
      scored: round.plan.scored,
      isHomework: round.isHomework,
      startedAt: round.startedAt,
      dealt: titlesOf(round).length,
      ...marksOf(everyTryIn([round])),
    })),
    learners: learners.sort((a, b) => a.nickname.localeCompare(b.nickname, 'en', { numeric: true })),
  };
}
