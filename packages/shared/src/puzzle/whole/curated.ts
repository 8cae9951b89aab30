import { languageOf } from '../../languages/languages.ts';
import { LIMITS } from '../../limits.ts';
import { type Lines, toText } from '../../merge/lines.ts';
import type { Tree } from '../../merge/tree.ts';
import { fitted, replacing, toAnswer } from '../curated.ts';
import type { Answer, Check, Edits } from '../key.ts';
import { conflictsIn, isInText, type PlacedConflict, type Puzzle, type Stop } from '../puzzle.ts';
import { ContentError } from '../puzzle-file.ts';
import { canCarry, isEditable, picksFor, regenerated } from './choices.ts';
import type { MergeAnswer, MergeFile } from './merge-file.ts';
import { committed, requireAnswers, requirePlayable, stopOf } from './stops.ts';
import { mergedLines, treeAfter } from './trees.ts';

/** Merges an author's trees, and pairs the conflicts with their answers. Throws a `ContentError` where they disagree. */
export function curatedMerge(id: string, file: MergeFile, format: number): Puzzle {
  const { title, tier, concepts, operation, modules, remote } = file;
  if (format < 2) throw new ContentError(['tier'], 'a whole merge needs "format: 2" in pack.yaml');
  const commits = 'commits' in remote ? remote.commits : [remote];
  const base = committed(new Map(), file.base, ['base']);
  const line = [base];
  for (const [number, { files }] of commits.entries())
    line.push(
      committed(
        line[number] as Tree,
        files,
        'commits' in remote ? ['remote', 'commits', number, 'files'] : ['remote', 'files'],
      ),
    );
  let head = committed(base, file.local.files, ['local', 'files']);
  requirePlayable([head, ...line]);

  const checks = file.checks.map(({ commit = 1, until = commits.length, ...check }, index): Check => {
    if (commit > until || until > commits.length)
      throw new ContentError(['checks', index], 'it holds at none of the commits');
    return { ...check, stops: [commit - 1, until - 1] };
  });
  const key = { format, checks, modules, answers: [] };
  let puzzle: Puzzle = { id, title, tier, source: 'curated', concepts, operation, stops: [], key };
  for (const [number, { message }] of commits.entries()) {
    const trees = { base: line[number] as Tree, local: head, remote: line[number + 1] as Tree };
    puzzle = withStop(puzzle, stopOf(file.local, { branch: remote.branch, message }, trees), file.answers);
    head = treeAfter(puzzle, number);
  }
  const used = puzzle.key.answers.length;
  if (used < file.answers.length)
    throw new ContentError(['answers', used], 'no conflict is left for this answer');
  return puzzle;
}

function withStop(puzzle: Puzzle, merged: Stop, entries: readonly MergeAnswer[]): Puzzle {
  const first = puzzle.key.answers.length;
  requireAnswers(merged, entries, first);
  // Git does not stop a rebase for a commit that only breaks the checks.
  const mend = puzzle.operation === 'merge' && entries[conflictsIn(merged).length];
  const stop = mend && !mend.file ? asBroken(merged, mend) : merged;
  const answers = conflictsIn(stop).map((conflict, inStop) =>
    answerTo(conflict, entries[first + inStop] as MergeAnswer, first + inStop),
  );
  const edited = answers.flatMap(({ edits = [] }) => edits.map(({ path }) => path));
  const twice = edited.find((path, index) => edited.indexOf(path) !== index);
  if (twice)
    throw new ContentError(['answers'], `two answers edit ${twice}, so neither could be judged alone`);
  return {
    ...puzzle,
    stops: [...puzzle.stops, { ...stop, numbers: answers.map((_, inStop) => first + inStop) }],
    key: { ...puzzle.key, answers: [...puzzle.key.answers, ...answers] },
  };
}

function asBroken(stop: Stop, { edits }: MergeAnswer): Stop {
  const broken = stop.files.find((file) => file.path === edits?.[0]?.file && isEditable(file));
  if (!broken)
    throw new ContentError(
      ['answers'],
      'an answer with no "file" needs "edits" of a file that merges cleanly',
    );
  const conflicts = [{ kind: 'broken-tree' as const, proposal: null }];
  return { ...stop, files: stop.files.map((file) => (file === broken ? { ...file, conflicts } : file)) };
}

const keepsColumns = (path: string): boolean => !languageOf(path).ignoredSpace.includes('indentation');

function answerTo(
  { kind, stop, file, chunk }: Omit<PlacedConflict, 'index' | 'answer'>,
  entry: MergeAnswer,
  index: number,
): Answer {
  const refuse = (message: string): never => {
    throw new ContentError(['answers', index], message);
  };
  const { accepted, solutions, mistakes, edits, generated, why, hint } = entry;
  if (edits && !(canCarry(kind) || kind === 'broken-tree'))
    refuse(`a conflict of kind ${kind} takes no "edits"`);
  if ((kind === 'generated') !== (generated !== undefined))
    refuse('a lock file, and nothing else, needs "generated"');
  if (!isInText(kind) && solutions.length + mistakes.length)
    refuse(`a conflict of kind ${kind} takes no typed text`);
  if (accepted.some((pick) => !picksFor(kind).includes(pick)))
    refuse(`"accepted" can hold only ${picksFor(kind).join(', ')} here`);
  // Two files have no order, so keeping both stays right when the sides are swapped.
  const keepsBoth = kind === 'rename/rename' && accepted.includes('both-local-first');
  if (!edits && generated === undefined)
    return toAnswer(
      keepsBoth ? { ...entry, accepted: [...accepted, 'both-remote-first'] } : entry,
      index,
      chunk,
      (text) => fitted(text, [...chunk.local, ...chunk.remote], keepsColumns(file.path)),
    );

  if (accepted.length) refuse('with "edits" or "generated", no pick can be accepted');
  const answer = { accepted, mistakes: [], why, hint };
  return edits
    ? { ...answer, solutions: [[]], edits: toEdits(stop, edits, index) }
    : { ...answer, solutions: [regenerated(file.path)], generated };
}

function toEdits({ files }: Stop, entries: NonNullable<MergeAnswer['edits']>, index: number): Edits {
  const texts = new Map<string, Lines>();
  for (const [number, { file: path, replaces, text }] of entries.entries()) {
    const at = ['answers', index, 'edits', number];
    const file = files.find((other) => other.path === path && isEditable(other));
    if (!file) throw new ContentError([...at, 'file'], 'must be a text file that merges cleanly');
    texts.set(
      path,
      replacing(texts.get(path) ?? mergedLines(file), replaces, keepsColumns(path), [...at, 'replaces'])(
        text,
      ),
    );
  }
  if (toText([...texts.values()].flat()).length > LIMITS.typedText / 2)
    throw new ContentError(
      ['answers', index, 'edits'],
      `these files must hold under ${LIMITS.typedText / 2} characters together, so that a player can send them`,
    );
  return [...texts].map(([path, lines]) => ({ path, lines }));
}
