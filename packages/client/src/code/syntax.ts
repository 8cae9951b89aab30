import type { Parser, Tree } from '@lezer/common';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { parser as javascript } from '@lezer/javascript';
import type { Language } from '@mergerace/shared/languages/language';
import { languageOf } from '@mergerace/shared/languages/languages';
import { python } from '@mergerace/shared/languages/python';
import type { Lines } from '@mergerace/shared/merge/lines';
import { isNotebook } from '@mergerace/shared/merge/notebook';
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

/** The grammars of the built-in puzzles are small downloads. Any other needs CodeMirror loaded too. */
const STANDALONE: Record<string, () => Promise<{ parser: Parser }>> = {
  TypeScript: async () => ({ parser: javascript.configure({ dialect: 'ts' }) }),
  Python: () => import('@lezer/python'),
  Java: () => import('@lezer/java'),
  JSON: () => import('@lezer/json'),
  YAML: () => import('@lezer/yaml'),
  Markdown: () => import('@lezer/markdown'),
};

async function load(grammar: string | undefined, fileName: string): Promise<{ parser?: Parser }> {
  return STANDALONE[grammar ?? '']?.() ?? (await import('./grammars.ts')).loadGrammar(grammar, fileName);
}

/** A notebook is shown as its cells, and not as its JSON. */
export function shownLanguageOf(path: string): Language {
  return isNotebook(path) ? python : languageOf(path);
}

const parsers = new Map<string, Signal<Parser | undefined>>();

/** Undefined for plain text, and until it has loaded. A component that asks is rendered again then. */
export function parserFor(path: string): Parser | undefined {
  const { grammar } = shownLanguageOf(path);
  if (grammar === 'JavaScript') return javascript;
  const fileName = path.slice(path.lastIndexOf('/') + 1);
  const key = grammar ?? `/${fileName}`;
  if (!parsers.has(key)) {
    const loaded = signal<Parser | undefined>(undefined);
    parsers.set(key, loaded);
    load(grammar, fileName).then(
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
