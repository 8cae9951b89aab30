import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { describeStop, type StopDescription } from '@mergerace/shared/puzzle/operation';
import { isWhole, type Puzzle, versionsOf } from '@mergerace/shared/puzzle/puzzle';
import { type PuzzleView, puzzleView } from '@mergerace/shared/puzzle/view';
import { z } from 'zod';
import { commitsOf, fitForGit } from './layout.ts';

const RECORD = '.git/mergerace.json';

const commit = z.string().regex(/^[\da-f]{40,64}$/);
const Commits = z.object({
  base: commit,
  local: commit,
  remote: commit,
  /** In a whole merge, the remote commit of each stop. */
  stops: z.array(commit).optional(),
});
export type Commits = z.infer<typeof Commits>;

/** Says which puzzle a repository holds. The answers and the checks stay in the pack. A whole merge has format 2. */
const ExerciseRecord = z.object({
  format: z.literal([1, 2]),
  puzzle: z.string(),
  pack: z.string().optional(),
  fingerprint: z.string(),
  commits: Commits,
});

/** A puzzle as a real repository. In a stash pop, the remote commit is the stash. */
export interface Exercise {
  folder: string;
  puzzle: Puzzle;
  /** The puzzle's branches, and its file if it has only one. */
  view: PuzzleView;
  commits: Commits;
}

/** A rebase always stops somewhere, though a task that comes without its answers may not show where. */
export function viewOf(puzzle: Puzzle): PuzzleView {
  const view = puzzleView(puzzle);
  return view.commits ? { ...view, kind: 'conflict' } : view;
}

export function stopOf({ view, commits }: Exercise): StopDescription {
  return describeStop(view, {
    base: commits.base.slice(0, 7),
    remote: commits.remote.slice(0, 7),
  });
}

function fingerprintOf(puzzle: Puzzle, view: PuzzleView): string {
  if (!isWhole(puzzle))
    return hash('sha256', JSON.stringify([view.path, view.operation, Object.values(versionsOf(view))]));
  const { base, local, stops } = commitsOf(puzzle);
  const files = [base, local, ...stops].map((tree) =>
    [...tree].map(([path, { content, executable }]) => JSON.stringify([path, content, executable])).sort(),
  );
  return hash('sha256', JSON.stringify([view.operation, files]));
}

export function saveExercise({ folder, puzzle, view, commits }: Exercise, pack?: string): void {
  const record: z.input<typeof ExerciseRecord> = {
    format: isWhole(puzzle) ? 2 : 1,
    puzzle: puzzle.id,
    pack: pack && resolve(pack),
    fingerprint: fingerprintOf(puzzle, view),
    commits,
  };
  writeFileSync(join(folder, RECORD), `${JSON.stringify(record, null, 2)}\n`);
}

/** Opens the exported repository that holds the folder `start`. `findStored` gives a puzzle that is kept in it. */
export function openExercise(
  start: string,
  findPuzzle: (id: string, pack?: string) => Puzzle,
  findStored?: (id: string, folder: string) => Puzzle | undefined,
): Exercise {
  if (!existsSync(start)) throw new InputError(`${start} does not exist.`);
  let folder = resolve(start);
  while (!existsSync(join(folder, '.git')) && dirname(folder) !== folder) folder = dirname(folder);

  const path = join(folder, RECORD);
  if (!existsSync(path))
    throw new InputError(
      `${resolve(start)} is not an exported puzzle. Make one with: mergerace export ID DIR`,
    );
  const { puzzle: id, pack, fingerprint, commits } = readRecord(path);
  if (pack && !existsSync(pack))
    throw new InputError(
      `This puzzle's pack is no longer at ${pack}. Put it back, or correct "pack" in ${path}`,
    );

  const puzzle = fitForGit(findStored?.(id, folder) ?? findPuzzle(id, pack));
  const view = viewOf(puzzle);
  if (fingerprintOf(puzzle, view) !== fingerprint)
    throw new InputError(`The puzzle ${id} has changed since it was exported. Export it again.`);
  return { folder, puzzle, view, commits };
}

function readRecord(path: string): z.output<typeof ExerciseRecord> {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return ExerciseRecord.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${path} is damaged, or from a newer Mergerace. Export the puzzle again.`);
  }
}
