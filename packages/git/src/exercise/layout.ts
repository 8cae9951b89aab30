import { posix } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { toText } from '@mergerace/shared/merge/lines';
import { type Side, type Versions, versionOf } from '@mergerace/shared/merge/merge';
import type { Commit } from '@mergerace/shared/puzzle/operation';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { firstFile, firstStop, oneStop } from '@mergerace/shared/puzzle/puzzle';
import { isSafePath } from '../repository/safe-path.ts';

const MAX_BRANCH_LENGTH = 60;

/** The puzzle with a path and branch names that git takes. In a pack they are free text. */
export function fitForGit(puzzle: Puzzle): Puzzle {
  const path = posix.normalize(firstFile(puzzle).path);
  if (!isSafePath(path))
    throw new InputError(
      `${puzzle.id} cannot be exported: its path ${JSON.stringify(firstFile(puzzle).path)} must name a file inside the repository, outside .git, with no ":" or "\\".`,
    );
  const local = toBranch(firstStop(puzzle).local.branch) || 'main';
  const wanted = toBranch(firstStop(puzzle).remote.branch);
  const remote = [wanted, 'topic'].find((name) => name && !collide(name, local)) ?? 'other';
  const side = (name: Side, branch: string): Commit => ({
    branch,
    message: firstStop(puzzle)[name].message.replace(/\p{Cc}/gu, ' '),
  });
  const commits = { local: side('local', local), remote: side('remote', remote) };
  return { ...puzzle, stops: oneStop(commits, { ...firstFile(puzzle), path }) };
}

/** Never an option, a range or one of git's own names, and safe to paste into a shell. */
function toBranch(text: string): string {
  return [...text]
    .slice(0, MAX_BRANCH_LENGTH)
    .join('')
    .split('/')
    .map((part) =>
      part
        .replace(/[^\p{L}\p{N}_.+-]+|\.{2,}/gu, '-')
        .replace(/^[.+-]+|[.-]+$/g, '')
        .replace(/\.lock$/, '-lock'),
    )
    .filter(Boolean)
    .join('/')
    .replace(/^(\w*head$|[\da-f]{40}$|stash$|refs\/|heads\/)/i, 'branch-$1');
}

/** Two files, or two branches, cannot share a name in any case, nor can one be the other's folder. */
function collide(a: string, b: string): boolean {
  const [x = '', y = ''] = [a, b].map((name) => `${name.normalize().toLowerCase()}/`);
  return x.startsWith(y) || y.startsWith(x);
}

/** The branch that the learner is on. In a rebase that is the one whose commit is replayed. */
export function ownBranch(puzzle: Puzzle): string {
  return firstStop(puzzle)[puzzle.operation === 'rebase' ? 'remote' : 'local'].branch;
}

export function noteName(puzzle: Puzzle): string {
  return collide(firstFile(puzzle).path, 'TASK.md') ? 'EXERCISE.md' : 'TASK.md';
}

export function versionText(puzzle: Puzzle, version: keyof Versions): string {
  const { regions, endings } = firstFile(puzzle);
  const text = toText(versionOf(regions, version));
  const ended = endings?.unterminated.includes(version) ? text.slice(0, -1) : text;
  return endings?.crlf ? ended.replaceAll('\n', '\r\n') : ended;
}

/** The modules that the file imports by a relative path, so that the learner can read them. */
export function moduleFiles(puzzle: Puzzle): Map<string, string> {
  const files = new Map<string, string>();
  for (const [specifier, source] of Object.entries(puzzle.key.modules)) {
    const path = posix.join(posix.dirname(firstFile(puzzle).path), specifier);
    const isFree = ![firstFile(puzzle).path, noteName(puzzle), ...files.keys()].some((taken) =>
      collide(taken, path),
    );
    if (/^\.\.?\//.test(specifier) && isSafePath(path) && isFree) files.set(path, source);
  }
  return files;
}
