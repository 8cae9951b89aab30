import { countedOf, gradeFrom } from '@mergerace/shared/course/grade';
import type { CallProblem } from '@mergerace/shared/protocol/lti';
import { toAssignment } from '../courses/assignments.ts';
import { attemptsIn } from '../courses/grades.ts';
import { afterGap } from './grade-queue.ts';
import { CALL_MS, CallFailure, type Platform } from './platform.ts';
import { type Score, Scores } from './scores.ts';
import type { Tool } from './tool.ts';

/** A grade that a process has begun to send is left to it for this long: time for a token, the score, and to spare. */
const CLAIM_MS = 3 * CALL_MS;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3_600_000;
/** The next grade would meet these too. */
const OUTAGES: CallProblem[] = ['unreachable', 'failing', 'no-token'];

/** Sends one platform's queued grades, one at a time. Every process has one, and each grade is claimed by one of them. */
export class GradeSender {
  readonly #tool: Tool;
  readonly #platform: Platform;
  readonly #scores: Scores;

  constructor(tool: Tool, platform: Platform) {
    this.#tool = tool;
    this.#platform = platform;
    this.#scores = new Scores(tool, platform);
  }

  /** Tries the grade that has been due longest. Gives whether it is worth going on at once. */
  async sendNext(): Promise<boolean> {
    const { db, clock, log } = this.#tool;
    const due = await this.#next();
    if (!due) return false;
    const { activity, student } = due;
    const claimedUntil = clock.now() + CLAIM_MS;
    const rowDueAt = (due_at: number | null) =>
      db.updateTable('lti_grades').where((where) => where.and({ activity, student, due_at }));
    const claim = await rowDueAt(due.due_at)
      .set({ due_at: claimedUntil })
      .returning(['version', 'failures', 'taken_at'])
      .executeTakeFirst();
    if (!claim) return true;

    // The grade is read after its version, so a change that it misses leaves the row due.
    const score = await this.#scoreOf(due);
    try {
      // With no grade, there is something to clear only if one was sent.
      if (score.grade || claim.taken_at !== null) await this.#scores.post(score);
    } catch (error) {
      if (!(error instanceof CallFailure)) throw error;
      const { problem, detail } = error;
      log.warn({ platform: this.#platform.entry.name, problem }, 'a platform did not take a grade');
      const wait = Math.min(FIRST_WAIT_MS * 2 ** claim.failures, LONGEST_WAIT_MS);
      await rowDueAt(claimedUntil)
        .set({ due_at: clock.now() + wait, failures: claim.failures + 1, problem, detail })
        .execute();
      return !OUTAGES.includes(problem);
    }
    await rowDueAt(claimedUntil)
      .set((row) => ({
        due_at: row.case().when('version', '!=', claim.version).then(afterGap(clock.now())).end(),
        failures: 0,
        problem: null,
        detail: '',
        taken_at: score.grade && clock.now(),
      }))
      .execute();
    return true;
  }

  async #scoreOf(due: {
    id: string;
    body: string;
    student: string;
    person: string;
    line_item: string | null;
  }): Promise<Score> {
    const assignment = toAssignment(due);
    const attempts = (await attemptsIn(this.#tool.db, due.id, [due.student])).get(due.student) ?? [];
    return {
      lineItem: due.line_item ?? '',
      person: due.person,
      // No platform takes a score out of 0.
      grade: assignment.points ? gradeFrom(assignment, attempts) : null,
      workedAt: countedOf(assignment, attempts)?.lastMoveAt ?? null,
    };
  }

  #next() {
    const { db, clock } = this.#tool;
    return db
      .selectFrom('lti_grades')
      .innerJoin('lti_activities', 'lti_activities.id', 'lti_grades.activity')
      .innerJoin('lti_contexts', 'lti_contexts.id', 'lti_activities.context')
      .innerJoin('assignments', 'assignments.id', 'lti_activities.assignment')
      .innerJoin('students', 'students.id', 'lti_grades.student')
      .innerJoin('lti_students', (join) =>
        join
          .onRef('lti_students.student', '=', 'students.id')
          .onRef('lti_students.platform', '=', 'lti_contexts.platform'),
      )
      .select(['activity', 'lti_grades.student', 'due_at', 'line_item', 'person', 'assignments.id', 'body'])
      .where('lti_contexts.platform', '=', this.#platform.id)
      .where('lti_contexts.deployment', 'in', this.#platform.entry.deployments)
      .where('dropped', '=', 0)
      .where('due_at', '<=', clock.now())
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
  }
}
