import type { ParserPlugin } from '@babel/parser';
import type { ParserName } from '@mergerace/shared/languages/language';
import { languageOf } from '@mergerace/shared/languages/languages';
import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { type Region, SIDES, versionOf } from '@mergerace/shared/merge/merge';
import { parserFor } from '@mergerace/syntax/parser';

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

async function yaml(text: string): Promise<void> {
  const [error] = (await import('yaml')).parseAllDocuments(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}

/** Where a language's own parser is at hand. It knows rules that a grammar does not, such as where `await` may stand. */
const STRICT_PARSERS: Partial<Record<ParserName, Parse>> = {
  javascript: babel('jsx'),
  typescript: babel('typescript'),
  tsx: babel('typescript', 'jsx'),
  json: async (text) => JSON.parse(text),
  yaml,
  toml: async (text) => (await import('smol-toml')).parse(text),
};

function strictestParser(path: string): Parse {
  if (/\.d\.[cm]?ts$/i.test(path)) return babel(['typescript', { dts: true }]);
  const { parser } = languageOf(path);
  return (
    (parser && STRICT_PARSERS[parser]) ??
    (async (text) => {
      const line = (await parserFor(path))?.(text)?.errorLine;
      if (line) throw new SyntaxError(`Syntax error in line ${line}`);
    })
  );
}

/** The parser's complaint about the merged lines, if it has none about either side. */
export async function newSyntaxError(
  path: string,
  regions: readonly Region[],
  merged: Lines,
): Promise<string | undefined> {
  const parse = strictestParser(path);
  const complaint = (lines: Lines) =>
    parse(toText(lines)).then(
      () => undefined,
      (error: Error) => error.message.split('\n')[0]?.replace(/:$/, ''),
    );
  const error = await complaint(merged);
  if (!error) return undefined;
  for (const side of SIDES) if (await complaint(versionOf(regions, side))) return undefined;
  return error;
}
