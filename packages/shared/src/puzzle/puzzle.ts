import type { Lines } from '../merge/lines.ts';
import {
  type Chunk,
  chunksOf,
  type Region,
  type Side,
  VERSIONS,
  type Versions,
  versionOf,
} from '../merge/merge.ts';
import type { Answer, Key } from './key.ts';
import type { Commit, Operation } from './operation.ts';
import type { Tier } from './tiers.ts';

/**
 * - `content`: both sides changed the same lines.
 * - `broken`: git merged the file cleanly and the result fails its checks. The chunk is the whole file.
 * - `whole-file`: the file is resolved in a terminal and handed in. The chunk is the whole file.
 */
export const CONFLICT_KINDS = ['content', 'broken', 'whole-file'] as const;

/** Something that the player has to resolve. */
export interface Conflict {
  kind: (typeof CONFLICT_KINDS)[number];
  /** Text that a machine put there, for the player to approve or replace. */
  proposal: Lines | null;
}

/** The line ends of a real file, which its lines do not show. */
export interface Endings {
  crlf: boolean;
  /** The versions whose last line has no line end. */
  unterminated: (keyof Versions)[];
}

export interface MergedFile {
  path: string;
  regions: Region[];
  /** Absent when every line of every version ends in LF. */
  endings?: Endings;
  /** One for each chunk of `regions`. A file that merges cleanly and works has none. */
  conflicts: Conflict[];
}

/** One halt of git: the two commits that meet, and their files. A merge has one stop. */
export interface Stop extends Record<Side, Commit> {
  files: MergedFile[];
}

export interface Puzzle {
  id: string;
  title: string;
  tier: Tier;
  source: 'generated' | 'curated' | 'imported';
  /** The id of the pack that it is from, unless that is the built-in one. */
  pack?: string;
  concepts: string[];
  operation: Operation;
  stops: Stop[];
  key: Key;
}

/** A conflict with all that belongs to it. */
export interface PlacedConflict extends Conflict {
  stop: Stop;
  file: MergedFile;
  chunk: Chunk;
  answer: Answer;
}

/** Conflicts are numbered through the whole puzzle: stop by stop, file by file, and from the top. */
export function conflictsOf({ stops, key }: Puzzle): PlacedConflict[] {
  let index = 0;
  return stops.flatMap((stop) =>
    stop.files.flatMap((file) =>
      chunksOf(file.regions).map((chunk, inFile) => {
        const { kind, proposal } = file.conflicts[inFile] as Conflict;
        return { kind, proposal, stop, file, chunk, answer: key.answers[index++] as Answer };
      }),
    ),
  );
}

export function conflictAt(puzzle: Puzzle, index: number): PlacedConflict {
  const conflict = conflictsOf(puzzle)[index];
  if (!conflict) throw new RangeError(`${puzzle.id} has no conflict ${index + 1}`);
  return conflict;
}

export function firstStop({ stops }: Puzzle): Stop {
  return stops[0] as Stop;
}

export function firstFile(puzzle: Puzzle): MergedFile {
  return firstStop(puzzle).files[0] as MergedFile;
}

/** The stops of a puzzle that is one merge of one file. */
export function oneStop({ local, remote }: Record<Side, Commit>, file: MergedFile): Stop[] {
  const commit = ({ branch, message }: Commit): Commit => ({ branch, message });
  return [{ local: commit(local), remote: commit(remote), files: [file] }];
}

/** The three texts of a file, put back together. */
export function versionsOf({ regions }: Pick<MergedFile, 'regions'>): Versions {
  const [base, local, remote] = VERSIONS.map((version) => versionOf(regions, version));
  return { base, local, remote } as Versions;
}
