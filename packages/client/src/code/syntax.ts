import type { Parser } from '@lezer/common';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser as javascript } from '@lezer/javascript';
import type { Lines } from '@mergerace/shared/merge/lines';
import type { Language } from '@mergerace/shared/puzzle/language';
import { signal } from '@preact/signals';

export type Token = 'plain' | 'keyword' | 'string' | 'number' | 'comment' | 'function' | 'property';

export interface Span {
  text: string;
  token: Token;
}

/** Its classes are the `Token` names, which the style sheet and the board both colour. */
export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.heading], class: 'keyword' },
  { tag: [tags.string, tags.regexp, tags.monospace, tags.link], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'number' },
  { tag: tags.comment, class: 'comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    class: 'function',
  },
  { tag: tags.propertyName, class: 'property' },
]);

const LOADERS: Partial<Record<Language, () => Promise<{ parser: Parser }>>> = {
  json: () => import('@lezer/json'),
  yaml: () => import('@lezer/yaml'),
  markdown: () => import('@lezer/markdown'),
};

const parsers = signal<Partial<Record<Language, Parser>>>({ javascript });

/** Undefined until it has loaded. A component that asks is rendered again then. */
export function parserFor(language: Language): Parser | undefined {
  const loaded = parsers.value[language];
  if (loaded) return loaded;
  LOADERS[language]?.().then(
    ({ parser }) => {
      if (!parsers.peek()[language]) parsers.value = { ...parsers.peek(), [language]: parser };
    },
    // The text stays readable without its colours.
    () => {},
  );
  return undefined;
}

export function highlight(lines: Lines, parser: Parser | undefined): Span[][] {
  if (!parser || !lines.length) return lines.map((text) => [{ text, token: 'plain' }]);
  const text = lines.join('\n');
  const spans: Span[][] = [[]];
  highlightCode(
    text,
    parser.parse(text),
    highlighter,
    (piece, classes) =>
      spans.at(-1)?.push({ text: piece, token: (classes.split(' ').at(-1) || 'plain') as Token }),
    () => spans.push([]),
  );
  return spans;
}
