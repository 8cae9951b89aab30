import type { Lines } from '@mergerace/shared/merge/lines';
import { picksGiving } from '@mergerace/shared/merge/resolution';
import { chunkAt, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Report } from '@mergerace/shared/puzzle/report';
import type { Grader } from './grader.ts';
import type { RunChecks } from './job.ts';
import { judge } from './judge.ts';

/** The verdicts of one match. A pick is judged once, however many racers make it. */
export class Verdicts {
  readonly #grader: Grader;
  readonly #accounts = new Map<string, RunChecks>();
  readonly #picks = new Map<string, Promise<Report>>();

  constructor(grader: Grader) {
    this.#grader = grader;
  }

  on(puzzle: Puzzle, index: number, lines: Lines, racerId: string): Promise<Report> {
    const runChecks = this.#accounts.get(racerId) ?? this.#grader.for({});
    this.#accounts.set(racerId, runChecks);
    if (!picksGiving(chunkAt(puzzle, index).chunk, lines).length)
      return judge(puzzle, index, lines, runChecks);

    const key = [puzzle.id, index, ...lines].join('\n');
    const verdict = this.#picks.get(key) ?? judge(puzzle, index, lines, runChecks);
    this.#picks.set(key, verdict);
    verdict.catch(() => this.#picks.delete(key));
    return verdict;
  }
}
