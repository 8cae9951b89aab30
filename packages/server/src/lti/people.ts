import { type Student, StudentDetails } from '@mergerace/shared/course/student';
import { changeCourse } from '../courses/courses.ts';
import { addStudents, studentById, studentsOf } from '../courses/students.ts';
import { addTeacher, teachersOf } from '../courses/teachers.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/database.ts';
import type { Launch } from './claims.ts';
import type { Platform } from './platform.ts';
import type { Tool } from './tool.ts';

/** The key of a launching teacher's link. One that was withdrawn is given anew, since the platform says who teaches. */
export async function teacherKeyFor({ db, clock }: Tool, course: string, launch: Launch): Promise<string> {
  const known = async (from: Database): Promise<string | undefined> => {
    const row = await from
      .selectFrom('lti_teachers')
      .select('key')
      .where((where) => where.and(identityOf(course, launch)))
      .executeTakeFirst();
    const opens = row && (await teachersOf(from, course)).some(({ keyHash }) => keyHash === hashOf(row.key));
    return opens ? row.key : undefined;
  };
  const add = async (transaction: Database): Promise<string> => {
    const details = { name: nameOf(launch), isOwner: false };
    const { teacher, key } = await addTeacher(transaction, course, details, clock.now());
    await rememberTeacher(transaction, course, launch, teacher.id, key);
    return key;
  };
  return (
    (await known(db)) ?? changeCourse(db, course, async (inside) => (await known(inside)) ?? add(inside))
  );
}

export async function rememberTeacher(
  db: Database,
  course: string,
  launch: Launch,
  teacher: string,
  key: string,
): Promise<void> {
  await db
    .insertInto('lti_teachers')
    .values({ ...identityOf(course, launch), teacher, key })
    .onConflict((conflict) =>
      conflict.columns(['course', 'platform', 'person']).doUpdateSet({ teacher, key }),
    )
    .execute();
}

/** The student who launches. At their first launch they are found on the roster, or else added to it. */
export async function studentFor(
  db: Database,
  course: string,
  platform: Platform,
  launch: Launch,
): Promise<Student> {
  const identity = identityOf(course, launch);
  const known = async (from: Database): Promise<Student | undefined> => {
    const row = await from
      .selectFrom('lti_students')
      .select('student')
      .where((where) => where.and(identity))
      .executeTakeFirst();
    return row && studentById(from, course, row.student);
  };
  const add = async (transaction: Database): Promise<Student> => {
    const student = await findOrEnrol(transaction, course, platform, launch);
    await transaction
      .insertInto('lti_students')
      .values({ ...identity, student: student.id })
      .execute();
    return student;
  };
  return (
    (await known(db)) ?? changeCourse(db, course, async (inside) => (await known(inside)) ?? add(inside))
  );
}

/** A name never matches, and nor does a student whom another of the platform's users already is. */
async function findOrEnrol(
  db: Database,
  course: string,
  platform: Platform,
  launch: Launch,
): Promise<Student> {
  const { person } = launch;
  const roster = await studentsOf(db, course);
  const claimed = await db
    .selectFrom('lti_students')
    .select('student')
    .where('course', '=', course)
    .where('platform', '=', platform.id)
    .execute();
  const details = StudentDetails.parse({ name: nameOf(launch) });
  for (const field of platform.entry.matchBy.filter((other) => person[other])) {
    const found = roster.find((student) => student[field].toLowerCase() === person[field].toLowerCase());
    if (!found) details[field] = person[field];
    else if (!claimed.some(({ student }) => student === found.id)) return found;
  }
  return (await addStudents(db, course, [details]))[0] as Student;
}

/** A platform may be set to share no names. */
export function nameOf({ person }: Launch): string {
  return person.name || person.email || `#${person.id.slice(0, 100)}`;
}

function identityOf(course: string, { platform, person }: Launch) {
  return { course, platform, person: person.id };
}
