import { COURSE_PACK } from '@mergerace/shared/authoring/pack';
import type { Lines } from '@mergerace/shared/merge/lines';
import { picksGiving } from '@mergerace/shared/merge/resolution';
import { isProven, judge } from '@mergerace/shared/puzzle/judge';
import { conflictAt, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { PROVEN, type Verdict } from '@mergerace/shared/puzzle/verdict';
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

  on(puzzle: Puzzle, index: number, lines: Lines, racerId: string): Verdict | Promise<Verdict> {
    if (isProven(puzzle, index, lines)) return PROVEN;
    const owner = this.#owners.get(racerId) ?? {};
    this.#owners.set(racerId, owner);
    if (!picksGiving(conflictAt(puzzle, index).chunk, lines).length)
      return judge(puzzle, index, lines, this.#grader.for(owner), parserFor);

    // Curated puzzles come up again in other matches, and their picks are few enough to remember.
    // Those of courses are not few, and a slow one must not hold up the picks of other classes.
    const way = puzzle.pack === COURSE_PACK ? 'aside' : puzzle.source === 'curated' ? 'remembering' : 'for';
    const runChecks = this.#grader[way](owner);
    const key = [puzzle.id, index, ...lines].join('\n');
    const verdict = this.#picks.get(key) ?? judge(puzzle, index, lines, runChecks);
    this.#picks.set(key, verdict);
    verdict.catch(() => this.#picks.delete(key));
    return verdict;
  }
}
