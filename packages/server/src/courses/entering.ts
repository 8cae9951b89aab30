import type { ClassCreated } from '@mergerace/shared/classroom/class';
import type { Result } from '@mergerace/shared/classroom/result';
import { asWholeFile } from '@mergerace/shared/classroom/whole-file';
import { type Assignment, deadlineWith, type Homework, isSetFor } from '@mergerace/shared/course/assignment';
import { dealFrom } from '@mergerace/shared/course/pool';
import { isInGroup, type Student } from '@mergerace/shared/course/student';
import { Refusal } from '@mergerace/shared/refusal';
import { withCoursePack } from '../authoring/course-pack.ts';
import { planClass } from '../rooms/class/plan.ts';
import type { Services } from '../rooms/services.ts';
import { hashOf, newSecret } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';
import { assignmentById } from './assignments.ts';
import { placeOf, seatKeyOf } from './course-rooms.ts';
import { changeCourse } from './courses.ts';
import { poolOf } from './pools.ts';
import { extensionsIn } from './records.ts';
import type { CourseServices } from './services.ts';

// How the rooms of a course are made, and how its students get their seats.

/** A course's rooms stay for as long as the course does. */
const FOR_GOOD = 8.64e15;
const NO_RESULT: Result = {
  right: 0,
  tried: 0,
  possible: 0,
  dealt: 0,
  done: 0,
  lastMoveAt: null,
  concepts: {},
  finished: false,
};

/**
 * Makes a room, and has `enter` record it in the course. If a simultaneous request has recorded its own room first,
 * `enter` gives that one, and the new room is removed. Nobody gets a room's own host key: the course's links open it.
 */
async function makeRoom(
  { store }: Services,
  course: string,
  created: ClassCreated,
  enter: (db: Database, room: string) => Promise<string>,
): Promise<string> {
  const made = await store.create('class', created);
  let room: string | undefined;
  try {
    await store.keepUntil(made, FOR_GOOD);
    room = await changeCourse(store.db, course, (db) => enter(db, made));
    return room;
  } finally {
    if (room !== made) await store.remove(made);
  }
}

/** The room in which a group sits a class. It is dealt when it is first asked for. */
export async function openClass(
  { services, directory }: CourseServices,
  course: string,
  assignment: Assignment,
  group: string,
): Promise<string> {
  const find = async (db: Database): Promise<string | undefined> =>
    (
      await db
        .selectFrom('course_rooms')
        .select('room')
        .where('assignment', '=', assignment.id)
        .where('group_name', '=', group)
        .executeTakeFirst()
    )?.room;
  const known = await find(services.store.db);
  if (known) return known;
  const { kind, groups, title } = assignment;
  if (kind !== 'class' || (groups.length ? !groups.includes(group) : group !== ''))
    throw new Refusal('no-such-group');
  directory.requireSpace();
  const planned = planClass(await withCoursePack(services, course), assignment, newSecret());
  const created = {
    ...planned,
    title: group ? `${title} · ${group}` : title,
    course: { id: course, isAttempt: false },
  };
  return makeRoom(services, course, created, async (db, room) => {
    const quicker = await find(db);
    if (!quicker)
      await db
        .insertInto('course_rooms')
        .values({ room, assignment: assignment.id, group_name: group })
        .execute();
    return quicker ?? room;
  });
}

function attemptsAt(db: Database, assignment: string, student: string) {
  return db
    .selectFrom('attempts')
    .select(['room', 'number'])
    .where('assignment', '=', assignment)
    .where('student', '=', student)
    .orderBy('number')
    .execute();
}

function addAttempt(db: Database, attempt: Omit<Tables['attempts'], 'result'>): Promise<unknown> {
  return db
    .insertInto('attempts')
    .values({ ...attempt, result: JSON.stringify(NO_RESULT) })
    .execute();
}

async function requireOpen(db: Database, homework: Homework, student: Student, now: number): Promise<void> {
  if (!isSetFor(homework, student)) throw new Refusal('not-your-group');
  if (now < homework.opensAt) throw new Refusal('not-open-yet');
  const extension = (await extensionsIn(db, homework.id)).get(student.id);
  if (now >= deadlineWith(homework, extension)) throw new Refusal('deadline-passed');
}

/** Gives the room of a student's attempt. Asking for one number twice, from any device, starts it once. A new attempt closes the last. */
export async function startAttempt(
  context: CourseServices,
  course: string,
  student: Student,
  id: string,
  number: number,
): Promise<string> {
  const { services, grades, directory } = context;
  const { store, clock, rules } = services;
  const homework = await assignmentById(store.db, course, id);
  if (homework.kind !== 'homework') throw new Refusal('no-such-assignment');
  const earlier = await attemptsAt(store.db, id, student.id);
  const known = earlier.find((attempt) => attempt.number === number);
  if (known) return known.room;
  const at = clock.now();
  await requireOpen(store.db, homework, student, at);
  if (earlier.length >= homework.attempts) throw new Refusal('no-attempts-left');
  const next = (earlier.at(-1)?.number ?? 0) + 1;
  if (number !== next)
    throw new Refusal('bad-field', { field: 'number', detail: `the next attempt is number ${next}` });
  directory.requireSpace();

  const deals = dealFrom(await poolOf(store.db, id), `${id} ${student.id}`, number);
  const created: ClassCreated = {
    type: 'created',
    at,
    rules,
    title: homework.title,
    scoring: 'accuracy',
    hostHash: hashOf(newSecret()),
    course: { id: course, isAttempt: true },
    rounds: homework.rounds.map((plan, round) => {
      const deal = deals[round] ?? [];
      return { plan, deal: plan.terminal ? deal.map(asWholeFile) : deal };
    }),
  };
  const started = await makeRoom(services, course, created, async (db, room) => {
    const quicker = (await attemptsAt(db, id, student.id)).find((attempt) => attempt.number === number);
    if (quicker) return quicker.room;
    await db.insertInto('course_rooms').values({ room, assignment: id }).execute();
    await grades.change(db, { course, assignment: id, students: [student.id] }, () =>
      addAttempt(db, { assignment: id, student: student.id, number, room, started_at: at }),
    );
    return room;
  });
  const last = earlier.at(-1);
  if (last) await directory.ask(last.room, { type: 'wake' });
  return started;
}

/** Seats a student in their own attempt, or in their group's class, and gives the seat's key. */
export async function enterRoom(
  { services: { store, clock }, directory }: CourseServices,
  course: string,
  student: Student,
  room: string,
): Promise<string> {
  const place = /^\w+$/.test(room) ? await placeOf(store.db, room) : undefined;
  if (place?.course !== course) throw new Refusal('no-such-room');
  const { assignment, group } = place;
  const isIn = (attempts: { room: string }[]): boolean => attempts.some((attempt) => attempt.room === room);
  if (!isIn(await attemptsAt(store.db, assignment, student.id))) {
    if (group === null) throw new Refusal('no-such-room');
    if (!isInGroup(student, group)) throw new Refusal('not-your-group');
    await changeCourse(store.db, course, async (db) => {
      const earlier = await attemptsAt(db, assignment, student.id);
      const number = (earlier.at(-1)?.number ?? 0) + 1;
      if (!isIn(earlier))
        await addAttempt(db, { assignment, student: student.id, number, room, started_at: clock.now() });
    });
  }
  await directory.ask(room, { type: 'enrol', student: student.id, nickname: student.nickname || 'Player' });
  return seatKeyOf(student.key, room);
}
