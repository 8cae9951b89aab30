import { type Duelled, type NumberedDuel, positionOf } from '../duel/duel-match.ts';
import { currentRound, isFinished, passedCommit, phaseOf, seatOf } from '../duel/pair.ts';
import { duelMarksOf, duelScoreOf } from '../duel/scoring.ts';
import type { FirstTry } from '../match/first-tries.ts';
import type { Class, Round } from './class.ts';

// A duel as a round of a class. Each round of the duel stands where a puzzle would.

/** A beginner's change takes two to three minutes. */
const STUCK_AFTER_MS = 240_000;
const STUCK_AFTER_COMMITS = 2;

/** The duel of a round that has been started. */
export function duelAt({ rounds }: Class, number: number): NumberedDuel | undefined {
  const { duel, match } = rounds[number] ?? {};
  return duel && match ? { match: duel, clock: match, number } : undefined;
}

/** The seat whose place a stored move was made in. */
export function duellistOf({ rounds }: Class, { round, event }: Duelled): string | undefined {
  const pair = event.type === 'move' && rounds[round]?.duel?.pairs[event.pair];
  return pair ? seatOf(pair, event.place) : undefined;
}

/** What a learner has done in a round's duel. Undefined if the round has none. */
export function duelWorkOf({ duel, match }: Round, learnerId: string) {
  if (!duel) return undefined;
  const position = positionOf(duel, learnerId);
  const moves = position?.pair.moves[position.place] ?? null;
  const played = position?.pair.rounds ?? [];
  return {
    hasEntered: position !== undefined,
    isDone: position !== undefined && isFinished(duel.duel, position.pair),
    /** Rounds of the duel that are behind them, unless others made all their moves. */
    landed: position && moves ? played.filter(({ work }) => work[position.place].doneMs !== null).length : 0,
    score: position ? duelScoreOf(duel.rules, position.pair, position.place) : 0,
    moves,
    tries: (): FirstTry[] => (match ? duelMarksOf(duel, position) : []),
  };
}

export function duelCellsOf({ duel, match }: Round, learnerId: string, now: number) {
  const position = duel && positionOf(duel, learnerId);
  return duel?.duel.rounds.map((_, index) => {
    const round = position?.pair.rounds[index];
    if (!position || !round || !match) return '';
    const work = round.work[position.place];
    const { push, commits, doneMs } = work;
    if (doneMs !== null) {
      const merged = round.pull?.clean?.verdict.passed || passedCommit(work)?.by === 'player';
      if (!merged) return 'unfinished';
      return push?.isModel || push?.by === 'stand-in' ? 'shown' : commits.length > 1 ? 'fixed' : 'right';
    }
    if (match.over) return 'unfinished';
    const since =
      phaseOf(currentRound(position.pair)) === 'merge' ? round.pull?.ms : push ? undefined : round.startMs;
    const isSlow = since !== undefined && (match.pausedAt ?? now) - match.startsAt - since > STUCK_AFTER_MS;
    return isSlow || commits.length >= STUCK_AFTER_COMMITS ? 'stuck' : 'working';
  });
}
