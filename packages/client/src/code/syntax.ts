import type { Parser, Tree } from '@lezer/common';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser as javascript } from '@lezer/javascript';
import type { Lines } from '@mergerace/shared/merge/lines';
import { type Language, languageOf } from '@mergerace/shared/puzzle/language';
import { type Signal, signal } from '@preact/signals';

export const TOKENS = ['plain', 'keyword', 'string', 'number', 'comment', 'function', 'property'] as const;
export type Token = (typeof TOKENS)[number];

export interface Span {
  text: string;
  token: Token;
}

/** Its classes are the `Token` names, which the style sheet and the board both colour. */
export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.heading, tags.tagName], class: 'keyword' },
  { tag: [tags.string, tags.regexp, tags.monospace, tags.link], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: 'number' },
  { tag: tags.comment, class: 'comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.typeName,
      tags.className,
    ],
    class: 'function',
  },
  { tag: tags.propertyName, class: 'property' },
]);

type Loader = (name: string) => Promise<{ parser?: Parser }>;

/** The built-in puzzles' grammars come alone. Any other brings CodeMirror with it. */
const LOADERS: Partial<Record<Language, Loader>> = {
  json: () => import('@lezer/json'),
  yaml: () => import('@lezer/yaml'),
  markdown: () => import('@lezer/markdown'),
};
const loadAny: Loader = async (name) => (await import('./grammars.ts')).loadGrammar(name);

const parsers = new Map<string, Signal<Parser | undefined>>();

/** Undefined for plain text, and until it has loaded. A component that asks is rendered again then. */
export function parserFor(path: string): Parser | undefined {
  const language = languageOf(path);
  if (language === 'javascript') return javascript;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const key = language === 'text' ? `/${name}` : language;
  if (!parsers.has(key)) {
    const loaded = signal<Parser | undefined>(undefined);
    parsers.set(key, loaded);
    (LOADERS[language] ?? loadAny)(name).then(
      ({ parser }) => {
        loaded.value = parser;
      },
      // The text stays readable without its colours.
      () => {},
    );
  }
  return parsers.get(key)?.value;
}

export function highlight(lines: Lines, parser: Parser | undefined): Span[][] {
  if (!parser || !lines.length) return lines.map((text) => [{ text, token: 'plain' }]);
  const text = lines.join('\n');
  return spansIn(text, parser.parse(text), 0, text.length);
}

/** By line, for a stretch of a text that has been parsed. */
export function spansIn(text: string, tree: Tree, from: number, to: number): Span[][] {
  const spans: Span[][] = [[]];
  highlightCode(
    text,
    tree,
    highlighter,
    (piece, classes) =>
      spans.at(-1)?.push({ text: piece, token: (classes.split(' ').at(-1) || 'plain') as Token }),
    () => spans.push([]),
    from,
    to,
  );
  return spans;
}
