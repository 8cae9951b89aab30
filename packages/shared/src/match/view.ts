import type { Lines } from '../merge/lines.ts';
import { isOpen } from '../puzzle/key.ts';
import { conflictAt, type Puzzle } from '../puzzle/puzzle.ts';
import { isProposalRight, modelResolution } from '../puzzle/solution.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { type PuzzleView, puzzleView } from '../puzzle/view.ts';
import { type Hint, hintsFor } from './hints.ts';
import {
  type Advice,
  currentChunk,
  currentPlays,
  isNeedlessRejection,
  type Play,
  type Stage,
  type Status,
  statusOf,
} from './racer.ts';
import { type Match, positionOf } from './state.ts';

// Every field is copied by name, so a new field of a match stays on the server unless it is added here.

export interface ChunkView {
  status: Status;
  /** What stands in RESULT. */
  lines: Lines | null;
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
}

export function viewFor(match: Match, racerId: string, now: number): View {
  const { racer, puzzle } = positionOf(match, racerId);
  const landed = racer.stage === 'landed' || racer.stage === 'done';
  const current = currentChunk(racer);
  // The names of passing checks would hint at the chunks that are still to come.
  const focus = racer.stage === 'resolve' ? null : (current ?? racer.judged);
  return {
    pr: racer.pr,
    step: racer.step,
    stage: racer.stage,
    waitMs: racer.stage === 'fix' ? Math.max(0, racer.since - (match.pausedAt ?? now)) : 0,
    puzzle: puzzleView(puzzle),
    chunks: currentPlays(racer).map((play, index) => chunkView(puzzle, index, play, index === focus, landed)),
    current,
    judged: racer.judged,
    topic: landed ? { title: puzzle.title, concepts: puzzle.concepts } : null,
  };
}

function chunkView(puzzle: Puzzle, index: number, play: Play, inFocus: boolean, landed: boolean): ChunkView {
  const { answer, proposal } = conflictAt(puzzle, index);
  const latest = play.attempts.at(-1);
  return {
    status: statusOf(play),
    lines: play.revealed ? modelResolution(puzzle, index) : (latest?.lines ?? null),
    proposal,
    missed: play.attempts.filter(({ report }) => !report.passed).map(({ lines }) => lines),
    report: latest ? shownVerdict(puzzle, latest.report, inFocus) : null,
    points: play.points,
    hints: play.hints ? hintsFor(puzzle, index).slice(0, play.hints) : [],
    advice: play.advice ?? null,
    explanation:
      landed || play.revealed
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

function shownVerdict(puzzle: Puzzle, report: Verdict, withPassing: boolean): Verdict {
  if (!withPassing)
    return report.checks.length
      ? { ...report, checks: report.checks.filter(({ failure }) => failure) }
      : report;
  const isProven = report.passed && !report.checks.length && !report.fault;
  return isProven ? { passed: true, checks: puzzle.key.checks.map(({ name }) => ({ name })) } : report;
}
