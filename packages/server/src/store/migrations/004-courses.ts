import type { Kysely } from 'kysely';
import { key, partOf, required, TIME, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await table(db, 'courses')
    .addColumn('id', 'text', key)
    .addColumn('title', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('needed_until', TIME, required)
    .execute();
  await table(db, 'teachers')
    .addColumn('id', 'text', key)
    .addColumn('course', 'text', partOf('courses.id'))
    .addColumn('key_hash', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('is_owner', 'integer', required)
    .addColumn('created_at', TIME, required)
    .execute();
  await table(db, 'students')
    .addColumn('id', 'text', key)
    .addColumn('course', 'text', partOf('courses.id'))
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('id_number', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('login', 'text', required)
    .addColumn('canvas_id', 'text', required)
    .addColumn('group_names', 'text', required)
    .addColumn('nickname', 'text', required)
    .addColumn('dropped', 'integer', required)
    .execute();
  await table(db, 'assignments')
    .addColumn('id', 'text', key)
    .addColumn('course', 'text', partOf('courses.id'))
    .addColumn('position', 'integer', required)
    .addColumn('body', 'text', required)
    .execute();
  await table(db, 'pools')
    .addColumn('assignment', 'text', (column) => partOf('assignments.id')(column).primaryKey())
    .addColumn('format', 'integer', required)
    .addColumn('puzzles', 'text', required)
    .addColumn('places', 'text', required)
    .execute();
  await table(db, 'extensions')
    .addColumn('assignment', 'text', partOf('assignments.id'))
    .addColumn('student', 'text', partOf('students.id'))
    .addColumn('deadline', TIME, required)
    .addPrimaryKeyConstraint('extensions_key', ['assignment', 'student'])
    .execute();
  await table(db, 'course_rooms')
    .addColumn('room', 'text', key)
    .addColumn('assignment', 'text', partOf('assignments.id'))
    .addColumn('group_name', 'text')
    .addColumn('unsaved', 'text')
    .addUniqueConstraint('course_rooms_of_group', ['assignment', 'group_name'])
    .execute();
  await table(db, 'attempts')
    .addColumn('assignment', 'text', partOf('assignments.id'))
    .addColumn('student', 'text', partOf('students.id'))
    .addColumn('number', 'integer', required)
    .addColumn('room', 'text', partOf('course_rooms.room'))
    .addColumn('started_at', TIME, required)
    .addColumn('result', 'text', required)
    .addPrimaryKeyConstraint('attempts_key', ['assignment', 'student', 'number'])
    .addUniqueConstraint('attempts_of_room', ['room', 'student'])
    .execute();
  await table(db, 'grades')
    .addColumn('assignment', 'text', partOf('assignments.id'))
    .addColumn('student', 'text', partOf('students.id'))
    .addColumn('room', 'text', required)
    .addColumn('summary', 'text', required)
    .addPrimaryKeyConstraint('grades_key', ['assignment', 'student'])
    .execute();
  await table(db, 'plans')
    .addColumn('course', 'text', partOf('courses.id'))
    .addColumn('title', 'text', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('plans_key', ['course', 'title'])
    .execute();

  const indexes = [
    ['teachers', 'course'],
    ['students', 'course'],
    ['assignments', 'course'],
    ['extensions', 'student'],
    ['attempts', 'student'],
    ['grades', 'student'],
    ['course_rooms', 'unsaved'],
  ] as const;
  for (const [name, column] of indexes)
    await db.schema.createIndex(`${name}_by_${column}`).ifNotExists().on(name).column(column).execute();
}
