import type { Lines } from '../merge/lines.ts';
import type { Pick as ChunkPick } from '../merge/resolution.ts';
import type { Edits } from '../puzzle/key.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { conflictsOf } from '../puzzle/puzzle.ts';
import { isProposalRight, modelResolution } from '../puzzle/solution.ts';
import { type PuzzleView, puzzleView } from '../puzzle/view.ts';
import { type FileView, filesBehind } from '../puzzle/whole/view.ts';
import { type Attempt, judgedOf, landedCount, type Play, type Racer } from './racer.ts';
import type { Level, Settings } from './settings.ts';
import { type Match, positionOf, puzzleFor } from './state.ts';

export interface Entrant {
  id: string;
  nickname: string;
  /** Null for a person. */
  level: Level | 'ghost' | null;
  /** Gave up their seat before finishing, which counts as last. */
  left?: boolean;
}

export function opponentsIn(settings: Settings): Entrant[] {
  return settings.opponents.map((level, index) => ({ id: `ai${index + 1}`, nickname: 'Resolver', level }));
}

export interface Standing extends Entrant {
  /** From 1. Equals share a place. */
  place: number;
  score: number;
  landed: number;
  /** Chunks that were right the first time, of those that were tried. */
  right: number;
  tried: number;
  /** Null if they did not finish. */
  timeMs: number | null;
}

export interface ChunkReview {
  accepted: ChunkPick[];
  answer: Lines;
  /** What the answer changes in other files. */
  edits?: Edits;
  files?: FileView[];
  why: string;
  /** What a machine had proposed. `right` is null where the key does not say. */
  proposal: { lines: Lines; right: boolean | null } | null;
  points: number;
  attempts: Attempt[];
  /** The first try of each AI opponent and ghost. */
  opponents: (Attempt & { level: NonNullable<Entrant['level']> })[];
}

export interface PuzzleReview extends PuzzleView, Pick<Puzzle, 'id' | 'pack' | 'title' | 'concepts'> {
  chunks: ChunkReview[];
}

export interface Review {
  /** Which of the room's matches it is, from 1. */
  round: number;
  standings: Standing[];
  puzzles: PuzzleReview[];
}

/** Holds every answer, so it exists only for a match that is over, or a racer who is done. */
export function reviewFor(match: Match, racerId: string, entrants: readonly Entrant[], round = 1): Review {
  const { racer } = positionOf(match, racerId);
  if (!match.over && racer.stage !== 'done') throw new Error('A match is reviewed only once it is over');
  const playOf = (id: string, pr: number, index: number): Play | undefined =>
    match.racers[id]?.plays[pr]?.[index];

  const puzzles = match.deal
    .map((_, pr) => puzzleFor(match, racer, pr))
    .map((puzzle, pr) => ({
      ...puzzleView(puzzle),
      id: puzzle.id,
      pack: puzzle.pack,
      title: puzzle.title,
      concepts: puzzle.concepts,
      chunks: conflictsOf(puzzle).map((conflict): ChunkReview => {
        const { kind, proposal, answer, index } = conflict;
        const { points = 0, attempts = [] } = playOf(racerId, pr, index) ?? {};
        return {
          accepted: answer.accepted,
          edits: answer.edits,
          files: filesBehind(conflict, [answer, ...attempts]),
          why: answer.why,
          proposal:
            kind === 'content' && proposal
              ? { lines: proposal, right: isProposalRight(puzzle, index) }
              : null,
          answer: modelResolution(puzzle, index),
          points,
          attempts,
          opponents: entrants.flatMap(({ id, level }) => {
            const first = playOf(id, pr, index)?.attempts[0];
            // A conflict that only this racer's own text has caused is not the one that an opponent met under its number.
            return level && first && match.deal[pr]?.key.answers[index] ? [{ ...first, level }] : [];
          }),
        };
      }),
    }));
  return { round, standings: standings(match, entrants), puzzles };
}

/** By score, then by progress, then by time. Those who left share the last place. */
export function standings(match: Match, entrants: readonly Entrant[]): Standing[] {
  const rows = entrants.map(({ id, nickname, level, left }) => {
    const racer = match.racers[id] as Racer;
    const firstTries = racer.plays.flat().flatMap(({ attempts }) => judgedOf(attempts).slice(0, 1));
    return {
      id,
      nickname,
      level,
      left,
      score: racer.score,
      landed: landedCount(racer),
      right: firstTries.filter(({ report }) => report.passed).length,
      tried: firstTries.length,
      timeMs: racer.finishedAt === null ? null : racer.finishedAt - match.startsAt,
    };
  });
  const behind = (a: (typeof rows)[number], b: typeof a): number =>
    a.left || b.left
      ? Number(a.left ?? false) - Number(b.left ?? false)
      : b.score - a.score || b.landed - a.landed || (a.timeMs ?? 0) - (b.timeMs ?? 0);
  return rows
    .sort(behind)
    .map((row) => ({ ...row, place: 1 + rows.findIndex((other) => !behind(other, row)) }));
}
