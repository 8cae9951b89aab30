import type { Kysely } from 'kysely';
import { key, partOf, required, TIME, table } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await table(db, 'lti_keys').addColumn('id', 'integer', key).addColumn('jwk', 'text', required).execute();
  await table(db, 'lti_logins')
    .addColumn('state', 'text', key)
    .addColumn('nonce', 'text', required)
    .addColumn('platform', 'text', required)
    .addColumn('expires_at', TIME, required)
    .execute();
  await table(db, 'lti_launches')
    .addColumn('ticket', 'text', key)
    .addColumn('body', 'text', required)
    .addColumn('vouched', 'integer', required)
    .addColumn('expires_at', TIME, required)
    .execute();
  await table(db, 'lti_contexts')
    .addColumn('id', 'text', key)
    .addColumn('course', 'text', partOf('courses.id'))
    .addColumn('platform', 'text', required)
    .addColumn('deployment', 'text', required)
    .addColumn('platform_id', 'text', required)
    .addColumn('title', 'text', required)
    .addUniqueConstraint('lti_contexts_of_platform', ['platform', 'deployment', 'platform_id'])
    .execute();
  const people = (name: string) =>
    table(db, name)
      .addColumn('course', 'text', partOf('courses.id'))
      .addColumn('platform', 'text', required)
      .addColumn('person', 'text', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['course', 'platform', 'person']);
  await people('lti_teachers')
    .addColumn('teacher', 'text', partOf('teachers.id'))
    .addColumn('key', 'text', required)
    .execute();
  await people('lti_students')
    .addColumn('student', 'text', partOf('students.id'))
    .addUniqueConstraint('lti_students_of_platform', ['student', 'platform'])
    .execute();
  await table(db, 'lti_members')
    .addColumn('context', 'text', partOf('lti_contexts.id'))
    .addColumn('student', 'text', partOf('students.id'))
    .addPrimaryKeyConstraint('lti_members_key', ['context', 'student'])
    .execute();
  await table(db, 'lti_activities')
    .addColumn('id', 'text', key)
    .addColumn('context', 'text', partOf('lti_contexts.id'))
    .addColumn('platform_id', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('asked', 'text', required)
    .addColumn('assignment', 'text', (column) => column.references('assignments.id').onDelete('set null'))
    .addColumn('line_item', 'text')
    .addUniqueConstraint('lti_activities_of_context', ['context', 'platform_id'])
    .execute();
  await table(db, 'lti_grades')
    .addColumn('activity', 'text', partOf('lti_activities.id'))
    .addColumn('student', 'text', partOf('students.id'))
    .addColumn('version', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('due_at', TIME)
    .addColumn('failures', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('problem', 'text')
    .addColumn('detail', 'text', (column) => column.notNull().defaultTo(''))
    .addColumn('taken_at', TIME)
    .addPrimaryKeyConstraint('lti_grades_key', ['activity', 'student'])
    .execute();

  const indexes = [
    ['lti_contexts', 'course'],
    ['lti_members', 'student'],
    ['lti_activities', 'assignment'],
    ['lti_grades', 'student'],
    ['lti_grades', 'due_at'],
  ] as const;
  for (const [name, column] of indexes)
    await db.schema.createIndex(`${name}_by_${column}`).ifNotExists().on(name).column(column).execute();
}
