import { sameLines } from '@mergerace/shared/merge/lines';
import { lockFileOf } from '@mergerace/shared/merge/lock-files';
import { VERSIONS, type Version } from '@mergerace/shared/merge/merge';
import { type Blob, sameBlob, type Tree, UnsupportedMerge } from '@mergerace/shared/merge/tree';
import type { MergedFile } from '@mergerace/shared/puzzle/puzzle';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { mergeTrees } from '@mergerace/shared/puzzle/whole/files';
import { WHOLE_LIMITS } from '@mergerace/shared/puzzle/whole/merge-file';
import { requirePlayable } from '@mergerace/shared/puzzle/whole/stops';
import { idOf, modeOf } from '../repository/blobs.ts';
import { stagesOf } from '../repository/stages.ts';
import { countIn, type FileReason, type ImportCounts } from './counts.ts';
import type { Conflict, History, Merge } from './history.ts';
import { reasonToSkip, type Selection } from './paths.ts';
import { type Recorded, recordedFor } from './whole-answers.ts';
import { changedPaths, conflictedPaths, type Listings, readBlob } from './whole-files.ts';

/** How many cleanly merged files come along, and how many characters they may hold in all their versions. */
const CLEAN = { files: 5, characters: 100_000 };
/** The characters of the conflicted files in all their versions. The puzzle's file also has to stay under 1 MB. */
const MAX_CHARACTERS = 750_000;

type Trees = Record<Version, Tree>;

/** A merge that can be played whole. Its trees hold only the conflicted files. */
export interface WholeCandidate {
  listings: Listings;
  paths: string[];
  trees: Trees;
  /** For each conflicted file, in the order of play. */
  recorded: Recorded[];
}

/** Reads all conflicts of a merge and their resolutions, or says why one of its files keeps it from being a puzzle. */
export async function readWhole(
  history: History,
  merge: Merge,
  conflicts: readonly Conflict[],
  selection: Selection,
): Promise<WholeCandidate | FileReason> {
  if (conflicts.length > WHOLE_LIMITS.conflicts) return 'unplayable';
  if (conflicts.some(({ stages }) => stages.some((stage) => !stage.startsWith('100')))) return 'link';
  const listings = await history.listings(merge);
  const paths = conflictedPaths(conflicts, listings);
  const skipped = reasonToSkipAll(paths, selection);
  if (skipped) return skipped;

  const read = await readAll(history, listings, paths, [...VERSIONS, 'committed']);
  if (typeof read === 'string') return read;
  const { committed, ...trees } = read;
  if (sizeOf(trees) > MAX_CHARACTERS) return 'oversized';
  const files = mergeAsGitDid(trees, conflicts, merge);
  if (typeof files === 'string') return files;
  if (files.flatMap((file) => file.conflicts).length > WHOLE_LIMITS.conflicts) return 'unplayable';

  const recorded: Recorded[] = [];
  const isLate = ({ conflicts }: MergedFile): number => Number(conflicts[0]?.kind === 'generated');
  for (const file of files.filter((file) => file.conflicts.length).sort((a, b) => isLate(a) - isLate(b))) {
    const marked = await history.objects.find(conflicts.find(({ path }) => path === file.path)?.marked ?? '');
    const found = recordedFor(file, committed, marked ? (await history.objects.read(marked)).toString() : '');
    if (typeof found === 'string') return found;
    recorded.push(found);
  }
  return { listings, paths, trees, recorded };
}

/** One conflicted file inside `--path` is enough, and one that must be left out is too many. */
function reasonToSkipAll(paths: readonly string[], selection: Selection): FileReason | undefined {
  if (paths.every((path) => reasonToSkip(path, selection) === 'excluded')) return 'excluded';
  return paths.map((path) => reasonToLeave(path, selection)).find(Boolean);
}

function reasonToLeave(path: string, selection: Selection): FileReason | undefined {
  return reasonToSkip(path, { ...selection, paths: ['.', ...(selection.paths ?? [])] });
}

async function readAll<Name extends keyof Listings>(
  history: History,
  listings: Listings,
  paths: readonly string[],
  names: readonly Name[],
): Promise<Record<Name, Tree> | FileReason> {
  const trees = {} as Record<Name, Tree>;
  for (const name of names) {
    const tree = new Map<string, Blob>();
    for (const path of paths) {
      const blob = await readBlob(history, listings[name], path);
      if (typeof blob === 'string') return blob;
      if (blob) tree.set(path, blob);
    }
    trees[name] = tree;
  }
  return trees;
}

/** A side stores only the files that it has changed. */
function sizeOf({ base, local, remote }: Trees): number {
  const changed = [...local, ...remote].filter(([path, blob]) => !sameBlob(blob, base.get(path)));
  return [...base, ...changed].reduce((sum, [, { content }]) => sum + content.length, 0);
}

/** Our merge of these trees, if it leaves in the index just the unmerged entries that git's did. */
function mergeAsGitDid(
  trees: Trees,
  conflicts: readonly Conflict[],
  { id }: Merge,
): MergedFile[] | FileReason {
  try {
    requirePlayable(
      Object.values(trees).map((tree) => new Map([...tree].map(([path]) => [path, { content: '' }]))),
    );
    const files = mergeTrees(trees);
    const ours = files
      .filter((file) => file.conflicts.length)
      .flatMap(stagesOf)
      .map(({ path, stage, blob }) => `${modeOf(blob)} ${idOf(blob, id)} ${stage}\t${path}`);
    return sameLines(ours.sort(), conflicts.flatMap(({ stages }) => stages).sort()) ? files : 'unsupported';
  } catch (error) {
    if (error instanceof UnsupportedMerge || error instanceof ContentError) return 'unsupported';
    throw error;
  }
}

/** The candidate's trees, with some files that merged cleanly. It counts those that it leaves out. */
export async function withCleanFiles(
  history: History,
  merge: Merge,
  conflicts: readonly Conflict[],
  { listings, paths, trees }: WholeCandidate,
  selection: Selection,
  dropped: ImportCounts['droppedFiles'],
): Promise<Trees> {
  let all = trees;
  let taken = 0;
  const withFile = async (path: string): Promise<Trees | FileReason> => {
    if (taken === CLEAN.files || lockFileOf(path)) return 'surplus';
    const own = reasonToLeave(path, selection) ?? (await readAll(history, listings, [path], VERSIONS));
    if (typeof own === 'string') return own;
    const joined = (version: Version): Tree => new Map([...all[version], ...own[version]]);
    const more = { base: joined('base'), local: joined('local'), remote: joined('remote') };
    if (sizeOf(more) - sizeOf(trees) > CLEAN.characters) return 'surplus';
    // An added file may be taken for a deleted one that was renamed. An edited one can change no other.
    const merged = own.base.size ? mergeAsGitDid(own, [], merge) : mergeAsGitDid(more, conflicts, merge);
    return typeof merged === 'string' ? merged : more;
  };
  for (const path of changedPaths(paths, listings)) {
    const more = await withFile(path);
    if (typeof more === 'string') countIn(dropped, more);
    else [all, taken] = [more, taken + 1];
  }
  return all;
}
