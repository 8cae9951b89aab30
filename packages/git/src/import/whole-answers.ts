import { LIMITS } from '@mergerace/shared/limits';
import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { findMarker } from '@mergerace/shared/merge/markers';
import { type Chunk, chunksOf, SIDES } from '@mergerace/shared/merge/merge';
import { isNotebook } from '@mergerace/shared/merge/notebook';
import { picksGiving } from '@mergerace/shared/merge/resolution';
import type { Tree } from '@mergerace/shared/merge/tree';
import { picksMatching } from '@mergerace/shared/puzzle/imported';
import { isChoice, type MergedFile, versionsOf } from '@mergerace/shared/puzzle/puzzle';
import { blobWith, entryOf, linesOf, namesOf } from '@mergerace/shared/puzzle/whole/files';
import type { ImportedMergeFile } from '@mergerace/shared/puzzle/whole/merge-file';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import { alignWithChunks } from './align.ts';
import { type Candidate, COMMITTED_MARKER, hasSameChunks } from './candidate.ts';
import type { FileReason } from './counts.ts';
import { isChangelog } from './quality.ts';

/** The limit for one side of a chunk. A resolution may have twice as many. */
const MAX_CHUNK_LINES = 1000;

/** What was committed for each conflict of a file. One that is resolved in its text can also be judged for fairness. */
export interface Recorded {
  answers: ImportedMergeFile['answers'];
  candidate?: Candidate;
}

/** Reads a file's answers from the merge commit, or says why it has none. `marked` is the file as git left it. */
export function recordedFor(file: MergedFile, committed: Tree, marked: string): Recorded | FileReason {
  const { path, regions, conflicts } = file;
  const kind = conflicts[0]?.kind;
  const blob = committed.get(path);
  if (kind === 'generated')
    return blob && !blob.binary ? { answers: [{ file: path, recorded: blob.content }] } : 'unaligned';
  if (isChoice(kind)) {
    const kept = keptOf(file, committed);
    return kept ? { answers: [{ file: path, kept }] } : 'unaligned';
  }

  if (!blob || blob.binary) return 'unaligned';
  const { base, local, remote } = versionsOf(file);
  const texts = { base: toText(base), local: toText(local), remote: toText(remote) };
  if ([...Object.values(texts), blob.content].some((text) => COMMITTED_MARKER.test(text))) return 'markers';
  const chunks = chunksOf(regions);
  if (chunks.some((chunk) => SIDES.some((side) => chunk[side].length > MAX_CHUNK_LINES))) return 'unplayable';
  if (!isNotebook(path) && !hasSameChunks(regions, marked)) return 'ambiguous';
  const parts = alignWithChunks(regions, linesOf({ ...blob, path }), 2 * MAX_CHUNK_LINES);
  if (!parts) return 'unaligned';
  const notes = parts.map((lines, index) =>
    isChangelog(path) ? notesIn(chunks[index] as Chunk, lines) : [],
  );
  const recorded = parts.map((lines, index) => lines.slice(notes[index]?.length));
  if (recorded.some((lines, index) => findMarker(lines, chunks[index]) >= 0)) return 'markers';
  const isTooLongToType = (lines: Lines, index: number): boolean =>
    toText(lines).length > LIMITS.typedText && !picksMatching(path, chunks[index] as Chunk, lines).length;
  if (recorded.some(isTooLongToType)) return 'unplayable';
  return {
    answers: recorded.map((lines, index) => ({
      file: path,
      notes: toText(notes[index] ?? []) || undefined,
      recorded: toText(lines),
    })),
    candidate: { path, texts, crlf: false, chunks, recorded },
  };
}

/** What the maintainers wrote above both sides' entries in a changelog. That is news of the merge, and resolves nothing. */
function notesIn(chunk: Chunk, lines: Lines): Lines {
  const count = lines.length - chunk.local.length - chunk.remote.length;
  return count > 0 && picksGiving(chunk, lines.slice(count)).length ? lines.slice(0, count) : [];
}

/** The choice that leaves exactly the files that were committed, if there is one. */
function keptOf(file: MergedFile, committed: Tree): 'local' | 'remote' | 'both-local-first' | undefined {
  const isSplit = file.conflicts[0]?.kind === 'rename/rename';
  const choices = [['local'], ['remote'], ...(isSplit ? [SIDES] : [])] as const;
  const sides = choices.find((chosen) => {
    const entries = chosen.flatMap((side) => entryOf(file, side) ?? []);
    return namesOf(file).every((name) => {
      const entry = entries.find(({ path }) => path === name);
      const left = entry && isSplit ? blobWith(file, mergedLines(file)) : entry;
      return left?.content === committed.get(name)?.content;
    });
  });
  return sides?.[1] ? 'both-local-first' : sides?.[0];
}
