import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import {
  byName,
  foldedId,
  IDENTIFIERS,
  type Student,
  type StudentDetails,
} from '@mergerace/shared/course/student';
import { readCode, STUDENT_KEY_LENGTH } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { randomCode } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Tables } from '../store/tables.ts';

const ROWS_PER_QUERY = 500;

type Row = Tables['students'];

function fromRow({ course: _, id_number, canvas_id, group_names, dropped, ...same }: Row): Student {
  return {
    ...same,
    idNumber: id_number,
    canvasId: canvas_id,
    groups: JSON.parse(group_names),
    dropped: dropped === 1,
  };
}

function toRow(course: string, { idNumber, canvasId, groups, dropped, ...same }: Student): Row {
  return {
    ...same,
    course,
    id_number: idNumber,
    canvas_id: canvasId,
    group_names: JSON.stringify(groups),
    dropped: Number(dropped),
  };
}

export const newStudentKey = (): string => randomCode(STUDENT_KEY_LENGTH);

/** With those who were dropped. */
export async function studentsOf(db: Database, course: string): Promise<Student[]> {
  return (await db.selectFrom('students').selectAll().where('course', '=', course).execute()).map(fromRow);
}

/** By name, and without those who were dropped. */
export async function enrolledIn(db: Database, course: string): Promise<Student[]> {
  return (await studentsOf(db, course)).filter(({ dropped }) => !dropped).sort(byName);
}

export async function studentById(db: Database, course: string, id: string): Promise<Student> {
  const query = db.selectFrom('students').selectAll().where('course', '=', course).where('id', '=', id);
  const row = /^\w+$/.test(id) && (await query.executeTakeFirst());
  if (!row) throw new Refusal('no-such-student');
  return fromRow(row);
}

/** The student that a personal code opens, however it was typed. */
export async function studentByKey(
  db: Database,
  typed: string,
): Promise<{ course: string; student: Student }> {
  const key = readCode(typed);
  const query = db.selectFrom('students').selectAll().where('key', '=', key).where('dropped', '=', 0);
  const row = /^\w+$/.test(key) && (await query.executeTakeFirst());
  if (!row) throw new Refusal('wrong-student-code');
  return { course: row.course, student: fromRow(row) };
}

/** Call it within `changeCourse`. It does not look whether they are on the roster already. */
export async function addStudents(
  db: Database,
  course: string,
  people: readonly StudentDetails[],
): Promise<Student[]> {
  const limit = COURSE_LIMITS.students;
  const { count } = await db
    .selectFrom('students')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('course', '=', course)
    .executeTakeFirstOrThrow();
  if (count + people.length > limit) throw new Refusal('course-full', { of: 'students', limit });
  const students = people.map((details) => ({
    ...details,
    id: randomCode(12),
    key: newStudentKey(),
    nickname: '',
    dropped: false,
  }));
  for (let from = 0; from < students.length; from += ROWS_PER_QUERY) {
    const rows = students.slice(from, from + ROWS_PER_QUERY).map((student) => toRow(course, student));
    await db.insertInto('students').values(rows).execute();
  }
  return students;
}

/** Call it within `changeCourse`. */
export async function saveStudent(db: Database, course: string, student: Student): Promise<void> {
  const { id, ...row } = toRow(course, student);
  await db.updateTable('students').set(row).where('id', '=', id).where('course', '=', course).execute();
}

/** Throws a `Refusal` if another student of the course has one of these ids. */
export async function requireOwnIds(
  db: Database,
  course: string,
  details: StudentDetails,
  id?: string,
): Promise<void> {
  for (const other of await studentsOf(db, course)) {
    const shared = IDENTIFIERS.find(
      (identifier) => details[identifier] && foldedId(other, identifier) === foldedId(details, identifier),
    );
    if (shared && other.id !== id)
      throw new Refusal('same-student', { name: other.name, value: details[shared] });
  }
}
