import { chunksOf } from '../merge/merge.ts';
import { mergeTexts } from './attempts.ts';
import { type Both, both, PLACES } from './duel.ts';
import type { DuelMatch } from './duel-match.ts';
import { currentRound, type Pair, type Phase, type PlayedRound, phaseOf, seatOf } from './pair.ts';
import { type LookBack, lookBackAt, type Progress, progressOf, type SeatLookup } from './view.ts';

// What the host of a class sees of its duels.

export interface PairRow {
  /** From 0. */
  round: number;
  phase: Phase;
  players: Both<Progress>;
}

export function pairRows(match: DuelMatch, seats: SeatLookup): PairRow[] {
  return match.pairs.map((pair) => ({
    round: pair.rounds.length - 1,
    phase: phaseOf(currentRound(pair)),
    players: both((place) => progressOf(match, pair, place, seats)),
  }));
}

/** The steps of each round, along which the projector shows the learners. */
export const STATIONS = ['write', 'push', 'merge'] as const;

/** How many learners are at each station of each round, and then how many are done. */
export function stationCounts({ duel, pairs }: DuelMatch): number[] {
  const reached = pairs.flatMap((pair) => {
    const { work, pull } = currentRound(pair);
    return PLACES.filter((place) => seatOf(pair, place)).map((place) => {
      const passed = [work[place].push, pull, work[place].doneMs !== null].filter(Boolean).length;
      return (pair.rounds.length - 1) * STATIONS.length + passed;
    });
  });
  return Array.from(
    { length: duel.rounds.length * STATIONS.length + 1 },
    (_, station) => reached.filter((other) => other === station).length,
  );
}

/** One pair's merge, told without a name. */
export interface Case {
  /** Its place among the pairs. */
  pair: number;
  outcome: 'conflict' | 'broken' | 'clean';
  chunks: number;
  failedCommits: number;
}

/** How the pairs' changes met in one round of a duel. It holds no nickname and no seat. */
export interface DuelDebrief {
  round: number;
  pr: number;
  title: string;
  path: string;
  /** Those with the most to discuss come first. */
  cases: Case[];
  shown: ({ pair: number } & LookBack) | null;
}

/** A console asks once a second, and a merge never changes once it has been pulled. */
const chunkCounts = new WeakMap<object, number>();

function chunkCountOf({ base, work, pull }: PlayedRound & { pull: object }): number {
  const [local = '', remote = ''] = work.map(({ push }) => push?.text);
  const count = chunkCounts.get(pull) ?? chunksOf(mergeTexts(base, local, remote)).length;
  chunkCounts.set(pull, count);
  return count;
}

/** `pr` is the duel's round, and `chosen` the pair to show, if not the first. */
export function duelDebriefOf(match: DuelMatch, round: number, pr: number, chosen?: number): DuelDebrief {
  const cases = match.pairs
    .flatMap(({ rounds }, pair): Case[] => {
      const played = rounds[pr];
      const pull = played?.pull;
      if (!pull) return [];
      const outcome = !pull.clean ? 'conflict' : pull.clean.verdict.passed ? 'clean' : 'broken';
      const failed = played.work.flatMap(({ commits }) => commits.filter(({ verdict }) => !verdict.passed));
      return [{ pair, outcome, chunks: chunkCountOf({ ...played, pull }), failedCommits: failed.length }];
    })
    .sort((a, b) => b.failedCommits - a.failedCommits || b.chunks - a.chunks);
  const pair = (cases.find((one) => one.pair === chosen) ?? cases[0])?.pair;
  const { title, path } = match.duel;
  const shown = pair === undefined ? null : { pair, ...lookBackAt(match, match.pairs[pair] as Pair, pr, 0) };
  return { round, pr, title, path, cases, shown };
}
