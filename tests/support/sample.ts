import { languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { conflictsOf } from '@mergerace/shared/puzzle/puzzle';
import { Random } from '@mergerace/shared/random';

function kindOf(puzzle) {
  const conflicts = new Set(conflictsOf(puzzle).map(({ kind }) => kind));
  const layout = puzzle.stops.map(({ files }) => files.length);
  return [languageOfPuzzle(puzzle), puzzle.operation, layout, ...[...conflicts].sort()].join(' ');
}

/**
 * For a test that is too slow to take every puzzle: one of each language, operation and kind of conflict.
 * `npm run prove` runs it in the mode that takes them all.
 */
export function sampleOf(puzzles) {
  if (import.meta.env.MODE === 'prove') return puzzles;
  const random = new Random('sample');
  return [...Map.groupBy(puzzles, kindOf).values()].map((alike) => random.oneOf(alike));
}
