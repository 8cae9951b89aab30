import type { ParserPlugin } from '@babel/parser';
import type { ParserName } from '@mergerace/shared/languages/language';
import { languageOf } from '@mergerace/shared/languages/languages';
import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { type Region, SIDES, versionOf } from '@mergerace/shared/merge/merge';

/** Throws at the first error. It reads the code and never runs it. */
type Parse = (text: string) => Promise<unknown>;

function babel(...plugins: ParserPlugin[]): Parse {
  return async (text) =>
    (await import('@babel/parser')).parse(text, {
      sourceType: 'unambiguous',
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      plugins: [...plugins, 'decorators-legacy'],
    });
}

function lezer(load: () => Promise<typeof import('@lezer/go')>): Parse {
  return async (text) => (await load()).parser.configure({ strict: true }).parse(text);
}

async function yaml(text: string): Promise<void> {
  const [error] = (await import('yaml')).parseAllDocuments(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}

const PARSERS: Record<ParserName, Parse> = {
  javascript: babel('jsx'),
  typescript: babel('typescript'),
  'typescript-declarations': babel(['typescript', { dts: true }]),
  tsx: babel('typescript', 'jsx'),
  json: async (text) => JSON.parse(text),
  yaml,
  toml: async (text) => (await import('smol-toml')).parse(text),
  python: lezer(() => import('@lezer/python')),
  go: lezer(() => import('@lezer/go')),
  rust: lezer(() => import('@lezer/rust')),
  java: lezer(() => import('@lezer/java')),
  css: lezer(() => import('@lezer/css')),
};

/** The parser's complaint about the merged lines, if it has none about either side. */
export async function newSyntaxError(
  path: string,
  regions: readonly Region[],
  merged: Lines,
): Promise<string | undefined> {
  const { parser } = languageOf(path);
  if (!parser) return undefined;
  const complaint = (lines: Lines) =>
    PARSERS[parser](toText(lines)).then(
      () => undefined,
      (error: Error) => error.message.split('\n')[0]?.replace(/:$/, ''),
    );
  const error = await complaint(merged);
  if (!error) return undefined;
  for (const side of SIDES) if (await complaint(versionOf(regions, side))) return undefined;
  return error;
}
