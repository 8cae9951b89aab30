import type { Side } from '@mergerace/shared/merge/merge';
import { MAX_LINE_LENGTH } from '@mergerace/shared/puzzle/puzzle-file';

const UNNAMED = { local: 'mainline', remote: 'incoming' };
const ADDRESS = /<?[\w.+-]{1,64}@[\w-]+(\.[\w-]+)*\.[a-z]{2,}>?/gi;

/** Addresses such as dev@example.org are common, and these words name nobody. */
const COMMON_WORDS = /^(main|master|stable|dev|develop|release|docs?|tests?|code|git|the|fix)$/;
/** Where a merge's subject names the owner of a fork. */
const OWNER = /^Merge (?:pull request #\d+ from |.* of \S*?[:/](?=[\w-]+\/[\w.-]+(?:\s|$)))([\w-]+)/;
/** GitHub proposes OWNER-BRANCH for a fork's branch and OWNER-patch-1 for an edit, whoever OWNER is. */
const OWNER_FIRST = /.-(master|main|patch-\d+)$/;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** The names and user names in a history, in lower case and without spaces or punctuation. */
export function namesIn(people: readonly string[], subjects: readonly string[]): Set<string> {
  const names = people
    .filter((person) => !person.includes('[bot]'))
    .flatMap((person) => {
      const [, name = '', user = ''] = /^(.*?) ?<(?:\d+\+)?([^@+]*)/.exec(person) ?? [];
      return [name, user, ...name.split(' ')];
    });
  const owners = subjects.map((subject) => OWNER.exec(subject)?.[1] ?? '');
  const joined = [...names, ...owners].map((name) => wordsOf(name).join(''));
  return new Set(joined.filter((name) => name.length > 2 && !COMMON_WORDS.test(name)));
}

/** Whether a word of the text, or several in a row, make one of the names. */
function holdsName(text: string, names: ReadonlySet<string>): boolean {
  const words = wordsOf(text);
  return words.some((_, from) => words.some((_, last) => names.has(words.slice(from, last + 1).join(''))));
}

/**
 * The branches that a merge's subject names. Only the last part of each is kept, because what comes before it is
 * often a person, as in `someone/fix`. A branch that still names a person is left unnamed.
 */
export function branchesOf(subject: string, names: ReadonlySet<string>): Record<Side, string> {
  const find = (pattern: RegExp): string | undefined => {
    const branch = pattern.exec(subject)?.[1]?.split('/').at(-1) ?? '';
    const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}_.+#-]{0,59}$/u.test(branch);
    return isPlain && !OWNER_FIRST.test(branch) && !holdsName(branch, names) ? branch : undefined;
  };
  const local = find(/^Merge .* into '?([^\s']+)'?$/) ?? UNNAMED.local;
  const remote =
    find(/^Merge (?:remote-tracking |remote )?(?:branch|tag) '([^']+)'/) ??
    find(/^Merge pull request #\d+ from [^\s/]+\/(\S+)/) ??
    UNNAMED.remote;
  return local === remote ? UNNAMED : { local, remote };
}

/** A subject as a pack can hold it: one short line, with no address and no @mention of one of the names. */
export function toMessage(subject: string, names: ReadonlySet<string> = new Set()): string {
  const line = subject
    .toWellFormed()
    .replace(ADDRESS, '(address)')
    .replace(/(?<!\w)@[\w-]+/g, (mention) => (names.has(wordsOf(mention).join('')) ? '(name)' : mention))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (line.length <= MAX_LINE_LENGTH) return line || '(no message)';
  return `${line.slice(0, MAX_LINE_LENGTH - 1).replace(/\p{Cs}$/u, '')}…`;
}
