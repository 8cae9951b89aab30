import type { ParserPlugin } from '@babel/parser';
import { type Lines, toText } from '@mergerace/shared/merge/lines';
import { type Region, SIDES, versionOf } from '@mergerace/shared/merge/merge';

/** Throws at the first error. It reads the code and never runs it. */
type Parse = (text: string) => Promise<unknown>;

function script(...plugins: ParserPlugin[]): Parse {
  return async (text) =>
    (await import('@babel/parser')).parse(text, {
      sourceType: 'unambiguous',
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      plugins: [...plugins, 'decorators-legacy'],
    });
}

function grammar(load: () => Promise<typeof import('@lezer/go')>): Parse {
  return async (text) => (await load()).parser.configure({ strict: true }).parse(text);
}

async function yaml(text: string): Promise<void> {
  const [error] = (await import('yaml')).parseAllDocuments(text).flatMap(({ errors }) => errors);
  if (error) throw error;
}

const PARSERS: [ending: RegExp, Parse][] = [
  [/\.([cm]?js|jsx)$/, script('jsx')],
  [/\.d\.[cm]?ts$/, script(['typescript', { dts: true }])],
  [/\.[cm]?ts$/, script('typescript')],
  [/\.tsx$/, script('typescript', 'jsx')],
  [/\.json$/, async (text) => JSON.parse(text)],
  [/\.ya?ml$/, yaml],
  [/\.toml$/, async (text) => (await import('smol-toml')).parse(text)],
  [/\.pyi?$/, grammar(() => import('@lezer/python'))],
  [/\.go$/, grammar(() => import('@lezer/go'))],
  [/\.rs$/, grammar(() => import('@lezer/rust'))],
  [/\.java$/, grammar(() => import('@lezer/java'))],
  [/\.css$/, grammar(() => import('@lezer/css'))],
];

/** The parser's complaint about the merged lines, if it has none about either side. */
export async function newSyntaxError(
  path: string,
  regions: readonly Region[],
  merged: Lines,
): Promise<string | undefined> {
  const parse = PARSERS.find(([ending]) => ending.test(path.toLowerCase()))?.[1];
  const complaint = (lines: Lines) =>
    parse?.(toText(lines)).then(
      () => undefined,
      (error: Error) => error.message.split('\n')[0]?.replace(/:$/, ''),
    );
  const error = await complaint(merged);
  if (!error) return undefined;
  for (const side of SIDES) if (await complaint(versionOf(regions, side))) return undefined;
  return error;
}
