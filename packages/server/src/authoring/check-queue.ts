import type { RunChecks } from '@mergerace/shared/puzzle/judge';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';
import type { Grader } from '../grading/grader.ts';
import { runtimeOf } from '../grading/runtimes/tree.ts';
import { hashOf } from '../secrets.ts';

/** The time that one request's checks may hold a thread. It ends before a proxy would give up on the request. */
const MAX_SECONDS = 40;
const MAX_COURSES = 8;

/**
 * Runs the checks that teachers send. The whole process runs one of their jobs at a time, and never on the thread
 * of the picks, so learners always have that thread and at least one more. Courses take turns, job by job.
 */
export class CheckQueue {
  readonly #grader: Pick<Grader, 'ready' | 'aside'>;
  readonly #now: () => number;
  readonly #courses = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(grader: Pick<Grader, 'ready' | 'aside'>, now = () => performance.now()) {
    this.#grader = grader;
    this.#now = now;
  }

  /** A course has one request at a time. Within it, a job that comes twice is run once. */
  async run<T>(course: string, work: (runChecks: RunChecks) => Promise<T>): Promise<T> {
    if (this.#courses.has(course)) throw new Refusal('checks-running');
    if (this.#courses.size >= MAX_COURSES) throw new Refusal('busy-judging');
    this.#courses.add(course);
    try {
      return await work(this.#withinLimit());
    } finally {
      this.#courses.delete(course);
    }
  }

  #withinLimit(): RunChecks {
    const verdicts = new Map<string, Verdict>();
    let spentMs = 0;
    const timed: RunChecks = async (job) => {
      const started = this.#now();
      // All teachers count as one user of the grader, so learners soon go ahead of them.
      const verdict = await this.#grader.aside(this)(job);
      spentMs += this.#now() - started;
      return verdict;
    };
    return async (job) => {
      const key = hashOf(JSON.stringify(job));
      const known = verdicts.get(key);
      if (known) return known;
      if (spentMs > MAX_SECONDS * 1000) throw new Refusal('checks-too-slow', { seconds: MAX_SECONDS });
      await this.#grader.ready(runtimeOf(job));
      const turn = this.#last.then(() => timed(job));
      this.#last = turn.catch(() => {});
      verdicts.set(key, await turn);
      return turn;
    };
  }
}
