import { hash } from 'node:crypto';
import type { Chunk, Side } from '@mergerace/shared/merge/merge';
import { type Blob, sameBlob, type Tree } from '@mergerace/shared/merge/tree';
import { picksMatching } from '@mergerace/shared/puzzle/imported';
import { WHOLE_TIER } from '@mergerace/shared/puzzle/tiers';
import type { BlobEntry, ImportedMergeFile } from '@mergerace/shared/puzzle/whole/merge-file';
import type { Candidate } from './candidate.ts';
import { countIn, type FileReason } from './counts.ts';
import {
  conflictedMerges,
  type FindOptions,
  fingerprint,
  namesOfPeople,
  routineQuota,
} from './find-puzzles.ts';
import type { History, Merge } from './history.ts';
import { branchesOf, toMessage } from './labels.ts';
import { isNamed } from './paths.ts';
import { addsReleases, isChangelog, isRoutine, unfairness } from './quality.ts';
import { readWhole, type WholeCandidate, withCleanFiles } from './whole-candidate.ts';

/** One puzzle for each of these merges that can be played whole, in their order. */
export async function* findWholeMerges(
  history: History,
  merges: readonly Merge[],
  options: FindOptions,
): AsyncGenerator<ImportedMergeFile> {
  const { counts, all } = options;
  const names = await namesOfPeople(history, merges);
  const seen = new Set<string>();
  const takesRoutine = routineQuota(counts);
  const reasonToRefuse = ({ recorded }: WholeCandidate): FileReason | undefined => {
    const parts = recorded.map(({ candidate, answers }) => (candidate ? fingerprint(candidate) : answers));
    const print = hash('sha256', JSON.stringify(parts));
    if (seen.has(print)) return 'duplicate';
    const unfair =
      !all && recorded.map(({ candidate }) => candidate && reasonOfFile(candidate)).find(Boolean);
    if (unfair) return unfair;
    const isAllRoutine = recorded.every(
      ({ candidate }) => candidate && isRoutine(candidate) && !isNamed(candidate.path, options),
    );
    // A changelog beside a manifest is read as one: the first says which version the second should have.
    const sorts = new Set(recorded.map(({ candidate }) => isChangelog(candidate?.path ?? '')));
    if (!all && isAllRoutine && sorts.size === 1 && !takesRoutine()) return 'routine';
    seen.add(print);
  };

  for await (const replayed of conflictedMerges(history, merges, options)) {
    const { merge } = replayed;
    const conflicts = await history.withoutUnions(merge, replayed.conflicts);
    if (!conflicts.length) {
      countIn(counts.droppedMerges, 'clean');
      continue;
    }
    const candidate = await readWhole(history, merge, conflicts, options);
    const reason = typeof candidate === 'string' ? candidate : reasonToRefuse(candidate);
    if (reason) countIn(counts.droppedMerges, reason);
    if (reason || typeof candidate === 'string') continue;

    const trees = await withCleanFiles(history, merge, conflicts, candidate, options, counts.droppedFiles);
    const branches = branchesOf(merge.subject, names);
    const sideOf = async (side: Side): Promise<ImportedMergeFile[Side]> => ({
      branch: branches[side],
      message: toMessage(await history.subject(merge, side, ...candidate.paths), names),
      files: changes(trees.base, trees[side]),
    });
    const [local, remote] = await Promise.all([sideOf('local'), sideOf('remote')]);
    const answers = candidate.recorded.flatMap(({ answers }) => answers);
    yield {
      source: 'imported',
      title: toMessage(
        `Merge ${merge.id.slice(0, 7)}: ${[...new Set(answers.map(({ file }) => file))].join(', ')}`,
      ),
      tier: WHOLE_TIER,
      commit: merge.id,
      answers,
      base: Object.fromEntries([...trees.base].map(([path, blob]) => [path, toEntry(blob)])),
      local,
      remote,
    };
  }
}

function reasonOfFile(candidate: Candidate): FileReason | undefined {
  const reason = unfairness(candidate);
  const isOrdered =
    addsReleases(candidate) &&
    candidate.recorded.every(
      (lines, index) => picksMatching(candidate.path, candidate.chunks[index] as Chunk, lines).length,
    );
  return isOrdered ? undefined : reason;
}

function changes(base: Tree, side: Tree): Record<string, BlobEntry | null> {
  return Object.fromEntries(
    [...new Set([...base.keys(), ...side.keys()])].flatMap((path) => {
      const blob = side.get(path);
      return sameBlob(blob, base.get(path)) ? [] : [[path, blob ? toEntry(blob) : null]];
    }),
  );
}

function toEntry({ content, binary, executable }: Blob): BlobEntry {
  if (binary) return { base64: content, executable };
  return executable ? { text: content, executable } : content;
}
