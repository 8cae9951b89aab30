/** Why a merge, or one conflicted file of it, gives no puzzle. The keys are printed by `import --json`. */
export const MERGE_REASONS = {
  clean: 'had no conflict',
  octopus: 'have more than two parents',
  unrelated: 'have no common ancestor',
  discarded: 'threw a parent away',
};

export const FILE_REASONS = {
  excluded: 'are outside --path, or inside --exclude',
  secret: 'usually hold secrets (--path FILE takes one)',
  structural: 'were added, deleted or moved, with no three versions to merge',
  generated: 'are generated',
  binary: 'are binary, or not UTF-8',
  oversized: 'are too large, or have an unusable name',
  endings: 'conflict over line ends, or mix them',
  markers: 'were committed with conflict markers',
  unplayable: 'have too many chunks, or too long a one',
  ambiguous: 'can be cut into chunks in more than one way',
  unaligned: 'have a resolution that cannot be lined up with the chunks',
  link: 'are symbolic links or submodules',
  name: 'have a name that is not safe on every system, or that steers git',
  encoding: 'are text, but not UTF-8',
  unsupported: 'conflict in a way that the game cannot show as git does',
  surplus: 'are more than it takes to read the merge',
  duplicate: 'are duplicates',
  people: 'list people (--all takes them)',
  unordered: 'keep both sides in an order that nothing reveals (--all takes them)',
  invented: 'were resolved with words that no version has (--all takes them)',
  routine: 'are more changelog lines or version bumps (--all takes them)',
};

export type FileReason = keyof typeof FILE_REASONS;

export interface ImportCounts {
  puzzles: number;
  /** How many were looked at. */
  merges: number;
  /** A whole merge is also left out for a reason of one of its conflicted files. */
  droppedMerges: Partial<Record<keyof typeof MERGE_REASONS | FileReason, number>>;
  /** Conflicted files. With whole merges, the cleanly merged files of those that were kept. */
  droppedFiles: Partial<Record<FileReason, number>>;
}

export function countIn<Reason extends string>(
  counts: Partial<Record<Reason, number>>,
  reason: Reason,
): void {
  counts[reason] = (counts[reason] ?? 0) + 1;
}
