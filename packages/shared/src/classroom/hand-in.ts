import { type Lines, toLines } from '../merge/lines.ts';
import type { Tree } from '../merge/tree.ts';
import { judgeFile, type RunChecks } from '../puzzle/judge.ts';
import { firstStop, isWhole, type Puzzle } from '../puzzle/puzzle.ts';
import type { ParserFor } from '../puzzle/recognise.ts';
import type { Verdict } from '../puzzle/verdict.ts';
import { treeOf } from '../puzzle/whole/trees.ts';
import { Refusal } from '../refusal.ts';
import { judgeTree } from './tree-verdict.ts';
import { listingOf } from './whole-file.ts';

/** A file that differs from the local side's, with its text or its bytes in base64. One with neither is deleted. */
export interface Change {
  path: string;
  text?: string;
  base64?: string;
}

/** What is handed in: the one file of a puzzle, or the changes of a whole merge. */
export interface Work {
  text?: string;
  changes?: Change[];
}

export function changesOf(puzzle: Puzzle, tree: Tree): Change[] {
  const local = treeOf(firstStop(puzzle), 'local');
  return [...new Set([...local.keys(), ...tree.keys()])].flatMap((path): Change[] => {
    const blob = tree.get(path);
    if (blob?.content === local.get(path)?.content) return [];
    return [blob?.binary ? { path, base64: blob.content } : { path, text: blob?.content }];
  });
}

function treeWith(puzzle: Puzzle, changes: readonly Change[]): Tree {
  const tree = new Map(treeOf(firstStop(puzzle), 'local'));
  for (const { path, text, base64 } of changes) {
    if (base64 !== undefined) tree.set(path, { content: base64, binary: true });
    else if (text !== undefined) tree.set(path, { content: text });
    else tree.delete(path);
  }
  return tree;
}

/** The verdict on the work for a puzzle of a terminal round, and the lines that stand for it in the log. */
export async function judgeHandIn(
  dealt: Puzzle,
  { text = '', changes }: Work,
  runChecks: RunChecks,
  parserFor?: ParserFor,
): Promise<{ lines: Lines; report: Verdict }> {
  if (isWhole(dealt) !== Boolean(changes)) throw new Refusal('no-such-task');
  if (!changes) return { lines: toLines(text), report: await judgeFile(dealt, text, runChecks, parserFor) };
  const puzzle = { ...dealt, ...dealt.original };
  const tree = treeWith(puzzle, changes);
  const report = await judgeTree(puzzle, puzzle.stops.length - 1, tree, runChecks, parserFor);
  return { lines: listingOf(puzzle, tree), report };
}
