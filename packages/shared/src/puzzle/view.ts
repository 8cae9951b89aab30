import { type Chunk, chunksOf, type Side } from '../merge/merge.ts';
import type { Commit } from './operation.ts';
import {
  type ConflictKind,
  conflictsAt,
  conflictsOf,
  firstFile,
  firstStop,
  isWhole,
  type MergedFile,
  type Puzzle,
  type Stop,
} from './puzzle.ts';
import { type FileView, fileView, type Place, placeOf } from './whole/view.ts';

/** The file that a player has in front of them, with its commits. */
export interface PuzzleView
  extends Pick<Puzzle, 'source' | 'tier' | 'operation'>,
    Pick<MergedFile, 'path' | 'regions' | 'endings'>,
    Record<Side, Commit> {
  /** On the wire, `broken` stands for any file that is resolved as a whole. */
  kind: 'conflict' | 'clean' | 'broken';
  /** Verdicts are the stored outcomes of the author's command. */
  proved?: true;
  /** In a whole merge `path` lists the conflicted files, `regions` holds just their chunks, and this says where each is. */
  places?: Place[];
  /** Of the stop of a whole merge that is being played. */
  files?: FileView[];
  /** Those that a rebase replays. */
  commits?: Commit[];
}

/** Of a whole merge it gives the conflicts and files of one stop, or with no stop the conflicts of all. */
export function puzzleView(puzzle: Puzzle, stop?: number): PuzzleView {
  if (isWhole(puzzle)) return wholeView(puzzle, stop);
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

function wholeView(puzzle: Puzzle, stop: number | undefined): PuzzleView {
  const { source, tier, operation, stops } = puzzle;
  const { local, remote, files } = stops[stop ?? 0] as Stop;
  const conflicts = stop === undefined ? conflictsOf(puzzle) : conflictsAt(puzzle, stop);
  const places = conflicts.map(placeOf);
  return {
    kind: places.some(({ kind }) => kind !== 'broken-tree') ? 'conflict' : 'broken',
    source,
    tier,
    path: [...new Set(places.flatMap(({ path }) => path || []))].join(', '),
    operation,
    local,
    remote,
    regions: conflicts.map(({ chunk }) => chunk),
    places,
    files: stop === undefined ? undefined : files.map(fileView),
    commits: stops.length > 1 ? stops.map((each) => each.remote) : undefined,
  };
}

export function kindAt({ kind, places }: Pick<PuzzleView, 'kind' | 'places'>, index: number): ConflictKind {
  return places?.[index]?.kind ?? (kind === 'broken' ? 'broken' : 'content');
}

/** The view of one conflict's own file and commits. */
export function viewAt(view: PuzzleView, index: number): PuzzleView {
  const place = view.places?.[index];
  return place ? { ...view, path: place.path, local: place.local, remote: place.remote } : view;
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
