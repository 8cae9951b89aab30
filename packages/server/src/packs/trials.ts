import { type Lines, sameLines, toText } from '@mergerace/shared/merge/lines';
import { assemble, SIDES, versionOf } from '@mergerace/shared/merge/merge';
import { applyPick, PICKS } from '@mergerace/shared/merge/resolution';
import { type CommandRun, commandRun } from '@mergerace/shared/puzzle/command';
import type { Check, Outcome } from '@mergerace/shared/puzzle/key';
import { conflictsOf, firstFile, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { ContentError } from '@mergerace/shared/puzzle/puzzle-file';
import { fileWith } from '@mergerace/shared/puzzle/solution';

const MAX_COMBINATIONS = 1000;

/** A text on which a puzzle's command is run for its proof. */
export interface Trial extends Omit<Outcome, 'verdict'> {
  name: string;
  run: CommandRun;
}

export function checksFor(puzzle: Puzzle, side: Check['for']): Check[] {
  return puzzle.key.checks.filter((check) => check.for === side);
}

/** Every way to take one item from each list. */
export function combinationsOf<T>(lists: readonly T[][]): T[][] {
  return lists.reduce<T[][]>(
    (sofar, items) => sofar.flatMap((combination) => items.map((item) => [...combination, item])),
    [[]],
  );
}

/** The two sides, each combination of picks and solutions, and each chunk's mistakes, proposal and base. */
export function trialsOf(puzzle: Puzzle): Trial[] {
  const { regions } = firstFile(puzzle);
  const conflicts = conflictsOf(puzzle);
  const choices = conflicts.map(({ chunk, answer }) =>
    [
      ...PICKS.map((pick) => ({ name: pick as string, lines: applyPick(chunk, pick) })),
      ...answer.solutions.map((lines, number) => ({ name: `solution ${number + 1}`, lines })),
    ].filter(({ lines }, at, all) => all.findIndex((other) => sameLines(other.lines, lines)) === at),
  );
  const count = choices.reduce((product, { length }) => product * length, 1);
  if (count > MAX_COMBINATIONS)
    throw new ContentError(
      ['answers'],
      `picks and solutions make ${count} combinations, and a command is run on ${MAX_COMBINATIONS} at most`,
    );

  const merges = new Map<string, string>();
  const add = (name: string, file: Lines): void => {
    if (!merges.has(toText(file))) merges.set(toText(file), name);
  };
  for (const combination of combinationsOf(choices))
    add(
      combination.map(({ name }, index) => `chunk ${index + 1} = ${name}`).join(', '),
      assemble(regions, (_, index) => combination[index]?.lines ?? []),
    );
  for (const [index, { chunk, proposal, answer }] of conflicts.entries()) {
    const addAlone = (name: string, lines: Lines): void =>
      add(`chunk ${index + 1} = ${name}`, fileWith(puzzle, index, lines).file);
    for (const [number, { lines }] of answer.mistakes.entries()) addAlone(`mistake ${number + 1}`, lines);
    if (proposal) addAlone('proposal', proposal);
    addAlone('base', chunk.base);
  }

  return [
    ...SIDES.map((side) => {
      const text = toText(versionOf(regions, side));
      return { name: side, text, isSide: true, run: commandRun(puzzle, text, checksFor(puzzle, side)) };
    }),
    ...[...merges].map(([text, name]) => ({ name, text, isSide: false, run: commandRun(puzzle, text) })),
  ];
}
