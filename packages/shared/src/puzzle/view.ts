import { type Chunk, chunksOf, type Side } from '../merge/merge.ts';
import type { Commit } from './operation.ts';
import { firstFile, firstStop, type MergedFile, type Puzzle } from './puzzle.ts';

/** The file that a player has in front of them, with its commits. */
export interface PuzzleView
  extends Pick<Puzzle, 'source' | 'tier' | 'operation'>,
    Pick<MergedFile, 'path' | 'regions' | 'endings'>,
    Record<Side, Commit> {
  /** On the wire, `broken` stands for any file that is resolved as a whole. */
  kind: 'conflict' | 'clean' | 'broken';
  /** Verdicts are the stored outcomes of the author's command. */
  proved?: true;
}

export function puzzleView(puzzle: Puzzle): PuzzleView {
  const { source, tier, operation } = puzzle;
  const { local, remote } = firstStop(puzzle);
  const { path, regions, endings, conflicts } = firstFile(puzzle);
  const kind = !conflicts[0] ? 'clean' : conflicts[0].kind === 'content' ? 'conflict' : 'broken';
  return {
    kind,
    source,
    tier,
    path,
    operation,
    local,
    remote,
    regions,
    endings,
    proved: puzzle.key.proof && true,
  };
}

/** What a verdict rests on: checks that run now, the stored outcomes of a command, or what was committed. */
export type Basis = 'run' | 'proof' | 'commit';

export function basisOf({ source, proved }: Pick<PuzzleView, 'source' | 'proved'>): Basis {
  return source === 'imported' ? 'commit' : proved ? 'proof' : 'run';
}

export function chunksIn({ regions }: Pick<PuzzleView, 'regions'>): Chunk[] {
  return chunksOf(regions);
}

export function chunkIn(view: PuzzleView, index: number): Chunk {
  return chunksIn(view)[index] as Chunk;
}
