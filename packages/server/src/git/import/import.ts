import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type ImportedFile, PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import { stringify } from 'yaml';
import { InputError } from '../../input-error.ts';
import { MANIFEST } from '../../packs/pack.ts';
import { inScratchFolder, requireNewFolder } from '../folders.ts';
import { harvest } from './harvest.ts';
import { History, type Period } from './history.ts';
import { copyRepository } from './source.ts';
import { toMessage } from './story.ts';
import { countIn, type Tally } from './tally.ts';

/** The most that a pack's reader takes in one file. */
const MAX_PUZZLE_BYTES = 1_000_000;

export interface ImportOptions extends Period {
  /** The most puzzles to write. */
  count?: number;
  paths?: readonly string[];
  onProgress?: (tally: Tally, merges: number) => void;
}

/** Writes a pack of a repository's past conflicts, newest first. If there is none, or it fails, `out` is not made. */
export async function importPack(source: string, out: string, options: ImportOptions = {}): Promise<Tally> {
  const { count, paths = [], since, until, onProgress } = options;
  requireNewFolder(out);
  return inScratchFolder(async (scratch) => {
    const [copy, pack] = [join(scratch, 'copy.git'), join(scratch, 'pack')];
    await copyRepository(source, copy);
    const history = new History(copy);
    const merges = await history.merges({ since, until });
    if (!merges.length)
      throw new InputError(
        since || until
          ? `${source} has no merges between those dates.`
          : `${source} has no merges on its current branch. Rebasing and squashing leave no conflicts to replay.`,
      );

    mkdirSync(pack);
    const tally: Tally = { puzzles: 0, merges: 0, droppedMerges: {}, droppedFiles: {} };
    const onMerge = (): void => onProgress?.(tally, merges.length);
    for await (const file of harvest(history, merges, { paths, tally, onMerge })) {
      if (!writePuzzle(pack, file)) countIn(tally.droppedFiles, 'oversized');
      else if (++tally.puzzles === count) break;
    }
    if (tally.puzzles) {
      writeManifest(pack, source);
      cpSync(pack, out, { recursive: true, force: false, errorOnExist: true });
    }
    return tally;
  });
}

function writePuzzle(pack: string, file: ImportedFile): boolean {
  const text = stringify({ ...file, crlf: file.crlf || undefined }, { blockQuote: 'literal', lineWidth: 0 });
  if (Buffer.byteLength(text) > MAX_PUZZLE_BYTES) return false;

  const words = basename(file.path)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const id = [file.commit.slice(0, 8), ...(words ?? [])].join('-').slice(0, 50);
  let path = join(pack, `${id}.yaml`);
  for (let number = 2; existsSync(path); number++) path = join(pack, `${id}-${number}.yaml`);
  writeFileSync(path, text);
  return true;
}

function writeManifest(pack: string, source: string): void {
  const name = toMessage(basename(resolve(source).replace(/[\\/]?\.git$/, '')));
  const description = `Conflicts from the history of ${name}. The pack holds that repository's code, under its licence.`;
  writeFileSync(join(pack, MANIFEST), stringify({ format: PACK_FORMAT, name, description }));
}
