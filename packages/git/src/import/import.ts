import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { type ImportedFile, MANIFEST, PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import type { ImportedMergeFile } from '@mergerace/shared/puzzle/whole/merge-file';
import { Document, stringify, visit } from 'yaml';
import { inScratchFolder, requireNewFolder } from '../repository/folders.ts';
import { countIn, type ImportCounts } from './counts.ts';
import { findPuzzles } from './find-puzzles.ts';
import { findWholeMerges } from './find-whole-merges.ts';
import { History, type Period } from './history.ts';
import { toMessage } from './labels.ts';
import type { Selection } from './paths.ts';
import { copyRepository } from './source.ts';

/** The most that a pack's reader takes in one file. */
const MAX_PUZZLE_BYTES = 1_000_000;

export interface ImportOptions extends Period, Selection {
  /** The most puzzles to write. */
  count?: number;
  /** One puzzle for each merge, and not for each file. */
  wholeMerges?: boolean;
  onProgress?: (counts: ImportCounts, merges: number) => void;
}

/** Writes a pack of a repository's past conflicts, newest first. If there is none, or it fails, `out` is not made. */
export async function importPack(
  source: string,
  out: string,
  options: ImportOptions = {},
): Promise<ImportCounts> {
  const target = requireNewFolder(out);
  return inScratchFolder(async (scratch) => {
    const [copy, pack] = [join(scratch, 'copy.git'), join(scratch, 'pack')];
    await copyRepository(source, copy);
    mkdirSync(pack);
    const history = new History(copy);
    const counts = await writePuzzles(history, pack, options).finally(() => history.objects.close());
    if (!counts.merges)
      throw new InputError(
        options.since || options.until
          ? `${source} has no merges between those dates.`
          : `${source} has no merges on its current branch. Rebasing and squashing leave no conflicts to replay.`,
      );
    if (counts.puzzles) {
      writeManifest(pack, source);
      cpSync(pack, target, { recursive: true, force: false, errorOnExist: true });
    }
    return counts;
  });
}

async function writePuzzles(history: History, pack: string, options: ImportOptions): Promise<ImportCounts> {
  const { count, wholeMerges, onProgress } = options;
  const merges = await history.merges(options);
  const counts: ImportCounts = { puzzles: 0, merges: 0, droppedMerges: {}, droppedFiles: {} };
  const onMerge = (): void => onProgress?.(counts, merges.length);
  const find = wholeMerges ? findWholeMerges : findPuzzles;
  for await (const file of find(history, merges, { ...options, counts, onMerge })) {
    if (!writePuzzle(pack, file))
      countIn(wholeMerges ? counts.droppedMerges : counts.droppedFiles, 'oversized');
    else if (++counts.puzzles === count) break;
  }
  return counts;
}

function toYaml(file: ImportedFile | ImportedMergeFile): string {
  const document = new Document('crlf' in file ? { ...file, crlf: file.crlf || undefined } : file);
  // A block of nothing but spaces would be read back without them.
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && !scalar.value.trim()) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ blockQuote: 'literal', lineWidth: 0, doubleQuotedAsJSON: true });
}

function writePuzzle(pack: string, file: ImportedFile | ImportedMergeFile): boolean {
  const text = toYaml(file);
  if (Buffer.byteLength(text) > MAX_PUZZLE_BYTES) return false;

  const words = ('path' in file ? basename(file.path) : 'whole')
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
