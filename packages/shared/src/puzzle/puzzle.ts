import { byIdentity } from '../by-identity.ts';
import type { Lines } from '../merge/lines.ts';
import {
  type Chunk,
  chunksOf,
  type Region,
  type Side,
  VERSIONS,
  type Version,
  type Versions,
  versionOf,
} from '../merge/merge.ts';
import type { Entry } from '../merge/tree.ts';
import type { Answer, Key } from './key.ts';
import type { Commit, Operation } from './operation.ts';
import { type Tier, WHOLE_TIER } from './tiers.ts';

/** Contests over a whole file, which a choice settles. Their chunk names the file that each side has. */
const CHOICE_KINDS = ['modify/delete', 'rename/delete', 'rename/rename', 'binary', 'generated'] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

/**
 * - `content`: both sides changed the same lines.
 * - `add/add`: both sides made the file. The chunk is the whole file.
 * - `broken`: git merged the file cleanly and the result fails its checks. The chunk is the whole file.
 * - `broken-tree`: the same in a whole merge, where the player has to find the file. The chunk is empty.
 * - `whole-file`: the file is resolved in a terminal and handed in. The chunk is the whole file.
 */
export type ConflictKind = 'content' | 'add/add' | 'broken' | 'broken-tree' | 'whole-file' | ChoiceKind;

export function isChoice(kind: ConflictKind | undefined): kind is ChoiceKind {
  return CHOICE_KINDS.some((choice) => choice === kind);
}

/** Whether a conflict of this kind is a chunk of its file's text. */
export function isInText(kind: ConflictKind): boolean {
  return !isChoice(kind) && kind !== 'broken-tree';
}

/** Something that the player has to resolve. */
export interface Conflict {
  kind: ConflictKind;
  /** Text that a machine put there, for the player to approve or replace. */
  proposal: Lines | null;
}

/** The line ends of a real file, which its lines do not show. */
export interface Endings {
  crlf: boolean;
  /** The versions whose last line has no line end. */
  unterminated: (keyof Versions)[];
}

/** A file of a whole merge in one version. It has `content` only if that is not just its lines, each ending in LF. */
export type FileVersion = Omit<Entry, 'content'> & { content?: string };

export interface MergedFile {
  path: string;
  regions: Region[];
  /** Absent when every line of every version ends in LF. */
  endings?: Endings;
  /** One for each chunk of `regions`, or one for the file. A file that merges cleanly and works has none. */
  conflicts: Conflict[];
  /** In a whole merge, the versions that have the file. */
  versions?: Partial<Record<Version, FileVersion>>;
}

/** The two commits that meet, and their files. A merge has one stop, and a rebase one for each commit that it replays. */
export interface Stop extends Record<Side, Commit> {
  files: MergedFile[];
  /** In a whole merge, the number of each of its conflicts, in the order of play. */
  numbers?: number[];
  /** Its local side holds what one player wrote at an earlier stop. */
  personal?: true;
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
  /** A terminal round plays a whole merge as one conflict, and judges it by the stops and the key that it had. */
  original?: { stops: Stop[]; key: Key };
}

/** A conflict with all that belongs to it. */
export interface PlacedConflict extends Conflict {
  /** Its number: the place of its answer in the key, and of its play among a racer's. */
  index: number;
  stop: Stop;
  file: MergedFile;
  chunk: Chunk;
  answer: Answer;
}

/** A lock file comes after its manifest, and the checks can only fail once git has no more to ask. */
const LATE_KINDS: ConflictKind[] = ['generated', 'broken-tree'];

/** A stop's conflicts in the order of play: file by file, and from the top. */
export function conflictsIn(stop: Stop): Omit<PlacedConflict, 'index' | 'answer'>[] {
  return stop.files
    .flatMap((file) => {
      const chunks = chunksOf(file.regions);
      return file.conflicts.map(({ kind, proposal }, inFile) => {
        const chunk = isInText(kind) ? (chunks[inFile] as Chunk) : namingChunk(stop, file, kind);
        return { kind, proposal, stop, file, chunk };
      });
    })
    .sort((a, b) => LATE_KINDS.indexOf(a.kind) - LATE_KINDS.indexOf(b.kind));
}

function namingChunk(stop: Stop, { versions }: MergedFile, kind: ConflictKind): Chunk {
  const name = (side: Side): Lines =>
    isChoice(kind) && versions?.[side] ? [`${versions[side].path} (${stop[side].branch})`] : [];
  return { kind: 'chunk', base: [], local: name('local'), remote: name('remote') };
}

/** All conflicts of a puzzle, stop by stop. */
export const conflictsOf = byIdentity((puzzle: Puzzle): readonly PlacedConflict[] =>
  puzzle.stops.flatMap((stop) =>
    conflictsIn(stop).map((conflict, inStop) => {
      const index = stop.numbers?.[inStop] ?? inStop;
      return { ...conflict, index, answer: puzzle.key.answers[index] as Answer };
    }),
  ),
);

export function conflictsAt(puzzle: Puzzle, stop: number): PlacedConflict[] {
  return conflictsOf(puzzle).filter((conflict) => conflict.stop === puzzle.stops[stop]);
}

export function conflictAt(puzzle: Puzzle, index: number): PlacedConflict {
  const conflict = conflictsOf(puzzle).find((other) => other.index === index);
  if (!conflict) throw new RangeError(`${puzzle.id} has no conflict ${index + 1}`);
  return conflict;
}

/** Whether a puzzle follows `git merge` or `git rebase` over a tree, and not `git merge-file` over one file. */
export function isWhole({ tier }: Pick<Puzzle, 'tier'>): boolean {
  return tier === WHOLE_TIER;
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
