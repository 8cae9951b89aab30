import type { Parser } from '../../languages/tree.ts';
import { toText } from '../../merge/lines.ts';
import { SIDES, type Side } from '../../merge/merge.ts';
import type { ConflictedFile, Suggestion } from '../suggestion.ts';
import type { Fault } from './fault.ts';
import { misplacedLines, repeatedLines } from './lines.ts';
import { lostWork } from './lost.ts';
import { type Merged, toMerged } from './merged.ts';
import { nameFaults } from './names.ts';

/**
 * What is wrong with the file that these suggestions make, one for each chunk, whoever proposed them.
 * It runs no code. Without a parser it reads only lines and words.
 */
export function checkResult(file: ConflictedFile, suggestions: readonly Suggestion[]): Fault[] {
  const { parse } = file;
  const merged = toMerged(file, suggestions);
  return [
    ...(parse ? treeFaults(merged, parse) : []),
    ...lostWork(merged),
    ...repeatedLines(merged),
    ...misplacedLines(merged),
  ];
}

function treeFaults(merged: Merged, parse: Parser): Fault[] {
  const treeOf = (side: Side) => parse(toText(merged[side]));
  const tree = parse(toText(merged.result));
  if (!tree) return [];
  if (tree.errorLine && SIDES.every((side) => !treeOf(side)?.errorLine))
    return [
      { kind: 'syntax', reason: `The file no longer parses: there is an error in line ${tree.errorLine}.` },
    ];
  return nameFaults(merged, tree, treeOf);
}
