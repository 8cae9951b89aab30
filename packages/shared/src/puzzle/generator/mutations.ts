import { indentLike, indentOf, type Lines } from '../../merge/lines.ts';
import { type Addition, type Snippet, type SnippetCheck, writingOf } from './snippet.ts';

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
  reservedName?: string;
}

/** A mutation that can be repeated on the other side's lines. */
export interface Rewrite extends Mutation {
  rewrite: (line: string) => string;
}

/** Remembers a function's results for each snippet, because every generated puzzle repeats the same searches. */
function cached<Rest extends string[], Result>(
  work: (snippet: Snippet, ...rest: Rest) => Result,
): (snippet: Snippet, ...rest: Rest) => Result {
  const results = new WeakMap<Snippet, Map<string, Result>>();
  return (snippet, ...rest) => {
    const known = results.get(snippet) ?? new Map<string, Result>();
    const key = rest.join('\n');
    if (!known.has(key)) results.set(snippet, known.set(key, work(snippet, ...rest)));
    return known.get(key) as Result;
  };
}

/** Matches a variable's name, but not a property of the same name. */
export function mention(name: string): RegExp {
  return new RegExp(`(?<![\\w$])(?<![^.]\\.)${name}(?![\\w$])`, 'g');
}

const commentMarkOf = cached((snippet) => writingOf(snippet).commentMark);

export function asComment(snippet: Snippet, note: string): string {
  return `${commentMarkOf(snippet)} ${note}`;
}

export function isComment(snippet: Snippet, line: string | undefined): boolean {
  return line?.trimStart().startsWith(commentMarkOf(snippet)) ?? false;
}

function firstLine(snippet: Snippet, sought: string, matches: (line: string) => boolean): number {
  const index = snippet.text.findIndex(matches);
  if (index < 0) throw new Error(`The snippet ${snippet.path} has no line ${sought}`);
  return index;
}

export const findLine = cached((snippet, text: string) =>
  firstLine(snippet, text, (line) => line.trim() === text.trim()),
);

/** The first line of code that has this name. */
export const findMention = cached((snippet, name: string) =>
  firstLine(snippet, name, (line) => !isComment(snippet, line) && mention(name).test(line)),
);

export function findFunction(snippet: Snippet, name: string): number {
  return findMention(snippet, `${writingOf(snippet).functionWord} ${name}`);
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

export const rename = cached((snippet, from: string, to: string): Rewrite => {
  const rewrite = (line: string): string =>
    isComment(snippet, line) ? line : line.replace(mention(from), to);
  const check = {
    name: `nothing is still called ${from}`,
    run: writingOf(snippet).countMentions(from, mention(from)),
    expect: 0,
  };
  return {
    message: `rename ${from} to ${to}`,
    edits: rewriteEdits(snippet, rewrite),
    checks: [check],
    reservedName: from,
    rewrite,
  };
});

export const reorderParameters = cached((snippet, name: string): Rewrite => {
  const argument = String.raw`((?:[^,()]|\([^()]*\))+)`;
  const call = new RegExp(String.raw`\b${name}\(${argument}, ${argument}\)`, 'g');
  const rewrite = (line: string): string => line.replace(call, `${name}($2, $1)`);
  return {
    message: `swap the parameters of ${name}`,
    edits: rewriteEdits(snippet, rewrite),
    checks: [],
    reservedName: name,
    rewrite,
  };
});

const ASSIGNED = /= ([^;]+)/;

export function constantAt(snippet: Snippet, at: number): number {
  return Number(snippet.text[at]?.match(ASSIGNED)?.[1]?.replaceAll('_', ''));
}

export function changeConstant(snippet: Snippet, name: string, value: number): Mutation {
  const at = findMention(snippet, name);
  const insert = snippet.text.slice(at, at + 1).map((line) => line.replace(ASSIGNED, `= ${value}`));
  return {
    message: `set ${name} to ${value}`,
    edits: [{ at, remove: 1, insert }],
    checks: [{ name: `${name} is ${value}`, run: name, expect: value }],
  };
}

export function addAfter(snippet: Snippet, anchor: string, { text, message, check }: Addition): Mutation {
  const at = findLine(snippet, anchor) + 1;
  const [above = '', below = ''] = snippet.text.slice(at - 1, at + 1);
  const deeper = indentOf(below).length > indentOf(above).length ? below : above;
  return {
    message,
    edits: [{ at, remove: 0, insert: indentLike(text, [deeper]) }],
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
