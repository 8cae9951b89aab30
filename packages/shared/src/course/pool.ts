import { isOpen } from '../puzzle/key.ts';
import { conflictsOf, type Puzzle } from '../puzzle/puzzle.ts';
import { swapSides } from '../puzzle/swap.ts';
import { Random } from '../random.ts';
import type { Variety } from './views.ts';

/** What a homework deals from. */
export interface Pool {
  puzzles: Puzzle[];
  /** For each place of each round, the indexes of the puzzles that may fill it. */
  places: number[][][];
}

/** Several deals of one round, and the concepts that it asks for. Given only one deal, everybody gets it as it is. */
export interface Samples {
  deals: Puzzle[][];
  concepts: readonly string[];
}

/** Puzzles that are alike in this are equally hard, and are worth the same. */
export function difficultyOf(puzzle: Puzzle, asked: readonly string[] = []): string {
  const keyed = conflictsOf(puzzle).filter(({ answer }) => !isOpen(answer));
  const typed = keyed.filter(({ answer }) => !answer.accepted.length);
  const concepts = asked.filter((concept) => puzzle.concepts.includes(concept));
  return JSON.stringify([puzzle.tier, keyed.length, typed.length, concepts]);
}

/** Takes from each round's deals the one whose puzzles have the most equals in the others. Those equals may stand in. */
export function poolFrom(rounds: readonly Samples[]): Pool {
  const puzzles: Puzzle[] = [];
  const indexOf = (puzzle: Puzzle): number => {
    const known = puzzles.findIndex(({ id, pack }) => id === puzzle.id && pack === puzzle.pack);
    return known < 0 ? puzzles.push(puzzle) - 1 : known;
  };
  const places = rounds.map(({ deals, concepts }) => {
    if (deals.length === 1) return deals.flat().map((puzzle) => [indexOf(puzzle)]);
    const distinct = new Map(deals.flat().map((puzzle) => [puzzle.id, puzzle]));
    const equals = Map.groupBy(distinct.values(), (puzzle) => difficultyOf(puzzle, concepts));
    const choices = deals.map((deal) =>
      deal.map((puzzle) => equals.get(difficultyOf(puzzle, concepts)) ?? []),
    );
    const fewest = (deal: Puzzle[][]): number => Math.min(...deal.map(({ length }) => length));
    const [richest = []] = choices.sort((a, b) => fewest(b) - fewest(a));
    return richest.map((choice) => choice.map(indexOf));
  });
  return { puzzles, places };
}

/** One student's deal for each round of an attempt. It repeats a puzzle of theirs only where the pool has run out. */
export function dealFrom({ puzzles, places }: Pool, seed: string, attempt: number): Puzzle[][] {
  const random = new Random(seed);
  /** When each puzzle was last dealt to them, counted in puzzles. */
  const lastDealt = new Map<number, number>();
  let count = 0;
  const draw = (choices: number[]): Puzzle => {
    const [index = 0] = random
      .shuffled(choices)
      .sort((a, b) => (lastDealt.get(a) ?? 0) - (lastDealt.get(b) ?? 0));
    lastDealt.set(index, ++count);
    const puzzle = puzzles[index] as Puzzle;
    return random.chance(0.5) && puzzle.operation === 'merge' ? swapSides(puzzle) : puzzle;
  };
  let deals: Puzzle[][] = [];
  for (let number = 1; number <= attempt; number++) deals = places.map((round) => round.map(draw));
  return deals;
}

export function varietyOf({ places }: Pool): Variety {
  const all = places.flat();
  const takers = (choices: number[]): number =>
    all.filter((other) => String(other) === String(choices)).length;
  return {
    puzzles: all.length,
    choices: Math.min(...all.map(({ length }) => length)),
    shared: all.filter((choices) => choices.length <= takers(choices)).length,
  };
}
