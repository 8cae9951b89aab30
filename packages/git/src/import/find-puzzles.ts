import { hash } from 'node:crypto';
import { toText } from '@mergerace/shared/merge/lines';
import type { Side } from '@mergerace/shared/merge/merge';
import { importedTier, picksMatching } from '@mergerace/shared/puzzle/imported';
import type { ImportedFile } from '@mergerace/shared/puzzle/puzzle-file';
import { type Candidate, readCandidate } from './candidate.ts';
import { countIn, type FileReason, type ImportCounts } from './counts.ts';
import type { Conflict, History, Merge } from './history.ts';
import { branchesOf, namesIn, toMessage } from './labels.ts';
import { isNamed, reasonToSkip, type Selection } from './paths.ts';
import { isRoutine, unfairness } from './quality.ts';

/** One git process replays this many: starting it costs more than a merge, and its memory grows with each. */
const BATCH = 50;
/** After the first, at most one puzzle in this many is a changelog or a version bump. */
const ROUTINE_ONE_IN = 10;

export interface FindOptions extends Selection {
  /** Updated as the merges are read. The caller counts the puzzles that it keeps. */
  counts: ImportCounts;
  onMerge: () => void;
}

/** The puzzles of these merges, in their order. */
export async function* findPuzzles(
  history: History,
  merges: readonly Merge[],
  options: FindOptions,
): AsyncGenerator<ImportedFile> {
  const { counts, ...selection } = options;
  const names = await namesOfPeople(history, merges);
  const seen = new Set<string>();
  const takesRoutine = routineQuota(counts);
  /** Takes a playable conflict into the pack, or says why it is left out. */
  const admit = (candidate: Candidate): Candidate | FileReason => {
    if (seen.has(fingerprint(candidate))) return 'duplicate';
    const unfair = !selection.all && unfairness(candidate);
    if (unfair) return unfair;
    if (!selection.all && !isNamed(candidate.path, selection) && isRoutine(candidate) && !takesRoutine())
      return 'routine';
    seen.add(fingerprint(candidate));
    return candidate;
  };

  for await (const { merge, conflicts } of conflictedMerges(history, merges, options)) {
    for (const conflict of conflicts) {
      const candidate =
        reasonToSkip(conflict.path, selection) ?? (await readCandidate(history, merge, conflict));
      const admitted = typeof candidate === 'string' ? candidate : admit(candidate);
      if (typeof admitted === 'string') countIn(counts.droppedFiles, admitted);
      else yield toFile(history, merge, admitted, names);
    }
  }
}

export async function namesOfPeople(history: History, merges: readonly Merge[]): Promise<Set<string>> {
  return namesIn(
    await history.people(),
    merges.map(({ subject }) => subject),
  );
}

/** Gives a function that says whether the pack has room for one more routine puzzle, and if so counts it. */
export function routineQuota(counts: ImportCounts): () => boolean {
  let routine = 0;
  return () => {
    const hasRoom = !routine || (routine + 1) * ROUTINE_ONE_IN <= counts.puzzles + 1;
    if (hasRoom) routine++;
    return hasRoom;
  };
}

/** Replays the merges, counts them, and gives those that somebody had to resolve. */
export async function* conflictedMerges(
  history: History,
  merges: readonly Merge[],
  { counts, onMerge }: FindOptions,
): AsyncGenerator<{ merge: Merge; conflicts: Conflict[] }> {
  for (let start = 0; start < merges.length; start += BATCH) {
    const batch = merges.slice(start, start + BATCH);
    const pairs = batch.filter(({ parents }) => parents.length === 2);
    const replayed = await history.replay(pairs);
    for (const merge of batch) {
      const conflicts = replayed[pairs.indexOf(merge)] ?? [];
      counts.merges++;
      onMerge();
      const reason = await reasonToDrop(history, merge, conflicts);
      if (reason) countIn(counts.droppedMerges, reason);
      else yield { merge, conflicts };
    }
  }
}

async function reasonToDrop(
  history: History,
  merge: Merge,
  conflicts: Conflict[],
): Promise<keyof ImportCounts['droppedMerges'] | undefined> {
  if (merge.parents.length > 2) return 'octopus';
  if (!conflicts.length) return 'clean';
  if (!conflicts.some(({ blobs }) => blobs.base) && !(await history.hasCommonAncestor(merge)))
    return 'unrelated';
  return (await history.discardsAParent(merge)) ? 'discarded' : undefined;
}

/** The same for the same chunks, whatever the context, and whichever branch was merged into which. */
export function fingerprint({ chunks }: Candidate): string {
  const texts = chunks.map(({ base, local, remote }) => [base, [toText(local), toText(remote)].sort()]);
  return hash('sha256', JSON.stringify(texts));
}

async function toFile(
  history: History,
  merge: Merge,
  candidate: Candidate,
  names: Set<string>,
): Promise<ImportedFile> {
  const { path, texts, crlf, chunks, recorded } = candidate;
  const branches = branchesOf(merge.subject, names);
  const sideOf = async (side: Side): Promise<ImportedFile[Side]> => ({
    branch: branches[side],
    message: toMessage(await history.subject(merge, side, path), names),
    text: texts[side],
  });
  const [local, remote] = await Promise.all([sideOf('local'), sideOf('remote')]);
  return {
    source: 'imported',
    title: toMessage(`Merge ${merge.id.slice(0, 7)}: ${path}`),
    tier: importedTier(chunks.map((chunk, index) => picksMatching(path, chunk, recorded[index] ?? []))),
    commit: merge.id,
    path,
    crlf,
    answers: recorded.map((lines) => ({ recorded: toText(lines) })),
    base: texts.base,
    local,
    remote,
  };
}
