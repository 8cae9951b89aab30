import type { Class } from '@mergerace/shared/classroom/class';
import { resultOf } from '@mergerace/shared/classroom/result';
import { deadlineWith, isSetFor, reviewsAt } from '@mergerace/shared/course/assignment';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { Refusal } from '@mergerace/shared/refusal';
import type { CourseLink, CourseTerms } from '../rooms/class/course-link.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import { SILENCE_MS, type Store } from '../store/store.ts';
import { assignmentById } from './assignments.ts';
import { Grades } from './grades.ts';
import { extensionsIn } from './records.ts';
import { studentById } from './students.ts';
import { teachersOf } from './teachers.ts';

/** A student's seat in a room opens with this. It changes with their personal code, and does not lead back to it. */
export function seatKeyOf(studentKey: string, room: string): string {
  return hashOf(`seat ${studentKey} ${room}`);
}

/** Tells the rooms of courses their terms, and takes their results into the gradebook. */
export class CourseRooms implements CourseLink {
  readonly grades = new Grades();
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async begin(room: string, run: string): Promise<void> {
    await this.#store.db.updateTable('course_rooms').set({ unsaved: run }).where('room', '=', room).execute();
  }

  async terms(room: string, known: number | undefined): Promise<CourseTerms | undefined> {
    const { db } = this.#store;
    const place = await placeOf(db, room);
    if (!place) throw new Refusal('no-such-room');
    const { course, version } = place;
    if (version === known) return undefined;
    const assignment = await assignmentById(db, course, place.assignment);
    const hosts = (await teachersOf(db, course)).map(({ keyHash }) => keyHash);
    const seated = await db
      .selectFrom('attempts')
      .innerJoin('students', 'students.id', 'attempts.student')
      .select(['id', 'name', 'key', 'dropped', 'number'])
      .where('room', '=', room)
      .execute();
    // A dropped student keeps their seat and their work, under a key that nobody holds.
    const students = new Map(
      seated.map(({ id, name, key, dropped }) => [
        id,
        { name, keyHash: hashOf(seatKeyOf(dropped ? `${key} dropped` : key, room)) },
      ]),
    );
    const [own] = seated;
    if (assignment.kind === 'class' || !own) return { version, hosts, students };

    const extensions = await extensionsIn(db, assignment.id);
    const next = await db
      .selectFrom('attempts')
      .select('number')
      .where('assignment', '=', assignment.id)
      .where('student', '=', own.id)
      .where('number', '>', own.number)
      .executeTakeFirst();
    // The attempt is closed once a later one has started, or once the homework is no longer set for the student.
    const isOpen = !next && isSetFor(assignment, await studentById(db, course, own.id));
    const homework = {
      deadline: isOpen ? deadlineWith(assignment, extensions.get(own.id)) : 0,
      reviewsAt: reviewsAt(assignment, extensions.values()),
    };
    return { version, hosts, students, homework };
  }

  save(room: string, state: Class, run?: string): Promise<void> {
    return this.#store.db.transaction().execute(async (db) => {
      // If the room has been opened again since this run ended, its state there is the newer one.
      if (run === undefined || (await endRun(db, room, run))) await this.#write(db, room, state);
    });
  }

  forget(room: string): Promise<void> {
    return this.#store.db.transaction().execute(async (db) => {
      const place = await placeOf(db, room);
      if (place)
        await this.grades.change(db, place, () =>
          db.deleteFrom('course_rooms').where('room', '=', room).execute(),
        );
    });
  }

  /** Takes from their logs the results of rooms whose process stopped before it had saved them. */
  async recover(): Promise<void> {
    const { db, clock } = this.#store;
    const rooms = await db
      .selectFrom('course_rooms')
      .innerJoin('rooms', 'rooms.code', 'course_rooms.room')
      .leftJoin('processes', 'processes.id', 'rooms.owner')
      .select(['room', 'unsaved'])
      .where('unsaved', '>', '')
      .where(({ fn, eb, val }) => eb(fn.coalesce('owner', val('')), '!=', this.#store.processId))
      .where(({ fn, eb, lit }) => eb(fn.coalesce('beat_at', lit(0)), '<', clock.now() - SILENCE_MS))
      .execute();
    const failures: unknown[] = [];
    for (const { room, unsaved } of rooms)
      await this.#store
        .read(room, CLASS_LOG)
        .then(({ state }) => this.save(room, state, unsaved ?? ''))
        .catch((error) => failures.push(error));
    if (failures.length) throw failures[0];
  }

  async #write(db: Database, room: string, state: Class): Promise<void> {
    const saved = await db
      .selectFrom('attempts')
      .select(['student', 'result'])
      .where('room', '=', room)
      .execute();
    const changed = saved.flatMap(({ student, result: before }) => {
      const seat = state.roster.seats.find(({ guest }) => guest === student);
      const result = seat && JSON.stringify(resultOf(state, seat.id));
      return result && result !== before ? { student, result } : [];
    });
    const place = changed.length > 0 && (await placeOf(db, room));
    if (!place) return;
    await this.grades.change(db, { ...place, students: changed.map(({ student }) => student) }, async () => {
      for (const { student, result } of changed)
        await db
          .updateTable('attempts')
          .set({ result })
          .where('room', '=', room)
          .where('student', '=', student)
          .execute();
    });
  }
}

/** Where in which course a room belongs, if it does. */
export function placeOf(db: Database, room: string) {
  return db
    .selectFrom('course_rooms')
    .innerJoin('assignments', 'assignments.id', 'course_rooms.assignment')
    .innerJoin('courses', 'courses.id', 'assignments.course')
    .select(['course', 'assignment', 'version', 'group_name as group'])
    .where('room', '=', room)
    .executeTakeFirst();
}

async function endRun(db: Database, room: string, run: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('course_rooms')
    .set({ unsaved: null })
    .where('room', '=', room)
    .where('unsaved', '=', run)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
