// Archives are made and opened in the browser, so the server only ever handles text.

import { COURSE_PACK, isPackFile, PACK_LIMITS, type PackFiles } from '@mergerace/shared/authoring/pack';
import { MANIFEST } from '@mergerace/shared/puzzle/puzzle-file';
import { Refusal } from '@mergerace/shared/refusal';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { t } from '../../i18n/authoring.ts';
import { refusalText } from '../../i18n/rules.ts';

interface Entry {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export function toZip(files: PackFiles): Blob {
  const entries = Object.entries(files).map(([name, text]) => [`${COURSE_PACK}/${name}`, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(entries))], { type: 'application/zip' });
}

/** The pack in what a teacher chose: a zip, a folder or loose files. Nothing is read until its size is known. */
export async function readChosen(chosen: readonly File[]): Promise<{ files: PackFiles; leftOut: string[] }> {
  const all = (await Promise.all(chosen.map(entriesOf))).flat().filter(({ path }) => !isClutter(path));
  const root = rootOf(all.map(({ path }) => path));
  const kept = all.filter(({ path }) => path.startsWith(root) && isPackFile(path.slice(root.length)));
  if (!kept.some(({ path }) => /\.ya?ml$/i.test(path))) throw new Error(t('no-pack-files'));
  const bytes = kept.reduce((sum, { size }) => sum + size, 0);
  if (kept.length > PACK_LIMITS.files || bytes > PACK_LIMITS.kilobytes * 1000)
    throw new Error(refusalText(new Refusal('pack-too-large', PACK_LIMITS)));

  const files: PackFiles = {};
  for (const { path, read } of kept) {
    const text = utf8(await read());
    if (text === undefined) throw new Error(t('not-utf-8', { name: path }));
    files[path.slice(root.length).normalize()] = text;
  }
  return { files, leftOut: all.filter((entry) => !kept.includes(entry)).map(({ path }) => path) };
}

async function entriesOf(file: File): Promise<Entry[]> {
  const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  if (file.webkitRelativePath || !/\.zip$/i.test(file.name))
    return [{ path: file.webkitRelativePath || file.name, size: file.size, read }];

  const zip = await read();
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(zip, { filter });
    } catch (cause) {
      throw new Error(t('not-a-zip', { name: file.name }), { cause });
    }
  };
  const entries: Entry[] = [];
  unzip(({ name, originalSize: size }) => {
    const readOne = async (): Promise<Uint8Array> =>
      unzip((other) => other.name === name)[name] ?? new Uint8Array();
    entries.push({ path: pathIn(name), size, read: readOne });
    return false;
  });
  return entries;
}

/** Some programs write backslashes, or UTF-8 names without saying so, which then arrive as a character a byte. */
function pathIn(name: string): string {
  const codes = [...name].map((character) => character.codePointAt(0) ?? 0);
  const decoded = codes.every((code) => code < 256) ? utf8(Uint8Array.from(codes)) : undefined;
  return (decoded ?? name).replaceAll('\\', '/').replace(/^\.\//, '');
}

/** A byte-order mark is kept, so that a file is downloaded as it came. */
function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Folders' own entries, and what systems and editors hide in a folder. */
function isClutter(path: string): boolean {
  return /(^|\/)(\.|__MACOSX\/|$)/.test(path);
}

/** The folder of the manifest, or else the one that holds all the files. */
function rootOf(paths: readonly string[]): string {
  const manifests = paths.filter((path) => `/${path}`.endsWith(`/${MANIFEST}`));
  const roots = manifests.map((path) => path.slice(0, -MANIFEST.length)).sort((a, b) => a.length - b.length);
  const [root = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? ''] = roots;
  if (roots.some((other) => !other.startsWith(root))) throw new Error(t('several-packs'));
  return roots.length || paths.every((path) => path.startsWith(root)) ? root : '';
}
