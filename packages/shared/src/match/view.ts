import type { Lines } from '../merge/lines.ts';
import { chunkAt, isOpen, modelResolution, type Puzzle } from '../puzzle/puzzle.ts';
import type { Report } from '../puzzle/report.ts';
import { hintsFor } from './hints.ts';
import { type Match, positionOf } from './match.ts';
import {
  type Advice,
  currentChunk,
  currentPlays,
  type Play,
  type Stage,
  type Status,
  statusOf,
} from './racer.ts';

// Secrets leave by this door alone. Every field is copied by name, so a new one stays in unless it is added here.

export type PuzzleView = Pick<
  Puzzle,
  'kind' | 'source' | 'tier' | 'path' | 'operation' | 'local' | 'remote' | 'regions' | 'endings'
>;

export interface ChunkView {
  status: Status;
  /** What stands in RESULT. */
  lines: Lines | null;
  proposal: Lines | null;
  /** Earlier attempts that were wrong. */
  missed: Lines[];
  /** Of the latest attempt. Passing checks are listed for the chunk being fixed, or on landing for the last one judged. */
  report: Report | null;
  points: number;
  hints: string[];
  advice: Advice | null;
  /** Known once the chunk is settled. */
  explanation: { why: string; open: boolean; answer: Lines } | null;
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

export function puzzleView({
  kind,
  source,
  tier,
  path,
  operation,
  local,
  remote,
  regions,
  endings,
}: Puzzle): PuzzleView {
  return { kind, source, tier, path, operation, local, remote, regions, endings };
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
  const { answer } = chunkAt(puzzle, index);
  const latest = play.attempts.at(-1);
  return {
    status: statusOf(play),
    lines: play.revealed ? modelResolution(puzzle, index) : (latest?.lines ?? null),
    proposal: puzzle.proposals[index] ?? null,
    missed: play.attempts.filter(({ report }) => !report.passed).map(({ lines }) => lines),
    report: latest ? shownReport(puzzle, latest.report, inFocus) : null,
    points: play.points,
    hints: play.hints ? hintsFor(puzzle, index).slice(0, play.hints) : [],
    advice: play.advice ?? null,
    explanation:
      landed || play.revealed
        ? { why: answer.why, open: isOpen(answer), answer: modelResolution(puzzle, index) }
        : null,
  };
}

function shownReport(puzzle: Puzzle, report: Report, withPassing: boolean): Report {
  if (!withPassing)
    return report.checks.length
      ? { ...report, checks: report.checks.filter(({ failure }) => failure) }
      : report;
  const isProven = report.passed && !report.checks.length && !report.fault;
  return isProven ? { passed: true, checks: puzzle.checks.map(({ name }) => ({ name })) } : report;
}
