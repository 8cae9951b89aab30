import { indentLike, indentOf, type Lines } from '../../merge/lines.ts';
import type { Addition, Snippet, SnippetCheck } from './snippet.ts';

/** Replaces `remove` lines of the base, from index `at`. */
export interface Edit {
  at: number;
  remove: number;
  insert: Lines;
}

/** One thing that one side does to a snippet. */
export interface Mutation {
  message: string;
  edits: Edit[];
  checks: SnippetCheck[];
  /** A name whose uses all change, so that no other mutation may write a new use. */
  claims?: string;
}

/** A mutation that can be repeated on the other side's lines. */
export interface Rewrite extends Mutation {
  rewrite: (line: string) => string;
}

/** Matches a variable's name, but not a property of the same name. */
export function mention(name: string): RegExp {
  return new RegExp(`(?<![\\w$])(?<![^.]\\.)${name}(?![\\w$])`, 'g');
}

export function isComment(line: string | undefined): boolean {
  return line?.trimStart().startsWith('//') ?? false;
}

export function findLine(snippet: Snippet, sought: string | RegExp): number {
  const index = snippet.text.findIndex((line) =>
    typeof sought === 'string' ? line.trim() === sought.trim() : !isComment(line) && line.search(sought) >= 0,
  );
  if (index < 0) throw new Error(`The snippet ${snippet.path} has no line ${sought}`);
  return index;
}

export function applyEdits(base: Lines, edits: readonly Edit[]): Lines {
  return edits
    .toSorted((a, b) => b.at - a.at)
    .reduce((lines, { at, remove, insert }) => lines.toSpliced(at, remove, ...insert), base);
}

function rewriteEdits(snippet: Snippet, rewrite: (line: string) => string): Edit[] {
  return snippet.text.flatMap((line, at) =>
    rewrite(line) === line ? [] : [{ at, remove: 1, insert: [rewrite(line)] }],
  );
}

export function rename(snippet: Snippet, from: string, to: string): Rewrite {
  const rewrite = (line: string): string => (isComment(line) ? line : line.replace(mention(from), to));
  const withoutComments = String.raw`file.text.replace(/\/\/.*|\/\*[^]*?\*\//g, '')`;
  const check = {
    name: `nothing is still called ${from}`,
    run: `${withoutComments}.match(${mention(from)})?.length ?? 0`,
    expect: 0,
  };
  return {
    message: `rename ${from} to ${to}`,
    edits: rewriteEdits(snippet, rewrite),
    checks: [check],
    claims: from,
    rewrite,
  };
}

export function reorderParameters(snippet: Snippet, name: string): Rewrite {
  const argument = String.raw`((?:[^,()]|\([^()]*\))+)`;
  const call = new RegExp(String.raw`\b${name}\(${argument}, ${argument}\)`, 'g');
  const rewrite = (line: string): string => line.replace(call, `${name}($2, $1)`);
  return {
    message: `swap the parameters of ${name}`,
    edits: rewriteEdits(snippet, rewrite),
    checks: [],
    claims: name,
    rewrite,
  };
}

export function changeConstant(snippet: Snippet, name: string, value: number): Mutation {
  const at = findLine(snippet, mention(name));
  const insert = snippet.text.slice(at, at + 1).map((line) => line.replace(/= .+;/, `= ${value};`));
  return {
    message: `set ${name} to ${value}`,
    edits: [{ at, remove: 1, insert }],
    checks: [{ name: `${name} is ${value}`, run: name, expect: value }],
  };
}

export function addAfter(snippet: Snippet, anchor: string, { text, message, check }: Addition): Mutation {
  const at = findLine(snippet, anchor) + 1;
  const deeper = snippet.text
    .slice(at - 1, at + 1)
    .toSorted((a, b) => indentOf(b).length - indentOf(a).length);
  return {
    message,
    edits: [{ at, remove: 0, insert: indentLike(text, deeper.slice(0, 1)) }],
    checks: [check],
  };
}

export function replaceLine(snippet: Snippet, at: number, { text, message, check }: Addition): Mutation {
  const insert = indentLike(text, snippet.text.slice(at, at + 1));
  return { message, edits: [{ at, remove: 1, insert }], checks: [check] };
}

export function removeLines(at: number, { text, message, check }: Addition): Mutation {
  return { message, edits: [{ at, remove: text.length, insert: [] }], checks: [check] };
}
