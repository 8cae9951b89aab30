import { hash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Side } from '@mergerace/shared/merge/merge';
import type { Texts } from '@mergerace/shared/resolver/layout';
import { markerSizeOf } from '../repository/marker-size.ts';
import { type AddedLines, readAddedLines } from '../repository/moved-code.ts';
import { gitPath } from '../repository/run.ts';
import {
  findOperation,
  findRenames,
  messagesFor,
  type Renames,
  type StoppedOperation,
} from '../repository/stopped-operation.ts';
import {
  attributesOf,
  hashWorkingFile,
  listUnmerged,
  lookUp,
  readVersion,
  stageFile,
  type Unmerged,
  workTreeRoot,
} from '../repository/unmerged.ts';
import { readBegun } from './begun.ts';
import { requireInside } from './inside.ts';
import { firstMarker, labelsIn, markUnsure } from './markers.ts';
import { checkAttributes, checkStages } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import type { ConflictedFile } from './pipeline.ts';
import { checkSize, decode, Obstacle, readPlainFile, replaceFile } from './text-file.ts';
import { isUntouchedMerge } from './untouched.ts';

export interface WorkingConflict extends ConflictedFile {
  /** The working file, as it was when the conflict was read. */
  working: Buffer;
  markerSize: number;
  /** An earlier run wrote the working file, and was killed before it could stage it. */
  isWritten: boolean;
}

/** A work tree in which git has stopped at conflicts. */
export class Repository {
  readonly root: string;
  readonly unmerged: readonly Unmerged[];
  readonly operation: StoppedOperation;
  readonly #notePrefix: string;
  #renames?: Promise<Renames>;
  #inBase?: Promise<Set<string>>;
  readonly #added: Partial<Record<Side, Promise<AddedLines>>> = {};
  /** Git's index takes one writer at a time. */
  #saving: Promise<unknown> = Promise.resolve();

  private constructor(root: string, unmerged: Unmerged[], operation: StoppedOperation, notePrefix: string) {
    this.#notePrefix = notePrefix;
    this.root = root;
    this.unmerged = unmerged;
    this.operation = operation;
  }

  static async open(folder: string): Promise<Repository> {
    const root = await workTreeRoot(folder);
    const unmerged = await listUnmerged(root);
    return new Repository(
      root,
      unmerged,
      await findOperation(root, unmerged),
      await gitPath(root, 'mergerace-unstaged-1-'),
    );
  }

  /** The three versions of a conflict. Throws an `Obstacle` if it must be left to the user. */
  async read(entry: Unmerged): Promise<WorkingConflict> {
    const { root, operation } = this;
    const { path } = entry;
    await checkStages(entry, async () =>
      Object.values(await this.renames()).some((renames) => [...renames].flat().includes(path)),
    );
    const attributes = await attributesOf(root, path);
    checkAttributes(attributes);

    const stages = [entry.base, entry.local, entry.remote].map((stage) => stage?.id ?? '');
    const [autoMerged, ...blobs] = await lookUp(root, [`AUTO_MERGE:${path}`, ...stages]);
    for (const blob of blobs) checkSize(blob?.size ?? 0, 'a version of it');
    const version = async (name: keyof Texts): Promise<string> =>
      entry[name] ? decode(await readVersion(root, path, entry[name]), `its ${name} version`) : '';
    const [base, local, remote] = await Promise.all([version('base'), version('local'), version('remote')]);
    const texts = { base, local, remote };

    const working = readPlainFile(join(root, path));
    if (!working) throw new Obstacle('edited', 'You have removed it.');
    const isWritten = existsSync(this.#noteFor(path, working));
    const size = markerSizeOf(attributes);
    const conflict = {
      path,
      ...texts,
      working,
      markerSize: size,
      isWritten,
      addedBy: (side: Side) => this.addedBy(side),
      messages: () => messagesFor(root, operation, path),
    };
    if (isWritten) return conflict;

    const isMarked = firstMarker(working.toString(), size) > 0;
    // Git's default strategy records what it wrote as AUTO_MERGE. The others, and `checkout -m`, do not.
    const isAsGitLeftIt = autoMerged?.id === (await hashWorkingFile(root, path));
    if (isAsGitLeftIt && !isMarked)
      throw new Obstacle(
        'other',
        'Git left no markers in it: it stopped for a moved folder, or for a merge driver.',
      );
    if (isAsGitLeftIt || (isMarked && (await isUntouchedMerge(working.toString(), texts, size))))
      return conflict;
    checkSize(working.length, 'it');
    return { ...conflict, begun: readBegun(decode(working, 'it'), size) };
  }

  /** Writes the sure chunks, if there are any, and leaves markers on the others. The file stays unmerged. */
  settle(conflict: WorkingConflict, outcome: Outcome): WorkingConflict {
    if (outcome.unsure.size === outcome.suggestions.length) return conflict;
    const { path, working, markerSize } = conflict;
    const marked = markUnsure(outcome, markerSize, labelsIn(working.toString(), markerSize));
    this.#requireUnchanged(path, working);
    replaceFile(join(this.root, path), marked);
    return { ...conflict, working: Buffer.from(marked) };
  }

  /** Writes the file and stages it, or does neither. */
  save({ path, working, isWritten }: WorkingConflict, content: string): Promise<void> {
    const saved = this.#saving.then(async () => {
      this.#requireUnchanged(path, working);
      const file = join(this.root, path);
      const note = this.#noteFor(path, content);
      writeFileSync(note, '', { flush: true });
      replaceFile(file, content);
      try {
        await stageFile(this.root, path);
      } catch (error) {
        replaceFile(file, working);
        if (!isWritten) rmSync(note);
        throw error;
      }
      rmSync(note);
    });
    this.#saving = saved.catch(() => {});
    return saved;
  }

  tipOf(side: Side): string | undefined {
    return side === 'local' ? 'HEAD' : this.operation.remote;
  }

  renames(): Promise<Renames> {
    this.#renames ??= findRenames(this.root, this.operation);
    return this.#renames;
  }

  /** Whether the base lacks an unmerged path. This is much quicker to find out than renames are. */
  async isNew(path: string): Promise<boolean> {
    const { base } = this.operation;
    if (!base) return true;
    const paths = this.unmerged.map((entry) => entry.path);
    this.#inBase ??= lookUp(
      this.root,
      paths.map((each) => `${base}:${each}`),
    ).then((found) => new Set(paths.filter((_, index) => found[index])));
    return !(await this.#inBase).has(path);
  }

  async addedBy(side: Side): Promise<AddedLines> {
    const [{ base }, tip] = [this.operation, this.tipOf(side)];
    if (!base || !tip) return new Map();
    this.#added[side] ??= readAddedLines(this.root, base, tip);
    return this.#added[side];
  }

  /** An empty file in `.git`, which exists from just before this content is written until it is staged. */
  #noteFor(path: string, content: string | Buffer): string {
    const entry = this.unmerged.find((unmerged) => unmerged.path === path);
    return this.#notePrefix + hash('sha256', JSON.stringify([entry, hash('sha256', content)]));
  }

  /** Minutes may have passed since the file was read, while an agent or the user was asked. */
  #requireUnchanged(path: string, working: Buffer): void {
    requireInside(this.root, path);
    if (!readPlainFile(join(this.root, path))?.equals(working))
      throw new Obstacle('edited', 'It was edited while it was being resolved.');
  }
}
