import type { PuzzleView } from '../puzzle/view.ts';
import type { View } from './view.ts';

/** The numbers, in a view, of the chunks that lie in one file of a whole merge. */
export function chunksAtPath({ places = [] }: PuzzleView, path: string): number[] {
  return places.flatMap((place, index) => (place.path === path ? [index] : []));
}

/** The file of the current chunk, and which of that file's chunks it is. This is all that the resolver is shown. */
export function questionIn({ puzzle, current }: View): [file: PuzzleView, chunk: number] {
  const index = current ?? 0;
  const file = puzzle.files?.find(({ path }) => path === puzzle.places?.[index]?.path);
  if (!file) return [puzzle, index];
  const { path, regions } = file;
  return [{ ...puzzle, path, regions }, chunksAtPath(puzzle, path).indexOf(index)];
}
