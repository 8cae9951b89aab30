import { parse } from 'node:path';
import { PACK_LIMITS, type PackFiles } from '@mergerace/shared/authoring/pack';
import { InputError } from '@mergerace/shared/input-error';
import { checkedAs } from '@mergerace/shared/languages/languages';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { MANIFEST, PACK_FORMAT } from '@mergerace/shared/puzzle/puzzle-file';
import { Refusal } from '@mergerace/shared/refusal';
import { parseDocument } from 'yaml';
import { readDuels } from '../packs/duels.ts';
import { idOf, puzzleFilesIn, readManifest } from '../packs/pack.ts';
import { provePack } from '../packs/prove.ts';
import { proveDuel } from '../packs/prove-duel.ts';
import { readTranslations } from '../packs/translation/pack-translations.ts';
import { folderOf, readFiles } from './read-files.ts';

const MAX_LINES = 100;
const NEW_MANIFEST = `format: ${PACK_FORMAT}\nname: Course puzzles\n`;

export function requireWithinLimits(files: PackFiles): void {
  const sizes = Object.entries(files).map(([name, text]) => ({
    name,
    kilobytes: Buffer.byteLength(text) / 1000,
  }));
  const large = sizes.find(({ kilobytes }) => kilobytes > PACK_LIMITS.fileKilobytes);
  if (large)
    throw new Refusal('pack-file-too-large', { name: large.name, kilobytes: PACK_LIMITS.fileKilobytes });
  const total = sizes.reduce((sum, { kilobytes }) => sum + kilobytes, 0);
  if (sizes.length > PACK_LIMITS.files || total > PACK_LIMITS.kilobytes)
    throw new Refusal('pack-too-large', PACK_LIMITS);
}

type Joined = { files: PackFiles; warnings: string[] };

/** A pack's files with more among them, once all that is new has been read and proved as `pack check` would. */
export async function withFilesAdded(
  { stored, added }: { stored: PackFiles; added: PackFiles },
  runChecks: RunChecks,
): Promise<Joined | { problems: string[] }> {
  try {
    const { files, warnings } = await join(stored, added, runChecks);
    return { files, warnings: warnings.slice(0, MAX_LINES) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: error.message.split('\n', MAX_LINES) };
  }
}

async function join(stored: PackFiles, added: PackFiles, runChecks: RunChecks): Promise<Joined> {
  requireWithinLimits(added);
  const files = { ...stored, ...added, [MANIFEST]: manifestFor(stored, added) };
  requireWithinLimits(files);
  requireDistinct(files);
  readTranslations(folderOf(files));
  for (const part of [stored, added]) if (formatOf(part) < formatOf(files)) requireSameMeaning(part, files);

  // A file in a subfolder, such as a proof, belongs to the puzzle of its name.
  const changed = new Set(
    Object.keys(added)
      .filter((name) => added[name] !== stored[name])
      .map(idOf),
  );
  const names = puzzleFilesIn(folderOf(files)).filter((name) => changed.has(idOf(name)));
  const { proofs, warnings } = await provePack(readFiles(files, names), runChecks);
  const problems = proofs.flatMap((proof) => proof.problems);
  for (const { duel, file } of readDuels(folderOf(files)).filter(({ duel }) => changed.has(duel.id)))
    problems.push(...(await proveDuel(duel, runChecks)).problems.map((problem) => file.locate(problem)));
  if (problems.length) throw new InputError(problems.join('\n'));
  return { files, warnings };
}

function formatOf(files: PackFiles): number {
  return MANIFEST in files ? readManifest(folderOf(files)).format : PACK_FORMAT;
}

/** A pack that holds nothing yet takes the manifest that comes. Any other keeps its own, in the later of the two formats. */
function manifestFor(stored: PackFiles, added: PackFiles): string {
  const own = stored[MANIFEST];
  if (!own || !Object.keys(stored).some((name) => name !== MANIFEST && /\.ya?ml$/i.test(name)))
    return added[MANIFEST] ?? NEW_MANIFEST;
  if (formatOf(added) <= formatOf(stored)) return own;
  const manifest = parseDocument(own);
  manifest.set('format', formatOf(added));
  return String(manifest);
}

/** On some systems, names that differ only in case or in how accents are written are one file. */
function requireDistinct(files: PackFiles): void {
  const seen = new Map<string, string>();
  for (const name of Object.keys(files)) {
    const { dir, ext } = parse(name);
    const plain = `${dir}/${idOf(name)}${ext.replace(/yml/i, 'yaml')}`.toLowerCase();
    if (seen.has(plain)) throw new InputError(`${name}:1: ${seen.get(plain)} has the same id`);
    seen.set(plain, name);
  }
}

/** A pack has one format, so the puzzles of an older one may join it only if that changes nothing in them. */
function requireSameMeaning(older: PackFiles, files: PackFiles): void {
  const names = puzzleFilesIn(folderOf(older)).filter((name) => older[name] === files[name]);
  const [before, after] = [readFiles(older, names), readFiles(files, names)];
  const faults = names.filter(
    (_, at) => meaningOf(before.entries[at]?.puzzle) !== meaningOf(after.entries[at]?.puzzle),
  );
  const cause = `this puzzle is of format ${formatOf(older)}, and would be judged differently in a pack of format ${formatOf(files)}; rewrite it for that format, or remove it`;
  if (faults.length) throw new InputError(faults.map((name) => `${name}:1: ${cause}`).join('\n'));
}

function meaningOf(puzzle: Puzzle | undefined): string {
  if (!puzzle?.key.checks.length) return '';
  const { stops, key } = puzzle;
  const languages = stops.flatMap(({ files }) => files.map(({ path }) => checkedAs(path, key.format)));
  return JSON.stringify([languages.map(({ runtime, data }) => [runtime, data]), stops, key.answers]);
}
