import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Texts } from '@mergerace/shared/resolver/layout';
import {
  findOperation,
  messagesFor,
  renamedPaths,
  type StoppedOperation,
} from '../repository/stopped-operation.ts';
import {
  attributesOf,
  hashWorkingFile,
  listUnmerged,
  lookUp,
  readStage,
  stageFile,
  type Unmerged,
  workTreeRoot,
} from '../repository/unmerged.ts';
import { checkAttributes, checkStages } from './obstacles.ts';
import type { ConflictedFile } from './pipeline.ts';
import { checkSize, decode, Obstacle, replaceFile } from './text-file.ts';
import { hasMarkers, isUntouchedMerge } from './untouched.ts';

export interface WorkingConflict extends ConflictedFile {
  /** The working file, as git left it. */
  marked: Buffer;
}

const USUAL_MARKER_SIZE = 7;

/** A work tree in which git has stopped at conflicts. */
export class Repository {
  readonly root: string;
  readonly unmerged: readonly Unmerged[];
  readonly operation: StoppedOperation;
  #renamed?: Promise<Set<string>>;
  /** Git's index takes one writer at a time. */
  #saving: Promise<unknown> = Promise.resolve();

  private constructor(root: string, unmerged: Unmerged[], operation: StoppedOperation) {
    this.root = root;
    this.unmerged = unmerged;
    this.operation = operation;
  }

  static async open(folder: string): Promise<Repository> {
    const root = await workTreeRoot(folder);
    const unmerged = await listUnmerged(root);
    return new Repository(root, unmerged, await findOperation(root, unmerged));
  }

  /** The three versions of a conflict. Throws an `Obstacle` if it is one for the user alone. */
  async read(entry: Unmerged): Promise<WorkingConflict> {
    const { root, operation } = this;
    const { path } = entry;
    await checkStages(entry, async () => {
      this.#renamed ??= renamedPaths(root, operation);
      return (await this.#renamed).has(path);
    });
    const attributes = await attributesOf(root, path);
    checkAttributes(attributes);

    const stages = [entry.base, entry.local, entry.remote].map((stage) => stage?.id ?? '');
    const [written, ...blobs] = await lookUp(root, [`AUTO_MERGE:${path}`, ...stages]);
    for (const blob of blobs) checkSize(blob?.size ?? 0, 'a version of it');
    const version = async (name: keyof Texts): Promise<string> =>
      entry[name] ? decode(await readStage(root, path, entry[name]), `its ${name} version`) : '';
    const [base, local, remote] = await Promise.all([version('base'), version('local'), version('remote')]);
    const texts = { base, local, remote };

    const marked = this.#readWorkingFile(path);
    if (!marked) throw new Obstacle('edited', 'You have removed it.');
    const size = Number(
      attributes.get('conflict-marker-size')?.match(/^[1-9]\d*$/)?.[0] ?? USUAL_MARKER_SIZE,
    );
    const isMarked = hasMarkers(marked.toString(), size);
    // Git's default strategy records what it wrote as AUTO_MERGE. The others, and `checkout -m`, do not.
    const isAsWritten = written?.id === (await hashWorkingFile(root, path));
    if (isAsWritten && !isMarked)
      throw new Obstacle(
        'other',
        'Git left no markers in it: it stopped for a moved folder, or for a merge driver.',
      );
    if (!isAsWritten && !(isMarked && (await isUntouchedMerge(marked.toString(), texts, size))))
      throw new Obstacle('edited', 'It was edited after git stopped.');

    return { path, ...texts, marked, messages: () => messagesFor(root, operation, path) };
  }

  /** Writes the file and stages it, or does neither. */
  save({ path, marked }: WorkingConflict, content: string): Promise<void> {
    const saved = this.#saving.then(async () => {
      // An agent or a person may have taken minutes.
      if (!this.#readWorkingFile(path)?.equals(marked))
        throw new Obstacle('edited', 'It was edited while it was being resolved.');
      const file = join(this.root, path);
      replaceFile(file, content);
      try {
        await stageFile(this.root, path);
      } catch (error) {
        replaceFile(file, marked);
        throw error;
      }
    });
    this.#saving = saved.catch(() => {});
    return saved;
  }

  #readWorkingFile(path: string): Buffer | undefined {
    const file = join(this.root, path);
    return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }
}
