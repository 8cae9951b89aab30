import type { Pick } from '../merge/resolution.ts';
import type { Resolved } from '../puzzle/key.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { isUnrecognised, type Verdict } from '../puzzle/verdict.ts';
import { type Fate, modelFates } from '../puzzle/whole/rebase.ts';
import type { Suggestion } from '../resolver/suggestion.ts';

/** Where a racer stands in the current pull request, or `done` after the last. Only a rebase has `continue`. */
export type Stage = 'merge' | 'resolve' | 'fix' | 'continue' | 'landed' | 'done';

export interface Attempt extends Resolved {
  /**
   * What the racer did: a pick, typing, approving a machine's proposal, letting the AI decide, or a command.
   * A conflict of a rebase is `avoided` if their earlier text has made it go away.
   */
  by: Pick | 'typed' | 'approved' | 'advice' | 'regenerate' | 'skip' | 'avoided';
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
  /** How many of the attempts an abort has taken back. They still count for the score. */
  undone?: number;
  /** How the checks fail on a broken merge that has not been touched. */
  symptom?: Verdict;
}

/** How far a racer is in a rebase. */
export interface Rebase {
  /** Of the commits that are behind them. */
  fates: Fate[];
  stop: number;
  /** The numbers of that stop's conflicts. */
  conflicts: number[];
  /** As `Onward` has it. */
  fromModel?: boolean;
  aborts: number;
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
  rebase?: Rebase;
  /** By pull request: a rebase as this racer's own resolutions have made it. */
  rebased?: Record<number, Puzzle>;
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
    rebase: deal[0] && freshRebase(deal[0]),
  };
}

/** Git gets through the commits before the first conflict by itself. */
export function freshRebase(puzzle: Puzzle): Rebase | undefined {
  if (puzzle.stops.length < 2) return undefined;
  const fates = modelFates(puzzle, 0);
  return { fates, stop: fates.length, conflicts: puzzle.stops[fates.length]?.numbers ?? [], aborts: 0 };
}

export function freshPlays(puzzle: Puzzle): Play[] {
  return puzzle.key.answers.map(() => ({ attempts: [], hints: 0, points: 0, revealed: false }));
}

/** The attempts since the last abort. */
export function standingAttempts({ attempts, undone }: Play): Attempt[] {
  return undone ? attempts.slice(undone) : attempts;
}

/** The attempts that were found right or wrong. The first of them is the first try, which alone is scored. */
export function judgedOf(attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter(({ report }) => !isUnrecognised(report));
}

/** A text that was not recognised leaves its chunk `wrong`, so that it comes back as often as a wrong one does. */
export function statusOf(play: Play): Status {
  const standing = standingAttempts(play);
  if (!standing.length) return 'unresolved';
  if (!standing.some(({ report }) => report.passed)) return play.revealed ? 'revealed' : 'wrong';
  return judgedOf(play.attempts)[0]?.report.passed ? 'right' : 'fixed';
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

/** The numbers of the conflicts that are in front of a racer, in the order of play. */
export function conflictsInHand(racer: Racer): number[] {
  return racer.rebase?.conflicts ?? [...currentPlays(racer).keys()];
}

/** What follows the last of them. */
export function stageAfterConflicts({ rebase }: Racer): Stage {
  return rebase ? 'continue' : 'landed';
}

/** The chunk that waits for a resolution, if one does. */
export function currentChunk(racer: Racer): number | null {
  if (racer.stage !== 'resolve' && racer.stage !== 'fix') return null;
  const waiting = racer.stage === 'fix' ? 'wrong' : 'unresolved';
  const plays = currentPlays(racer);
  return conflictsInHand(racer).find((index) => statusOf(plays[index] as Play) === waiting) ?? -1;
}

export function landedCount({ pr, stage }: Racer): number {
  return stage === 'landed' || stage === 'done' ? pr + 1 : pr;
}
