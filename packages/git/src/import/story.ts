import type { Side } from '@mergerace/shared/merge/merge';
import { MAX_LINE_LENGTH } from '@mergerace/shared/puzzle/puzzle-file';

const UNNAMED = { local: 'mainline', remote: 'incoming' };
const ADDRESS = /<?[\w.+-]{1,64}@[\w-]+(\.[\w-]+)*\.[a-z]{2,}>?/gi;

/**
 * The branches that a merge's subject names. Only the last part of each is kept, because what comes
 * before it is often a person, as in `Merge pull request #1 from someone/fix`.
 */
export function branchesOf(subject: string): Record<Side, string> {
  const find = (pattern: RegExp): string | undefined =>
    pattern
      .exec(subject)?.[1]
      ?.split('/')
      .at(-1)
      ?.match(/^[\p{L}\p{N}][\p{L}\p{N}_.+#-]{0,59}$/u)?.[0];
  const local = find(/^Merge .* into '?([^\s']+)'?$/) ?? UNNAMED.local;
  const remote =
    find(/^Merge (?:remote-tracking |remote )?(?:branch|tag) '([^']+)'/) ??
    find(/^Merge pull request #\d+ from [^\s/]+\/(\S+)/) ??
    UNNAMED.remote;
  return local === remote ? UNNAMED : { local, remote };
}

/** A subject as a pack can hold it: one short line, with no address. */
export function toMessage(subject: string): string {
  const line = subject
    .toWellFormed()
    .replace(ADDRESS, '(address)')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (line.length <= MAX_LINE_LENGTH) return line || '(no message)';
  return `${line.slice(0, MAX_LINE_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;
}
