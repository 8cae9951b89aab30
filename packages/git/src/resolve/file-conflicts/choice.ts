// A choice about a file is a list of steps, which are both printed as git commands and carried out.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { type Side, VERSIONS } from '@mergerace/shared/merge/merge';
import { execa } from 'execa';
import { git } from '../../repository/run.ts';
import { listUnmerged, removeFile, stageFile, type Unmerged } from '../../repository/unmerged.ts';
import { requireInside } from '../inside.ts';
import { Obstacle, readPlainFile, replaceFile } from '../text-file.ts';

export type Step = { path: string } & (
  | { type: 'add' | 'remove' }
  | { type: 'take'; side: Side }
  | { type: 'write'; content: string }
  | { type: 'generate'; command: string }
  /** Makes the file a conflict of these versions, with markers. */
  | { type: 'reopen'; entry: Required<Unmerged> }
);

export interface Choice {
  name: 'keep' | 'delete' | 'carry' | 'both' | 'lines' | 'cells' | Side;
  label: string;
  steps: Step[];
  /** What is to be done by hand before `git add`, where no command does it. */
  byHand?: string;
}

const FLAGS = { local: '--ours', remote: '--theirs' };

function quoted(word: string): string {
  return /^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Git would read some names as an option or a pattern. */
function pathspec(path: string): string {
  return quoted(/^[-:]|[*?[\\]/.test(path) ? `:(literal)${path}` : path);
}

/** The commands that a choice stands for, as they are typed at the top of the work tree. */
export function commandOf({ steps }: Choice): string {
  const commands = steps.flatMap((step) => {
    const path = pathspec(step.path);
    if (step.type === 'add') return `git add ${path}`;
    if (step.type === 'remove') return `git rm ${path}`;
    if (step.type === 'take') return `git checkout ${FLAGS[step.side]} ${path}`;
    if (step.type !== 'generate') return [];
    const folder = posix.dirname(step.path);
    return folder === '.' ? step.command : `(cd ${quoted(`./${folder}`)} && ${step.command})`;
  });
  return commands.join(' && ');
}

/** The index entries and working files of some paths, at one moment. */
export class Snapshot {
  readonly #root: string;
  readonly #entries: string;
  readonly #files: Map<string, Buffer | undefined>;

  constructor(root: string, unmerged: readonly Unmerged[], paths: readonly string[]) {
    for (const path of paths) requireInside(root, path);
    this.#root = root;
    this.#files = new Map(paths.map((path) => [path, readPlainFile(join(root, path))]));
    this.#entries = JSON.stringify(unmerged.filter(({ path }) => this.#files.has(path)));
  }

  /** Carries out a choice, unless its files have changed since. After a failure, they have their old content. */
  async apply(steps: readonly Step[]): Promise<void> {
    const root = this.#root;
    const now = new Snapshot(root, await listUnmerged(root), [...this.#files.keys()]);
    const isAsItWas = (path: string): boolean => {
      const [before, after] = [this.#files.get(path), now.#files.get(path)];
      return before && after ? before.equals(after) : before === after;
    };
    if (now.#entries !== this.#entries || !steps.every(({ path }) => isAsItWas(path)))
      throw new Obstacle('edited', 'It was edited while it was being resolved.');
    try {
      for (const step of steps) await take(root, step);
    } catch (error) {
      for (const { path } of steps) this.#restore(path);
      throw error;
    }
  }

  #restore(path: string): void {
    const [file, content] = [join(this.#root, path), this.#files.get(path)];
    if (!content) return;
    requireInside(this.#root, path);
    if (readPlainFile(file)) replaceFile(file, content);
    else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content, { flag: 'wx' });
    }
  }
}

async function take(root: string, step: Step): Promise<void> {
  const { path } = step;
  const checkOut = (flag: string) => git(root, ['--literal-pathspecs', 'checkout', flag, '--', path]);
  switch (step.type) {
    case 'add':
      return stageFile(root, path);
    case 'remove':
      return removeFile(root, path);
    case 'write':
      return replaceFile(join(root, path), step.content);
    case 'take':
      await checkOut(FLAGS[step.side]);
      return;
    case 'reopen': {
      const { entry } = step;
      const rows = VERSIONS.map(
        (name, index) => `${entry[name].mode} ${entry[name].id} ${index + 1}\t${path}\0`,
      );
      await git(root, ['update-index', '-z', '--index-info'], { input: rows.join('') });
      await checkOut('--merge');
      return;
    }
    case 'generate': {
      const [program = '', ...args] = step.command.split(' ');
      const cwd = join(root, posix.dirname(path));
      // Or Windows would run a program of that name from the repository.
      const env = { NoDefaultCurrentDirectoryInExePath: '1' };
      const { failed, code } = await execa(program, args, { cwd, env, stdio: 'inherit', reject: false });
      if (failed) {
        const cause = code === 'ENOENT' ? `${program} was not found` : `${step.command} failed`;
        throw new InputError(`It is as it was, because ${cause}.`);
      }
    }
  }
}
