import type { Lines } from '../merge/lines.ts';
import type { Pick } from '../merge/resolution.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { isUnrecognised, type Verdict } from '../puzzle/verdict.ts';
import type { Suggestion } from '../resolver/suggestion.ts';

/** Where a racer stands in the current pull request, or `done` after the last. */
export type Stage = 'merge' | 'resolve' | 'fix' | 'landed' | 'done';

export interface Attempt {
  lines: Lines;
  /** What the racer did: a pick, typing, approving a machine's proposal, or letting the AI decide. */
  by: Pick | 'typed' | 'approved' | 'advice';
  report: Verdict;
  /** The resolver's strategy, where the attempt came from it. */
  strategy?: string;
  elapsedMs: number;
  /** The share of its points that hints and the AI's advice cost. */
  helpCost: number;
  /** The host has overruled the checks. */
  accepted?: boolean;
}

/** The AI's answer to a player who asked. */
export interface Advice extends Suggestion {
  /** Whether its confidence reached the threshold, so that it was applied without asking. */
  sure: boolean;
}

/** What one racer did with one chunk. */
export interface Play {
  attempts: Attempt[];
  hints: number;
  advice?: Advice;
  points: number;
  /** The answer was shown, and stands in for the racer's own. */
  revealed: boolean;
}

export type Status = 'unresolved' | 'right' | 'wrong' | 'fixed' | 'revealed';

export interface Racer {
  /** The index of the current pull request. */
  pr: number;
  /** Counts the moves made in it. */
  step: number;
  stage: Stage;
  /** By pull request, then by chunk. */
  plays: Play[][];
  /** The chunk that was judged last in this pull request. */
  judged: number | null;
  score: number;
  streak: number;
  /** When the speed bonus of the current chunk began to run out. In FIXING, when a fix may be sent. */
  since: number;
  finishedAt: number | null;
  /** Time that the host has given to this racer alone. */
  extraMs: number;
  /** Decides which puzzles they get with the sides swapped. 0 swaps none. */
  sides: number;
  /** For reports. Unlike the times above, a pause does not move these. */
  firstMoveAt: number | null;
  lastMoveAt: number | null;
}

export function freshRacer(deal: readonly Puzzle[], since: number, sides = 0): Racer {
  return {
    pr: 0,
    step: 0,
    stage: 'merge',
    plays: deal.slice(0, 1).map(freshPlays),
    judged: null,
    score: 0,
    streak: 0,
    since,
    finishedAt: null,
    extraMs: 0,
    sides,
    firstMoveAt: null,
    lastMoveAt: null,
  };
}

export function freshPlays(puzzle: Puzzle): Play[] {
  return puzzle.key.answers.map(() => ({ attempts: [], hints: 0, points: 0, revealed: false }));
}

/** The attempts that were found right or wrong. The first of them is the first try, which alone is scored. */
export function judgedOf(attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter(({ report }) => !isUnrecognised(report));
}

/** A text that was not recognised leaves its chunk `wrong`, so that it comes back as often as a wrong one does. */
export function statusOf({ attempts, revealed }: Play): Status {
  if (!attempts.length) return 'unresolved';
  const firstRight = judgedOf(attempts).findIndex(({ report }) => report.passed);
  if (firstRight < 0) return revealed ? 'revealed' : 'wrong';
  return firstRight === 0 ? 'right' : 'fixed';
}

/** Whether a chunk's first attempt turned down a machine's proposal that was right. */
export function isNeedlessRejection(
  first: Attempt | undefined,
  isProposalRight: boolean | null | undefined,
): boolean {
  return Boolean(isProposalRight && first && first.by !== 'approved');
}

export function withPlay(racer: Racer, pr: number, index: number, change: (play: Play) => Play): Racer {
  const plays = racer.plays[pr]?.map((play, other) => (other === index ? change(play) : play)) ?? [];
  return { ...racer, plays: racer.plays.with(pr, plays) };
}

export function currentPlays(racer: Racer): Play[] {
  return racer.plays[racer.pr] ?? [];
}

/** The chunk that waits for a resolution, if one does. */
export function currentChunk(racer: Racer): number | null {
  if (racer.stage !== 'resolve' && racer.stage !== 'fix') return null;
  const waiting = racer.stage === 'fix' ? 'wrong' : 'unresolved';
  return currentPlays(racer).findIndex((play) => statusOf(play) === waiting);
}

export function landedCount({ pr, stage }: Racer): number {
  return stage === 'landed' || stage === 'done' ? pr + 1 : pr;
}
