import type { Lines } from '../merge/lines.ts';
import { sameTree } from '../merge/tree.ts';
import { type Edits, isOpen } from '../puzzle/key.ts';
import { conflictAt, type Puzzle, type Stop } from '../puzzle/puzzle.ts';
import { isProposalRight, modelResolution, modelResolved } from '../puzzle/solution.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type PuzzleView, puzzleView } from '../puzzle/view.ts';
import { checksAt } from '../puzzle/whole/judge.ts';
import { type Hint, hintsFor } from './hints.ts';
import {
  type Advice,
  conflictsInHand,
  currentChunk,
  currentPlays,
  isNeedlessRejection,
  type Play,
  type Racer,
  type Rebase,
  type Stage,
  type Status,
  standingAttempts,
  statusOf,
} from './racer.ts';
import { headAfter } from './rebase.ts';
import { type Match, positionOf } from './state.ts';

// Every field is copied by name, so a new field of a match stays on the server unless it is added here.

export interface ChunkView {
  status: Status;
  /** What stands in RESULT. */
  lines: Lines | null;
  /** What goes with that in other files. */
  edits?: Edits;
  proposal: Lines | null;
  /** Earlier attempts that were wrong. */
  missed: Lines[];
  /** Of the latest attempt. Passing checks are listed for the chunk being fixed, or on landing for the last one judged. */
  report: Verdict | null;
  points: number;
  hints: Hint[];
  advice: Advice | null;
  /** Known once the chunk can no longer be answered. */
  explanation: {
    why: string;
    open: boolean;
    answer: Lines;
    isProposalRight: boolean | null;
    /** A machine's proposal was right, and the player turned it down. */
    needlessRejection: boolean;
  } | null;
}

/** Right the first time, with no right proposal turned down on the way. */
export function isFlawless({ status, explanation }: ChunkView): boolean {
  return status === 'right' && !explanation?.needlessRejection;
}

export interface RebaseView extends Pick<Rebase, 'fates' | 'stop' | 'fromModel'> {
  /** As it has been resolved, the commit changes nothing, so git will drop it. */
  isEmpty: boolean;
}

/** What one player may see: never an answer, a check's source, the seed or a later puzzle. */
export interface View {
  pr: number;
  step: number;
  stage: Stage;
  /** In FIXING, how long until a resolution is taken. */
  waitMs: number;
  puzzle: PuzzleView;
  chunks: ChunkView[];
  current: number | null;
  judged: number | null;
  /** Known once the pull request has landed. */
  topic: Pick<Puzzle, 'title' | 'concepts'> | null;
  rebase?: RebaseView;
}

export function viewFor(match: Match, racerId: string, now: number): View {
  const { racer, puzzle } = positionOf(match, racerId);
  const landed = racer.stage === 'landed' || racer.stage === 'done';
  const current = currentChunk(racer);
  const inHand = conflictsInHand(racer);
  const place = (index: number | null): number | null => (index === null ? null : inHand.indexOf(index));
  const isSettled = landed || racer.stage === 'continue';
  // The names of passing checks would hint at the chunks that are still to come.
  const focus = racer.stage === 'resolve' ? null : (current ?? racer.judged);
  return {
    pr: racer.pr,
    step: racer.step,
    stage: racer.stage,
    waitMs: racer.stage === 'fix' ? Math.max(0, racer.since - (match.pausedAt ?? now)) : 0,
    puzzle: puzzleView(puzzle, racer.rebase?.stop ?? 0),
    chunks: inHand.map((index) =>
      chunkView(puzzle, index, currentPlays(racer)[index] as Play, {
        inFocus: index === focus,
        isCurrent: index === current,
        isSettled,
      }),
    ),
    current: place(current),
    judged: place(racer.judged),
    topic: landed ? { title: puzzle.title, concepts: puzzle.concepts } : null,
    rebase: racer.rebase && rebaseView(racer, racer.rebase, puzzle),
  };
}

function rebaseView(racer: Racer, { fates, stop, fromModel }: Rebase, puzzle: Puzzle): RebaseView {
  const isEmpty =
    racer.stage === 'continue' &&
    sameTree(headAfter(racer, puzzle, 'continue'), headAfter(racer, puzzle, 'skip'));
  return { fates, stop, fromModel, isEmpty };
}

function chunkView(
  puzzle: Puzzle,
  index: number,
  play: Play,
  { inFocus, isCurrent, isSettled }: Record<'inFocus' | 'isCurrent' | 'isSettled', boolean>,
): ChunkView {
  const { answer, proposal, stop } = conflictAt(puzzle, index);
  const attempts = standingAttempts(play);
  const latest = attempts.at(-1);
  const shown = play.revealed ? modelResolved(puzzle, index) : latest;
  const report = latest?.report ?? (isCurrent ? play.symptom : undefined);
  return {
    status: statusOf(play),
    lines: shown?.lines ?? null,
    edits: shown?.edits,
    proposal,
    missed: attempts.filter(({ report }) => !report.passed).map(({ lines }) => lines),
    report: report ? shownVerdict(puzzle, stop, report, inFocus) : null,
    points: play.points,
    hints: play.hints ? hintsFor(puzzle, index).slice(0, play.hints) : [],
    advice: play.advice ?? null,
    explanation:
      isSettled || play.revealed
        ? {
            why: answer.why,
            open: isOpen(answer),
            answer: modelResolution(puzzle, index),
            isProposalRight: isProposalRight(puzzle, index),
            needlessRejection: isNeedlessRejection(play.attempts[0], isProposalRight(puzzle, index)),
          }
        : null,
  };
}

function shownVerdict(puzzle: Puzzle, stop: Stop, report: Verdict, withPassing: boolean): Verdict {
  if (!withPassing)
    return report.checks.length
      ? { ...report, checks: report.checks.filter(({ failure }) => failure) }
      : report;
  const isProven = report.passed && !report.checks.length && !report.fault;
  const checks = checksAt(puzzle, puzzle.stops.indexOf(stop));
  return isProven ? { passed: true, checks: checks.map(({ name }) => ({ name })) } : report;
}
