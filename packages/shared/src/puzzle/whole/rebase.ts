import { diff } from '../../merge/diff.ts';
import type { Lines } from '../../merge/lines.ts';
import { type Chunk, versionOf } from '../../merge/merge.ts';
import { applyPick, PICKS } from '../../merge/resolution.ts';
import { sameTree, type Tree, UnsupportedMerge } from '../../merge/tree.ts';
import type { RunChecks } from '../judge.ts';
import type { Answer } from '../key.ts';
import {
  conflictsAt,
  conflictsIn,
  isInText,
  type MergedFile,
  type PlacedConflict,
  type Puzzle,
  type Stop,
} from '../puzzle.ts';
import { linesOf, mergeTrees } from './files.ts';
import { jobOn, runOnTree } from './judge.ts';
import { treeAfter, treeOf } from './trees.ts';

/** What became of a commit: git `applied` it alone, the player `resolved` it, or it is gone. */
export type Fate = 'applied' | 'resolved' | 'empty' | 'skipped';

/** A stop that was merged again for one player, with the answers to its conflicts. */
export interface Halt {
  stop: Stop;
  answers: Answer[];
}

/** How a rebase goes on from a tree. */
export interface Onward {
  /** Of the commits that git gets through without asking. */
  fates: Fate[];
  /** Where it stops next, if that differs from the stop that was dealt. */
  halt?: Halt;
  /** No right answer could be found on top of the player's own text, so it goes on from the model's. */
  fromModel?: boolean;
}

export function fateOf(stop: Stop, committed: Tree): Fate {
  if (sameTree(committed, treeOf(stop, 'local'))) return 'empty';
  return conflictsIn(stop).length ? 'resolved' : 'applied';
}

/** The fates of the commits from `from` up to the next conflict, along the model answers. */
export function modelFates(puzzle: Puzzle, from: number): Fate[] {
  const stop = puzzle.stops[from];
  if (!stop || conflictsIn(stop).length) return [];
  return [fateOf(stop, treeAfter(puzzle, from)), ...modelFates(puzzle, from + 1)];
}

export function withHalt(puzzle: Puzzle, at: number, { stop, answers }: Halt): Puzzle {
  const all = [...puzzle.key.answers];
  for (const [inStop, number] of (stop.numbers ?? []).entries()) all[number] = answers[inStop] as Answer;
  return { ...puzzle, stops: puzzle.stops.with(at, stop), key: { ...puzzle.key, answers: all } };
}

/** Replays the commits from `from` onto a player's tree, as `git rebase --continue` does. Those stops must be as they were dealt. */
export async function replayOnto(
  puzzle: Puzzle,
  from: number,
  tree: Tree,
  runChecks: RunChecks,
): Promise<Onward> {
  const fates: Fate[] = [];
  const fromModel = (): Onward => ({ fates: modelFates(puzzle, from), fromModel: true });
  let head = tree;
  for (const [at, dealt] of [...puzzle.stops.entries()].slice(from)) {
    if (sameTree(head, treeOf(dealt, 'local'))) return { fates: [...fates, ...modelFates(puzzle, at)] };
    const halt = draftHalt(puzzle, at, head);
    if (!halt) return fromModel();
    const own = withHalt(puzzle, at, halt);
    head = treeAfter(own, at);
    if (!(await runChecks(jobOn(own, at, head, true))).passed) return fromModel();
    if (halt.answers.length)
      return { fates, halt: { ...halt, answers: await withPicks(own, at, runChecks) } };
    fates.push(fateOf(halt.stop, head));
  }
  return { fates };
}

/** Each conflict takes the number and the explanation of the dealt one in the same place. One that has none earns nothing. */
function draftHalt(puzzle: Puzzle, at: number, local: Tree): Halt | undefined {
  const dealt = puzzle.stops[at] as Stop;
  let files: MergedFile[];
  try {
    files = mergeTrees({ base: treeOf(dealt, 'base'), local, remote: treeOf(dealt, 'remote') });
  } catch (error) {
    if (error instanceof UnsupportedMerge) return undefined;
    throw error;
  }
  const stop: Stop = { ...dealt, files, personal: true };
  const target = treeAfter(puzzle, at);
  const unmatched = new Set<PlacedConflict>(conflictsAt(puzzle, at));
  const numbers: number[] = [];
  const answers: Answer[] = [];
  let spare = puzzle.key.answers.length;
  for (const { kind, file, chunk } of conflictsIn(stop)) {
    const match = [...unmatched].find(
      (other) =>
        other.kind === kind &&
        other.file.path === file.path &&
        (!isInText(kind) || touch(spanOf(file, chunk), spanOf(other.file, other.chunk))),
    );
    if (match) unmatched.delete(match);
    numbers.push(match?.index ?? spare++);
    const blob = target.get(file.path);
    if (isInText(kind) && blob) {
      const solution = linesInPlaceOf(file, chunk, linesOf({ ...blob, path: file.path }));
      answers.push({
        accepted: [],
        solutions: [solution],
        mistakes: [],
        why: match?.answer.why ?? '',
        hint: match?.answer.hint,
      });
    } else if (match) answers.push(match.answer);
    else return undefined;
  }
  return { stop: { ...stop, numbers }, answers };
}

type Span = [from: number, to: number];

/** Where a chunk lies in the commit that is being replayed, which is the same for every player. */
function spanOf({ regions }: MergedFile, chunk: Chunk): Span {
  const from = versionOf(regions.slice(0, regions.indexOf(chunk)), 'remote').length;
  return [from, from + chunk.remote.length];
}

const touch = (a: Span, b: Span): boolean => a[0] <= b[1] && b[0] <= a[1];

/** The lines of `target` that stand between the lines above and below a chunk. */
function linesInPlaceOf(file: MergedFile, chunk: Chunk, target: Lines): Lines {
  const hunks = diff(versionOf(file.regions, 'remote'), target);
  const moved = (line: number): number => {
    const above = hunks.findLast(({ to }) => to <= line);
    return line + (above ? above.afterTo - above.to : 0);
  };
  const [from, to] = spanOf(file, chunk);
  return target.slice(from && moved(from - 1) + 1, moved(to));
}

/** The answers of a stop, with the picks that pass its checks. */
async function withPicks(puzzle: Puzzle, at: number, runChecks: RunChecks): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { index, kind, chunk, answer } of conflictsAt(puzzle, at)) {
    const accepted = [...answer.accepted];
    for (const pick of isInText(kind) ? PICKS : [])
      if ((await runOnTree(puzzle, index, { lines: applyPick(chunk, pick) }, runChecks)).passed)
        accepted.push(pick);
    answers.push({ ...answer, accepted });
  }
  return answers;
}
