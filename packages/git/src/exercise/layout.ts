import { posix } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { languageOf } from '@mergerace/shared/languages/languages';
import { toText } from '@mergerace/shared/merge/lines';
import { type Side, type Versions, versionOf } from '@mergerace/shared/merge/merge';
import { fitsWindows, isSafePath } from '@mergerace/shared/merge/safe-path';
import type { Tree } from '@mergerace/shared/merge/tree';
import type { Commit } from '@mergerace/shared/puzzle/operation';
import {
  firstFile,
  firstStop,
  isWhole,
  type MergedFile,
  type Puzzle,
  type Stop,
} from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { namesOf } from '@mergerace/shared/puzzle/whole/files';
import { treeOf } from '@mergerace/shared/puzzle/whole/trees';

const MAX_BRANCH_LENGTH = 60;

/** The puzzle with a path and branch names that git takes. In a pack they are free text. */
export function fitForGit(puzzle: Puzzle): Puzzle {
  const local = toBranch(firstStop(puzzle).local.branch) || 'main';
  const wanted = toBranch(firstStop(puzzle).remote.branch);
  const remote = [wanted, 'topic'].find((name) => name && !collide(name, local)) ?? 'other';
  const on = (branch: string, { message }: Commit): Commit => ({
    branch,
    message: message.replace(/\p{Cc}/gu, ' '),
  });
  const stops = puzzle.stops.map((stop) => ({
    ...stop,
    local: on(local, stop.local),
    remote: on(remote, stop.remote),
    files: isWhole(puzzle)
      ? stop.files
      : [{ ...firstFile(puzzle), path: posix.normalize(firstFile(puzzle).path) }],
  }));
  const fitted = { ...puzzle, stops };
  const unsafe = pathsOf(fitted).find((path) => !canWrite(path));
  if (unsafe !== undefined)
    throw new InputError(
      `${puzzle.id} cannot be exported: its path ${JSON.stringify(unsafe)} must name a file inside the repository, outside .git, with no ":" or "\\".`,
    );
  return fitted;
}

function canWrite(path: string): boolean {
  return isSafePath(path) && (process.platform !== 'win32' || fitsWindows(path));
}

/** Every path at which any commit of the puzzle has a file. */
export function pathsOf({ stops }: Puzzle): string[] {
  return [...new Set(stops.flatMap(({ files }) => files).flatMap(namesOf))];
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

export function taskFileName(puzzle: Puzzle): string {
  const paths = pathsOf(puzzle);
  let name = 'TASK.md';
  for (let count = 1; paths.some((path) => collide(path, name)); count++)
    name = count === 1 ? 'EXERCISE.md' : `EXERCISE-${count}.md`;
  return name;
}

/** The files of the base, of local, and of the remote commit of each stop. */
export function commitsOf(puzzle: Puzzle): { base: Tree; local: Tree; stops: Tree[] } {
  const first = firstStop(puzzle);
  const treeAt = (stop: Stop, version: keyof Versions): Tree => {
    if (isWhole(puzzle)) return treeOf(stop, version);
    const texts = moduleFiles(puzzle).set(firstFile(puzzle).path, versionText(firstFile(puzzle), version));
    return new Map([...texts].map(([path, content]) => [path, { content }]));
  };
  const stops = puzzle.stops.map((stop) => treeAt(stop, 'remote'));
  return { base: treeAt(first, 'base'), local: treeAt(first, 'local'), stops };
}

export function versionText(
  { regions, endings }: Pick<MergedFile, 'regions' | 'endings'>,
  version: keyof Versions,
): string {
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
function moduleFiles(puzzle: Puzzle): Map<string, string> {
  const [{ modules }, file] = [puzzle.key, firstFile(puzzle)];
  const files = new Map<string, string>();
  for (const [specifier, source] of Object.entries(modules)) {
    const path = modulePath(file.path, specifier, Object.keys(modules));
    if (!path) continue;
    const isFree = ![file.path, taskFileName(puzzle), ...files.keys()].some((taken) => collide(taken, path));
    if (canWrite(path) && isFree) files.set(path, source);
  }
  return files;
}
