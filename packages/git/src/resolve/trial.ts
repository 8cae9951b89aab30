// While the user's command runs, the working files hold a candidate. A journal in `.git` has what they held
// before, so that it is put back however the run ends: after `kill -9`, by the next run.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '@mergerace/shared/input-error';
import { z } from 'zod';
import { gitPath } from '../repository/run.ts';
import { Obstacle, readPlainFile, replaceFile } from './text-file.ts';

const JOURNAL = 'mergerace-trial-1.json';

const Journal = z.object({
  pid: z.int().positive(),
  /** `original` is in base64, and `tried` has the hash of each candidate. */
  files: z.array(z.object({ path: z.string(), original: z.string(), tried: z.array(z.string()) })),
});
type Journal = z.output<typeof Journal>;

type Tell = (news: string) => void;

export class Trial {
  readonly #root: string;
  readonly #file: string;
  readonly #journal: Journal;
  readonly #tell: Tell;
  #isUnmerged = (_path: string) => true;

  private constructor(root: string, file: string, journal: Journal, tell: Tell) {
    this.#root = root;
    this.#file = file;
    this.#journal = journal;
    this.#tell = tell;
  }

  static async begin(root: string, files: readonly { path: string; working: Buffer }[], tell: Tell) {
    const entries = files.map(({ path, working }) => ({
      path,
      original: working.toString('base64'),
      tried: [],
    }));
    const trial = new Trial(root, await gitPath(root, JOURNAL), { pid: process.pid, files: entries }, tell);
    process.once('exit', trial.end);
    return trial;
  }

  /** Ends a trial that was killed. A file that is no longer in conflict is not touched. */
  static async recover(root: string, unmerged: readonly { path: string }[], tell: Tell): Promise<void> {
    const file = await gitPath(root, JOURNAL);
    if (!existsSync(file)) return;
    const journal = readJournal(file);
    if (isRunning(journal.pid))
      throw new InputError(`Process ${journal.pid} is still verifying here. If it is not, remove ${file}.`);
    tell('An earlier run with --verify was killed. Its files are put back as they were.');
    const trial = new Trial(root, file, journal, tell);
    trial.#isUnmerged = (path) => unmerged.some((entry) => entry.path === path);
    trial.end();
  }

  /** Writes one text for each file. Throws an `Obstacle` if something else has changed one. */
  async write(contents: readonly string[]): Promise<void> {
    const { files } = this.#journal;
    for (const [index, { tried }] of files.entries()) tried.push(hash('sha256', contents[index] ?? ''));
    writeFileSync(`${this.#file}.new`, JSON.stringify(this.#journal), { flush: true });
    renameSync(`${this.#file}.new`, this.#file);

    for (const [index, entry] of files.entries()) {
      const [file, content] = [join(this.#root, entry.path), Buffer.from(contents[index] ?? '')];
      if (readPlainFile(file)?.equals(content)) continue;
      // Python's cache, for one, knows a file by its size and the second of its last change.
      const stats = statSync(file, { throwIfNoEntry: false });
      if (stats?.size === content.length && Date.now() - stats.mtimeMs < 1000)
        await setTimeout(1020 - (stats.mtimeMs % 1000));
      this.requireUnchanged([entry]);
      replaceFile(file, content);
    }
  }

  requireUnchanged(entries = this.#journal.files): void {
    const changed = entries.find((entry) => !this.#holding(entry));
    if (changed) throw new Obstacle('edited', `The file ${changed.path} was changed while the command ran.`);
  }

  /** Puts the files back. One that something else has changed stays, and what it held before is kept in `.git`. */
  end = (): void => {
    process.off('exit', this.end);
    for (const entry of existsSync(this.#file) ? this.#journal.files : []) {
      const [holding, original] = [this.#holding(entry), Buffer.from(entry.original, 'base64')];
      if (holding === 'original') continue;
      if (holding && this.#isUnmerged(entry.path)) replaceFile(join(this.#root, entry.path), original);
      else {
        const copy = join(dirname(this.#file), 'mergerace-kept', hash('sha1', original));
        mkdirSync(dirname(copy), { recursive: true });
        writeFileSync(copy, original, { flush: true });
        this.#tell(
          `${entry.path} has changed, and stays as it is. What it held before --verify is in ${copy}.`,
        );
      }
    }
    rmSync(this.#file, { force: true });
  };

  #holding({ path, original, tried }: Journal['files'][number]): 'original' | 'candidate' | undefined {
    const now = readPlainFile(join(this.#root, path));
    if (now?.toString('base64') === original) return 'original';
    return now && tried.includes(hash('sha256', now)) ? 'candidate' : undefined;
  }
}

function readJournal(file: string): Journal {
  try {
    return Journal.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new InputError(`Cannot read ${file}, which an earlier run with --verify left. Remove it to go on.`);
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
