import { isNotebook } from '../../merge/notebook.ts';
import { picksGiving } from '../../merge/resolution.ts';
import type { Blob, Tree } from '../../merge/tree.ts';
import { atOwnLine, isProven, type Job, judge, markerVerdict, type RunChecks } from '../judge.ts';
import type { Check, Resolved } from '../key.ts';
import {
  conflictAt,
  isChoice,
  isInText,
  isWhole,
  type MergedFile,
  type PlacedConflict,
  type Puzzle,
  versionsOf,
} from '../puzzle.ts';
import type { ParserFor } from '../recognise.ts';
import { AS_RECORDED, notAsRecorded } from '../recorded.ts';
import { fileWith, isDeclaredRight } from '../solution.ts';
import { faulted, PROVEN, type Verdict } from '../verdict.ts';
import { treeAfter } from './trees.ts';

export function checksAt({ key }: Puzzle, stop: number): Check[] {
  return key.checks.filter(({ stops: [from, to] = [stop, stop] }) => from <= stop && stop <= to);
}

/** Node and every browser have it, though the language does not. */
declare function atob(base64: string): string;

/** A check reads a binary file as a text with one character for each byte. */
function textOf({ content, binary }: Blob): string {
  return binary ? atob(content) : content;
}

/** The job that runs a stop's checks on a tree. `path` is the file in which faults are looked for first. */
export function jobOn(puzzle: Puzzle, stop: number, tree: Tree, typed: boolean, path = ''): Job {
  const { format, modules } = puzzle.key;
  const own = tree.get(path);
  return {
    format,
    modules,
    checks: checksAt(puzzle, stop),
    path,
    text: own ? textOf(own) : '',
    tree: Object.fromEntries(
      [...tree].filter(([other]) => other !== path).map(([other, blob]) => [other, textOf(blob)]),
    ),
    typed: typed || Boolean(puzzle.stops[stop]?.personal),
  };
}

/** Whether a resolution holds anything that a player typed. */
export function isTyped({ kind, chunk }: PlacedConflict, { lines, edits }: Resolved): boolean {
  return edits !== undefined || (!isChoice(kind) && !picksGiving(chunk, lines).length);
}

/** The verdict on one conflict of any puzzle, with the others resolved rightly. */
export async function judgeConflict(
  puzzle: Puzzle,
  index: number,
  resolved: Resolved,
  runChecks: RunChecks,
  parserFor?: ParserFor,
): Promise<Verdict> {
  const { lines, edits } = resolved;
  const isText = isInText(conflictAt(puzzle, index).kind) && !edits;
  if (!isWhole(puzzle) || (puzzle.source === 'imported' && isText))
    return judge(puzzle, index, lines, runChecks, parserFor);
  if (puzzle.source === 'imported')
    return isDeclaredRight(puzzle, index, lines, edits) ? AS_RECORDED : notAsRecorded();
  return isProven(puzzle, index, lines, edits) ? PROVEN : runOnTree(puzzle, index, resolved, runChecks);
}

/** Runs the checks on the whole tree, whatever the puzzle declares. */
export async function runOnTree(
  puzzle: Puzzle,
  index: number,
  resolved: Resolved,
  runChecks: RunChecks,
): Promise<Verdict> {
  const conflict = conflictAt(puzzle, index);
  const { kind, chunk, file } = conflict;
  const { lines, edits = [] } = resolved;
  for (const { path, lines: text } of edits) {
    const edited = conflict.stop.files.find((other) => other.path === path) as MergedFile;
    const marked = markerVerdict(text, versionsOf(edited));
    if (marked) return inFile(marked, path);
  }
  const marked = markerVerdict(lines, chunk);
  if (marked) return marked;

  const stop = puzzle.stops.indexOf(conflict.stop);
  const tree = treeAfter(puzzle, stop, (other) => (other === conflict ? resolved : undefined));
  const run = (path?: string): Job => jobOn(puzzle, stop, tree, isTyped(conflict, resolved), path);
  if (edits[0]) return inFile(await runChecks(run(edits[0].path)), edits[0].path);
  if (!isInText(kind) || isNotebook(file.path)) return runChecks(run());
  const own = { offset: fileWith(puzzle, index, lines).offset, length: lines.length };
  return atOwnLine(await runChecks({ ...run(file.path), own }), own);
}

function inFile(verdict: Verdict, path: string): Verdict {
  return verdict.fault?.line ? faulted({ path, ...verdict.fault }) : verdict;
}
