import { posix } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { languageOf } from '@mergerace/shared/languages/languages';
import { toText } from '@mergerace/shared/merge/lines';
import { type Side, type Versions, versionOf } from '@mergerace/shared/merge/merge';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import type { Commit } from '@mergerace/shared/puzzle/operation';
import { firstFile, firstStop, oneStop, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';

const MAX_BRANCH_LENGTH = 60;

/** The puzzle with a path and branch names that git takes. In a pack they are free text. */
export function fitForGit(puzzle: Puzzle): Puzzle {
  const [stop, file] = [firstStop(puzzle), firstFile(puzzle)];
  const path = posix.normalize(file.path);
  if (!isSafePath(path))
    throw new InputError(
      `${puzzle.id} cannot be exported: its path ${JSON.stringify(file.path)} must name a file inside the repository, outside .git, with no ":" or "\\".`,
    );
  const local = toBranch(stop.local.branch) || 'main';
  const wanted = toBranch(stop.remote.branch);
  const remote = [wanted, 'topic'].find((name) => name && !collide(name, local)) ?? 'other';
  const side = (name: Side, branch: string): Commit => ({
    branch,
    message: stop[name].message.replace(/\p{Cc}/gu, ' '),
  });
  const commits = { local: side('local', local), remote: side('remote', remote) };
  return { ...puzzle, stops: oneStop(commits, { ...file, path }) };
}

/** A branch name that is safe to paste into a shell, and that git cannot take for an option, a range or a name of its own. */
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

/** The side whose branch the learner is on. In a rebase that is the one whose commit is replayed. */
export function ownSide({ operation }: PuzzleView): Side {
  return operation === 'rebase' ? 'remote' : 'local';
}

export function ownBranch(view: PuzzleView): string {
  return view[ownSide(view)].branch;
}

export function taskFileName({ path }: PuzzleView): string {
  return collide(path, 'TASK.md') ? 'EXERCISE.md' : 'TASK.md';
}

export function versionText({ regions, endings }: PuzzleView, version: keyof Versions): string {
  const text = toText(versionOf(regions, version));
  const ended = endings?.unterminated.includes(version) ? text.slice(0, -1) : text;
  return endings?.crlf ? ended.replaceAll('\n', '\r\n') : ended;
}

/** Where a module lies, if the file imports it by a relative path or, in Python, by a dotted name. */
function modulePath(importer: string, specifier: string, specifiers: string[]): string | undefined {
  if (/^\.\.?\//.test(specifier)) return posix.join(posix.dirname(importer), specifier);
  if (languageOf(importer).name !== 'python') return undefined;
  const stem = specifier.replaceAll('.', '/');
  const isPackage =
    importer.startsWith(`${stem}/`) || specifiers.some((other) => other.startsWith(`${specifier}.`));
  return isPackage ? `${stem}/__init__.py` : `${stem}.py`;
}

/** The puzzle's modules as files, so that the learner can read them. */
export function moduleFiles(view: PuzzleView, modules: Record<string, string>): Map<string, string> {
  const files = new Map<string, string>();
  for (const [specifier, source] of Object.entries(modules)) {
    const path = modulePath(view.path, specifier, Object.keys(modules));
    if (!path) continue;
    const isFree = ![view.path, taskFileName(view), ...files.keys()].some((taken) => collide(taken, path));
    if (isSafePath(path) && isFree) files.set(path, source);
  }
  return files;
}
