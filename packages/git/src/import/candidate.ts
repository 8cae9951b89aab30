import { isUtf8 } from 'node:buffer';
import { type Lines, sameLines, toLines } from '@mergerace/shared/merge/lines';
import { findMarker, withMarkers } from '@mergerace/shared/merge/markers';
import { type Chunk, chunksOf, merge, type Region, type Versions } from '@mergerace/shared/merge/merge';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import { MAX_FILE_LENGTH, MAX_LINE_LENGTH } from '@mergerace/shared/puzzle/puzzle-file';
import { MAX_CHUNKS } from '@mergerace/shared/puzzle/tiers';
import { alignWithChunks } from './align.ts';
import type { FileReason } from './counts.ts';
import { hasGeneratedName, looksGenerated } from './generated.ts';
import type { Conflict, History, Merge } from './history.ts';

/** The limit for one side of a chunk. A resolution may have twice as many. */
const MAX_CHUNK_LINES = 25;
export const COMMITTED_MARKER = /^(<{7,}|>{7,})( |$)/m;

/** A conflicted file that can be played. Its texts have LF. */
export interface Candidate {
  path: string;
  texts: Record<keyof Versions, string>;
  crlf: boolean;
  chunks: Chunk[];
  recorded: Lines[];
}

/** Reads a conflict's versions and its resolution, or says why it is no puzzle. */
export async function readCandidate(
  history: History,
  { id }: Merge,
  { path, blobs, marked }: Conflict,
): Promise<Candidate | FileReason> {
  if (!blobs.base || !blobs.local || !blobs.remote) return 'structural';
  if (hasGeneratedName(path)) return 'generated';
  if (!isSafePath(path) || path.length > MAX_LINE_LENGTH) return 'oversized';

  const texts: string[] = [];
  for (const name of [blobs.base, blobs.local, blobs.remote, `${id}:${path}`, marked]) {
    const blob = await history.objects.find(name);
    if (blob?.type !== 'blob') return 'structural';
    if (blob.size > MAX_FILE_LENGTH) return 'oversized';
    const bytes = await history.objects.read(blob);
    if (bytes.includes(0) || !isUtf8(bytes)) return 'binary';
    texts.push(new TextDecoder().decode(bytes));
  }
  return toCandidate(path, texts);
}

/** `saved` has the base, local, remote, committed and marked texts. */
function toCandidate(path: string, saved: string[]): Candidate | FileReason {
  if (saved.some(looksGenerated)) return 'generated';
  const versions = saved.slice(0, 3);
  const crlf = versions.some((text) => text.includes('\r\n'));
  if (crlf && versions.some((text) => /(?<!\r)\n/.test(text))) return 'endings';

  const plain = saved.map((text) => text.replaceAll('\r\n', '\n'));
  if (plain.some((text) => text.includes('\r'))) return 'endings';
  const [base = '', local = '', remote = '', committed = '', marked = ''] = plain;
  if ([base, local, remote, committed].some((text) => COMMITTED_MARKER.test(text))) return 'markers';

  const regions = merge({ base: toLines(base), local: toLines(local), remote: toLines(remote) });
  const chunks = chunksOf(regions);
  if (!chunks.length) return 'endings';
  const isLong = (chunk: Chunk): boolean =>
    Math.max(chunk.local.length, chunk.remote.length) > MAX_CHUNK_LINES;
  if (chunks.length > MAX_CHUNKS || chunks.some(isLong)) return 'unplayable';
  if (!hasSameChunks(regions, marked)) return 'ambiguous';

  const recorded = alignWithChunks(regions, toLines(committed), 2 * MAX_CHUNK_LINES);
  if (!recorded) return 'unaligned';
  if (recorded.some((lines, index) => findMarker(lines, chunks[index]) >= 0)) return 'markers';
  return { path, texts: { base, local, remote }, crlf, chunks, recorded };
}

/** Among repeated lines, `git merge` may draw other chunks than the game, which follows `git merge-file`. */
export function hasSameChunks(regions: readonly Region[], marked: string): boolean {
  const bare = (lines: Lines): Lines => lines.map((line) => line.replace(/^\uFEFF|(?<=^[<|>]{7}) .*/gs, ''));
  return sameLines(bare(withMarkers(regions, { local: '', base: '', remote: '' })), bare(toLines(marked)));
}
