import { posix } from 'node:path';
import { mayHoldSecrets } from '../repository/secret-files.ts';

const PEOPLE =
  /(^|\/)(\.mailmap|\.all-contributorsrc|citation\.cff|(authors?|contributors|credits|thanks|maintainers|(code)?owners|humans|acknowledge?ments)(\.(md|rst|txt|adoc|markdown|rdoc))?)$/i;

/** Which conflicts to import. Paths are files, folders or globs. */
export interface Selection {
  /** With none, every file is taken. */
  paths?: readonly string[];
  exclude?: readonly string[];
  /** Also takes lists of people, unfair conflicts and every routine one. */
  all?: boolean;
}

/** Whether the user asked for this one file, and not for a folder or a glob that holds it. */
export function isNamed(path: string, { paths = [] }: Selection): boolean {
  return paths.map(normalize).includes(path.normalize());
}

/** Why a file is left out by its path alone, if it is. */
export function reasonToSkip(
  path: string,
  selection: Selection,
): 'excluded' | 'secret' | 'people' | undefined {
  const { paths = [], exclude = [], all } = selection;
  if (matchesAny(path, exclude) || (paths.length && !matchesAny(path, paths))) return 'excluded';
  if (isNamed(path, selection)) return undefined;
  if (mayHoldSecrets(path)) return 'secret';
  return !all && PEOPLE.test(path) ? 'people' : undefined;
}

function normalize(pattern: string): string {
  return posix.normalize(pattern.normalize()).replace(/\/$/, '');
}

/** As with git's own paths, a folder stands for all that is in it, and `*.py` is found at any depth. */
function matchesAny(path: string, patterns: readonly string[]): boolean {
  const name = path.normalize();
  return patterns
    .map(normalize)
    .some(
      (pattern) =>
        pattern === '.' ||
        `${name}/`.startsWith(`${pattern}/`) ||
        posix.matchesGlob(name, pattern) ||
        (pattern.startsWith('*') && posix.matchesGlob(posix.basename(name), pattern)),
    );
}
