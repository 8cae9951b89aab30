import { sameSyntax } from '../languages/same-syntax.ts';
import type { Parser, Tree } from '../languages/tree.ts';
import { toLines } from '../merge/lines.ts';
import type { Outcome } from './key.ts';
import { UNRECOGNISED, type Verdict } from './verdict.ts';
import { sameButForWhitespace } from './whitespace.ts';

export type ParserFor = (path: string) => Promise<Parser | undefined>;

/** Room for comments and layout. Parsing holds up the server, so a text that is longer still is not parsed. */
const SLACK = 16_000;

const trees = new WeakMap<Outcome, Tree | undefined>();

export function mayBeSame(text: string, known: string): boolean {
  return text.length <= 2 * known.length + SLACK;
}

/** The stored outcome of the merged file that is the same program as `text`. */
export async function recognise(
  path: string,
  text: string,
  proof: readonly Outcome[],
  parserFor?: ParserFor,
): Promise<Verdict> {
  const merges = proof.filter((outcome) => !outcome.isSide && mayBeSame(text, outcome.text));
  const exact = merges.find((outcome) => outcome.text === text);
  if (exact || !merges.length) return exact?.verdict ?? UNRECOGNISED;

  const parse = await parserFor?.(path);
  const [tree, lines] = [parse?.(text), toLines(text)];
  const matches = merges.filter((outcome) => {
    if (parse && !trees.has(outcome)) trees.set(outcome, parse(outcome.text));
    return sameSyntax(tree, trees.get(outcome)) ?? sameButForWhitespace(path, lines, toLines(outcome.text));
  });
  const verdict = matches[0]?.verdict;
  // Where a comment or the layout changed the outcome, the tree cannot decide.
  return verdict && matches.every((other) => other.verdict.passed === verdict.passed)
    ? verdict
    : UNRECOGNISED;
}
