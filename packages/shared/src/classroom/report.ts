import { isOpen } from '../puzzle/puzzle.ts';
import type { Class, Round } from './class.ts';
import { scoreOf } from './progress.ts';

/** First tries at keyed chunks. An open chunk cannot be got wrong by a pick, so it shows nothing. */
export interface Tally {
  right: number;
  tried: number;
}

export interface LearnerReport extends Tally {
  id: string;
  nickname: string;
  score: number;
  /** In the order of the report's rounds, and of its concepts. */
  rounds: Tally[];
  concepts: Tally[];
}

export interface ClassReport extends Tally {
  title: string;
  createdAt: number;
  /** Those that were played, in the order in which they were. */
  rounds: (Tally & { number: number; title: string; scored: boolean })[];
  /** The weakest first. */
  concepts: (Tally & { concept: string })[];
  learners: LearnerReport[];
}

interface FirstTry {
  round: Round;
  concepts: readonly string[];
  right: boolean;
}

function firstTriesOf(round: Round, learnerId: string): FirstTry[] {
  return round.deal.flatMap(({ answers, concepts }, pr) =>
    answers.flatMap((answer, index) => {
      const first = round.match?.racers[learnerId]?.plays[pr]?.[index]?.attempts[0];
      return first && !isOpen(answer) ? [{ round, concepts, right: first.report.passed }] : [];
    }),
  );
}

function tally(tries: readonly FirstTry[]): Tally {
  return { right: tries.filter(({ right }) => right).length, tried: tries.length };
}

export function reportOf(state: Class): ClassReport {
  const rounds = state.rounds
    .filter(({ match }) => match)
    .sort((a, b) => (a.match?.startsAt ?? 0) - (b.match?.startsAt ?? 0));
  const learners = state.learners.map((learner) => ({
    ...learner,
    tries: rounds.flatMap((round) => firstTriesOf(round, learner.id)),
  }));
  const all = learners.flatMap(({ tries }) => tries);
  const inRound = (tries: FirstTry[], round: Round): Tally =>
    tally(tries.filter((one) => one.round === round));
  const onConcept = (tries: FirstTry[], concept: string): Tally =>
    tally(tries.filter(({ concepts }) => concepts.includes(concept)));

  const concepts = [...new Set(all.flatMap((one) => one.concepts))]
    .map((concept) => ({ concept, ...onConcept(all, concept) }))
    .sort((a, b) => a.right / a.tried - b.right / b.tried);
  return {
    ...{ title: state.title, createdAt: state.createdAt, concepts },
    ...tally(all),
    rounds: rounds.map((round) => ({
      ...{ number: state.rounds.indexOf(round) + 1, title: round.plan.title, scored: round.plan.scored },
      ...inRound(all, round),
    })),
    learners: learners
      .map(({ id, nickname, tries }) => ({
        ...{ id, nickname, score: scoreOf(rounds, id) },
        ...tally(tries),
        rounds: rounds.map((round) => inRound(tries, round)),
        concepts: concepts.map(({ concept }) => onConcept(tries, concept)),
      }))
      .sort((a, b) => a.nickname.localeCompare(b.nickname, 'en', { numeric: true })),
  };
}
