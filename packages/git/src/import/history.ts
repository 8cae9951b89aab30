import type { Side } from '@mergerace/shared/merge/merge';
import { isSafePath } from '@mergerace/shared/merge/safe-path';
import { foldersOf } from '@mergerace/shared/merge/tree';
import { type GitOptions, git, withoutUserSettings } from '../repository/run.ts';
import { ObjectReader } from './objects.ts';

export interface Merge {
  id: string;
  parents: string[];
  subject: string;
}

/** A file on which a replayed merge stopped, with the id of each regular file in the index. */
export interface Conflict {
  path: string;
  /** Names the file as git left it, with markers in the diff3 style. */
  marked: string;
  blobs: Partial<Record<'base' | Side, string>>;
  /** Its lines of `git ls-files --unmerged`. */
  stages: string[];
}

/** The files of a commit, by path. */
export type Listing = Map<string, { mode: string; id: string }>;

/** Days, as YYYY-MM-DD. Both are included. */
export interface Period {
  since?: string;
  until?: string;
}

const STAGES = ['base', 'local', 'remote'] as const;

/** Asks git about the past of a bare repository. Replaying writes objects, so it has to be a copy. */
export class History {
  readonly objects: ObjectReader;
  readonly #folder: string;

  constructor(folder: string) {
    this.objects = new ObjectReader(folder);
    this.#folder = folder;
  }

  /** Newest first. */
  async merges({ since, until }: Period): Promise<Merge[]> {
    const { text } = await this.#git(['log', '--merges', '-z', '--format=%cs%n%H %P%n%s']);
    return text.split('\0').flatMap((entry) => {
      const [day = '', commits = '', subject = ''] = entry.split('\n');
      const [id, ...parents] = commits.split(' ');
      return id && day >= (since ?? day) && day <= (until ?? day) ? [{ id, parents, subject }] : [];
    });
  }

  /** Every author and committer, as `Name <address>`. */
  async people(): Promise<string[]> {
    const groups = ['--group=author', '--group=committer', '--group=trailer:co-authored-by'];
    // A mailmap would hide the names and addresses that it replaces.
    const { text } = await this.#git([
      '-c',
      'mailmap.blob=',
      'shortlog',
      '--summary',
      '--email',
      ...groups,
      'HEAD',
      '--',
    ]);
    return text.match(/(?<=\t).+/g) ?? [];
  }

  /** Merges each pair of parents again, and gives the conflicts of each. */
  async replay(merges: readonly Merge[]): Promise<Conflict[][]> {
    const { text } = await this.#git(
      [
        '-c',
        'merge.conflictStyle=diff3',
        'merge-tree',
        '--stdin',
        '--no-messages',
        '--allow-unrelated-histories',
      ],
      {
        input: merges.map(({ parents }) => `${parents.join(' ')}\n`).join(''),
      },
    );
    // A record is a status, a tree and the entries of the index, and ends in an empty field.
    return text.split('\0\0', merges.length).map((record) => {
      const conflicts = new Map<string, Conflict>();
      const [, tree, ...entries] = record.split('\0');
      for (const entry of entries) {
        const [, mode, blob, stage, path = ''] = /^(\d+) (\w+) (\d)\t(.*)$/s.exec(entry) ?? [];
        const conflict = conflicts.get(path) ?? { path, marked: `${tree}:${path}`, blobs: {}, stages: [] };
        conflict.stages.push(entry);
        const version = STAGES[Number(stage) - 1];
        if (version && mode?.startsWith('100')) conflict.blobs[version] = blob;
        conflicts.set(path, conflict);
      }
      return [...conflicts.values()];
    });
  }

  /** The files of a merge's parents, of their base, and of the merge commit. */
  async listings({ id, parents }: Merge): Promise<Record<'base' | Side | 'committed', Listing>> {
    const [ours = '', theirs = ''] = parents;
    const ancestor = (await this.#git(['merge-base', ours, theirs])).text.trim();
    const [base, local, remote, committed] = await Promise.all([
      this.#list(ancestor),
      this.#list(ours),
      this.#list(theirs),
      this.#list(id),
    ]);
    return { base, local, remote, committed };
  }

  async #list(commit: string): Promise<Listing> {
    const { text } = await this.#git(['ls-tree', '-rz', commit]);
    const entries = [...text.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)];
    return new Map(entries.map(([, mode = '', id = '', path = '']) => [path, { mode, id }]));
  }

  /** The conflicts that `git merge` would have left in a work tree, where `merge=union` in `.gitattributes` settles some. */
  async withoutUnions(
    { parents: [ours] }: Merge,
    conflicts: readonly Conflict[],
  ): Promise<readonly Conflict[]> {
    const folders = conflicts.flatMap(({ path }) => (isSafePath(path) ? foldersOf(path) : []));
    let mayHaveAny = false;
    for (const folder of new Set(['', ...folders.map((name) => `${name}/`)])) {
      const found = await this.objects.find(`${ours}:${folder}.gitattributes`);
      mayHaveAny ||= found?.type === 'blob' && (await this.objects.read(found)).includes('merge=union');
    }
    if (!mayHaveAny) return conflicts;

    await this.#git(['read-tree', ours as string]);
    const input = conflicts.map(({ path }) => `${path}\0`).join('');
    const { text } = await this.#git(['check-attr', '--cached', '--stdin', '-z', 'merge'], { input });
    const isUnion = (path: string): boolean => `\0${text}`.includes(`\0${path}\0merge\0union\0`);
    return conflicts.filter(({ path, blobs }) => !(blobs.local && blobs.remote && isUnion(path)));
  }

  async hasCommonAncestor({ parents }: Merge): Promise<boolean> {
    return (await this.#git(['merge-base', ...parents], { allow: [1] })).status === 0;
  }

  /** Whether the result is one parent's tree, as after `git merge -s ours`. */
  async discardsAParent({ id, parents }: Merge): Promise<boolean> {
    const trees = [];
    for (const commit of [id, ...parents]) trees.push((await this.objects.find(`${commit}^{tree}`))?.id);
    return trees.includes(trees[0], 1);
  }

  /** The subject of one side's last commit that changed one of the files, or of its last commit if they had other names. */
  async subject({ parents }: Merge, side: Side, ...files: string[]): Promise<string> {
    const [own, other] = side === 'local' ? parents : parents.toReversed();
    const last = async (...paths: string[]): Promise<string> =>
      (
        await this.#git([
          '--literal-pathspecs',
          'log',
          '-1',
          '--no-merges',
          '--format=%s',
          `${other}..${own}`,
          '--',
          ...paths,
        ])
      ).text.trim();
    return (await last(...files)) || last();
  }

  #git(args: string[], options?: GitOptions): ReturnType<typeof git> {
    return git(this.#folder, args, { ...options, env: withoutUserSettings() });
  }
}
