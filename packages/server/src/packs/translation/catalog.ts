import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { z } from 'zod';

const Translations = z.record(z.string(), z.string()).default({});

const CatalogFile = z.strictObject({
  format: z.literal(1),
  /** The locale's name in its own words, for the switch. */
  name: z.string().min(1),
  /** For whoever translates. Nothing shows it. */
  glossary: Translations,
  interface: Translations,
  composed: Translations,
  content: Translations,
});
/** All that one locale says in place of the English. `content` holds answers, so it stays on the server. */
export type Catalog = z.infer<typeof CatalogFile>;

export const SECTIONS = ['interface', 'composed', 'content'] as const;
export type Section = (typeof SECTIONS)[number];

/** A translation's file is named by its locale. */
export function localeOfFile(path: string): string {
  try {
    return Intl.getCanonicalLocales(parse(path).name)[0] as string;
  } catch {
    throw new InputError(`${path}:1: name the file by a language tag, such as fr, pt-BR or zh-Hans`);
  }
}

/** The catalogs of a folder, by locale. */
export function readCatalogs(folder: string): Map<string, Catalog> {
  const paths = readdirSync(folder)
    .filter((name) => /^[^.].*\.json$/.test(name))
    .sort()
    .map((name) => join(folder, name));
  return new Map(paths.map((path) => [localeOfFile(path), readCatalog(path)]));
}

function readCatalog(path: string): Catalog {
  try {
    // The decoder drops a byte-order mark, which JSON does not allow.
    return CatalogFile.parse(
      JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path))),
    );
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new InputError(`${path}: not a catalog: ${cause}`);
  }
}
