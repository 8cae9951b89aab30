import type { Job, RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';
import type { Grader } from '../grading/grader.ts';
import { hashOf } from '../secrets.ts';

/**
 * Runs the checks that teachers send. The whole process runs one of their jobs at a time, and never on the thread
 * of the picks, so learners always have that thread and at least one more. Courses take turns, job by job.
 */
export class CheckQueue {
  readonly #runChecks: RunChecks;
  readonly #courses = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(grader: Pick<Grader, 'aside'>) {
    // All teachers count as one user of the grader, so learners soon go ahead of them.
    this.#runChecks = grader.aside(this);
  }

  /** A course has one request at a time. Within it, a job that comes twice is run once. */
  async run<T>(course: string, work: (runChecks: RunChecks) => Promise<T>): Promise<T> {
    if (this.#courses.has(course)) throw new Refusal('checks-running');
    this.#courses.add(course);
    const verdicts = new Map<string, Promise<Verdict>>();
    try {
      return await work((job) => {
        const key = hashOf(JSON.stringify(job));
        const verdict = verdicts.get(key) ?? this.#inTurn(job);
        verdicts.set(key, verdict);
        return verdict;
      });
    } finally {
      this.#courses.delete(course);
    }
  }

  #inTurn(job: Job): Promise<Verdict> {
    const verdict = this.#last.then(() => this.#runChecks(job));
    this.#last = verdict.catch(() => {});
    return verdict;
  }
}
