import { hash } from 'node:crypto';
import { posix } from 'node:path';
import { toText } from '@mergerace/shared/merge/lines';
import type { Side } from '@mergerace/shared/merge/merge';
import { importedTier, picksMatching } from '@mergerace/shared/puzzle/imported';
import type { ImportedFile } from '@mergerace/shared/puzzle/puzzle-file';
import { type Candidate, readCandidate } from './candidate.ts';
import type { Conflict, History, Merge } from './history.ts';
import { branchesOf, toMessage } from './story.ts';
import { countIn, type Tally } from './tally.ts';

/** One git process replays this many: starting it costs more than a merge, and its memory grows with each. */
const BATCH = 50;

export interface HarvestOptions {
  /** Files, folders or globs. With none, every file is taken. */
  paths: readonly string[];
  /** Is kept up to date. */
  tally: Tally;
  onMerge: () => void;
}

/** The puzzles of these merges, in their order. */
export async function* harvest(
  history: History,
  merges: readonly Merge[],
  { paths, tally, onMerge }: HarvestOptions,
): AsyncGenerator<ImportedFile> {
  const seen = new Set<string>();
  for await (const { merge, conflicts } of replayAll(history, merges)) {
    tally.merges++;
    onMerge();
    const reason = await reasonToDrop(history, merge, conflicts);
    if (reason) countIn(tally.droppedMerges, reason);

    for (const conflict of reason ? [] : conflicts) {
      const candidate = isWanted(conflict.path, paths)
        ? await readCandidate(history, merge, conflict)
        : 'excluded';
      if (typeof candidate === 'string') countIn(tally.droppedFiles, candidate);
      else if (seen.has(fingerprint(candidate))) countIn(tally.droppedFiles, 'duplicate');
      else {
        seen.add(fingerprint(candidate));
        yield toFile(history, merge, candidate);
      }
    }
  }
}

async function* replayAll(
  history: History,
  merges: readonly Merge[],
): AsyncGenerator<{ merge: Merge; conflicts: Conflict[] }> {
  for (let start = 0; start < merges.length; start += BATCH) {
    const batch = merges.slice(start, start + BATCH);
    const pairs = batch.filter(({ parents }) => parents.length === 2);
    const replayed = await history.replay(pairs);
    for (const merge of batch) yield { merge, conflicts: replayed[pairs.indexOf(merge)] ?? [] };
  }
}

async function reasonToDrop(
  history: History,
  merge: Merge,
  conflicts: Conflict[],
): Promise<keyof Tally['droppedMerges'] | undefined> {
  if (merge.parents.length > 2) return 'octopus';
  if (!conflicts.length) return 'clean';
  if (!conflicts.some(({ blobs }) => blobs.base) && !(await history.hasCommonAncestor(merge)))
    return 'unrelated';
  return (await history.discardsAParent(merge)) ? 'discarded' : undefined;
}

/** As with git's own paths, a folder stands for all that is in it, and `*.py` is found at any depth. */
function isWanted(path: string, patterns: readonly string[]): boolean {
  const name = path.normalize();
  const matches = (pattern: string): boolean =>
    pattern === '.' ||
    `${name}/`.startsWith(`${pattern}/`) ||
    posix.matchesGlob(name, pattern) ||
    (pattern.startsWith('*') && posix.matchesGlob(posix.basename(name), pattern));
  return (
    !patterns.length ||
    patterns.some((pattern) => matches(posix.normalize(pattern.normalize()).replace(/\/$/, '')))
  );
}

/** The same for the same chunks, whatever the context, and whichever branch was merged into which. */
function fingerprint({ chunks }: Candidate): string {
  const texts = chunks.map(({ base, local, remote }) => [base, [toText(local), toText(remote)].sort()]);
  return hash('sha256', JSON.stringify(texts));
}

async function toFile(history: History, merge: Merge, candidate: Candidate): Promise<ImportedFile> {
  const { path, texts, crlf, chunks, recorded } = candidate;
  const branches = branchesOf(merge.subject);
  const sideOf = async (side: Side): Promise<ImportedFile[Side]> => ({
    branch: branches[side],
    message: toMessage(await history.subject(merge, side, path)),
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
