import { COURSE_PACK } from '@mergerace/shared/authoring/pack';
import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import { isProven } from '@mergerace/shared/puzzle/judge';
import type { Resolved } from '@mergerace/shared/puzzle/key';
import { conflictAt, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { PROVEN, type Verdict } from '@mergerace/shared/puzzle/verdict';
import { isTyped, judgeConflict } from '@mergerace/shared/puzzle/whole/judge';
import { parserFor } from '@mergerace/syntax/parser';
import type { Grader } from './grader.ts';

/** The verdicts of one match. A pick is judged once, however many racers make it. */
export class Verdicts {
  readonly #grader: Grader;
  readonly #owners = new Map<string, object>();
  readonly #picks = new Map<string, Promise<Verdict>>();

  constructor(grader: Grader) {
    this.#grader = grader;
  }

  on(puzzle: Puzzle, index: number, resolved: Resolved, racerId: string): Verdict | Promise<Verdict> {
    const { lines, edits } = resolved;
    if (isProven(puzzle, index, lines, edits)) return PROVEN;
    const conflict = conflictAt(puzzle, index);
    if (conflict.stop.personal || isTyped(conflict, resolved))
      return judgeConflict(puzzle, index, resolved, this.checksFor(racerId), parserFor);

    // Curated puzzles come up again in other matches, and their picks are few enough to remember.
    // Those of courses are not few, and a slow one must not hold up the picks of other classes.
    const way = puzzle.pack === COURSE_PACK ? 'aside' : puzzle.source === 'curated' ? 'remembering' : 'for';
    const key = [puzzle.id, index, ...lines].join('\n');
    const verdict =
      this.#picks.get(key) ??
      judgeConflict(puzzle, index, resolved, this.#grader[way](this.#ownerOf(racerId)));
    this.#picks.set(key, verdict);
    verdict.catch(() => this.#picks.delete(key));
    return verdict;
  }

  /** Runs checks on one racer's account. */
  checksFor(racerId: string): RunChecks {
    return this.#grader.for(this.#ownerOf(racerId));
  }

  #ownerOf(racerId: string): object {
    const owner = this.#owners.get(racerId) ?? {};
    this.#owners.set(racerId, owner);
    return owner;
  }
}
