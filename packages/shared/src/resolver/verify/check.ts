import type { Parser } from '../../languages/tree.ts';
import { toText } from '../../merge/lines.ts';
import { SIDES } from '../../merge/merge.ts';
import { onceEach } from '../once.ts';
import type { ConflictedFile, Suggestion } from '../suggestion.ts';
import { outdatedUses } from './demands.ts';
import { underivedMembers } from './derived.ts';
import type { Fault } from './fault.ts';
import { misplacedLines, repeatedLines } from './lines.ts';
import { lostWork } from './lost.ts';
import { type Merged, type TreeOf, toMerged } from './merged.ts';
import { nameFaults, unusedNames } from './names.ts';
import { latePreamble } from './preamble.ts';
import { sharedValues } from './values.ts';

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
    ...latePreamble(merged),
  ];
}

function treeFaults(merged: Merged, parse: Parser): Fault[] {
  const treeOf: TreeOf = onceEach((version) => parse(toText(merged[version])));
  const tree = parse(toText(merged.result));
  if (!tree) return [];
  if (tree.errorLine && SIDES.every((side) => !treeOf(side)?.errorLine))
    return [
      { kind: 'syntax', reason: `The file no longer parses: there is an error in line ${tree.errorLine}.` },
    ];
  return [nameFaults, unusedNames, sharedValues, outdatedUses, underivedMembers].flatMap((find) =>
    find(merged, tree, treeOf),
  );
}
