import { isOpen } from './key.ts';
import { conflictsOf, isWhole, type Puzzle } from './puzzle.ts';

/** What a player must have been taught to play a puzzle, whatever its concepts are. */
function demandsOf(puzzle: Puzzle): string[] {
  const conflicts = conflictsOf(puzzle);
  return [
    puzzle.operation === 'merge' ? [] : puzzle.operation,
    conflicts.some(({ answer }) => !answer.accepted.length) ? 'typing' : [],
    conflicts.some(({ kind, proposal }) => kind === 'content' && proposal) ? 'proposal' : [],
    conflicts.some(({ kind }) => kind === 'broken') ? 'broken' : [],
    isWhole(puzzle) ? 'whole' : [],
  ].flat();
}

/**
 * For each concept, its puzzles in which a pick can be wrong and that demand no more than the `learned` ones did.
 * A concept that has no such puzzle gets those that come nearest.
 */
export function fitForPractice(
  puzzles: readonly Puzzle[],
  concepts: readonly string[],
  learned?: readonly Puzzle[],
): Puzzle[] {
  const taught = learned && new Set(learned.flatMap(demandsOf));
  const distanceOf = (puzzle: Puzzle): number =>
    (puzzle.key.answers.every(isOpen) ? 0.5 : 0) +
    demandsOf(puzzle).filter((demand) => taught && !taught.has(demand)).length;
  const fitting = concepts.flatMap((concept) => {
    const candidates = puzzles.filter((puzzle) => puzzle.concepts.includes(concept));
    const nearest = Math.min(...candidates.map(distanceOf));
    return candidates.filter((puzzle) => distanceOf(puzzle) === nearest);
  });
  return [...new Set(fitting)];
}
