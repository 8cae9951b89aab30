import type { ClassEvent } from '@mergerace/shared/classroom/class';
import type { Course } from '@mergerace/shared/course/course';
import { gradeFrom } from '@mergerace/shared/course/grade';
import type { Gradebook } from '@mergerace/shared/course/gradebook';
import { type Student, spacedKey } from '@mergerace/shared/course/student';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { csvOf, movesOf } from '../rooms/class/export.ts';
import type { Store } from '../store/store.ts';
import { attemptsBy, recordsOf } from './records.ts';

const STUDENT_EXPORT_FORMAT = 1;

/** Both platforms tell columns apart by their headings, and Canvas takes a closing "(12)" for its own id of an assignment. */
function headingsOf({ assignments }: Gradebook): string[] {
  const taken = new Set(['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section']);
  return assignments.map(({ title }) => {
    const plain = title.replace(/\((\d+)\)$/, '[$1]');
    let heading = plain;
    for (let number = 2; taken.has(heading); number++) heading = `${plain} #${number}`;
    taken.add(heading);
    return heading;
  });
}

/** The shapes in which a gradebook is exported. */
export const GRADE_EXPORTS = {
  /** For a spreadsheet, with all that the gradebook holds. */
  full(book: Gradebook): string {
    const columns = (names: string[], parts: string[]): string[] =>
      names.flatMap((name) => parts.map((part) => `${name}: ${part}`));
    return csvOf([
      [
        'Name',
        'ID number',
        'Email address',
        'Username',
        'Groups',
        'Total',
        'Out of',
        ...columns(headingsOf(book), ['score', 'state']),
        ...columns(book.concepts, ['right', 'possible']),
      ],
      ...book.rows.map(({ name, idNumber, email, login, groups, score, points, cells, concepts }) => [
        name,
        idNumber,
        email,
        login,
        groups.join(', '),
        score,
        points,
        ...cells.flatMap(([state, earned]) => [earned, state]),
        ...concepts.flat(),
      ]),
    ]);
  },

  /** Moodle's import asks which column names the student. It reads an empty cell as no grade. */
  moodle(book: Gradebook): string {
    return csvOf([
      ['Name', 'ID number', 'Email address', 'Username', ...headingsOf(book)],
      ...book.rows.map(({ name, idNumber, email, login, cells }) => [
        name,
        idNumber,
        email,
        login,
        ...cells.map(([, score]) => score),
      ]),
    ]);
  },

  /** Canvas needs these five columns in this order, and finds a student by any of the ids. Its parser takes no byte-order mark before a quote. */
  canvas(book: Gradebook): string {
    const rows = [
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...headingsOf(book)],
      ['Points Possible', null, null, null, null, ...book.assignments.map(({ points }) => points)],
      ...book.rows.map(({ name, canvasId, idNumber, login, email, groups, cells }) => [
        name,
        canvasId,
        idNumber,
        login || email,
        groups.join(', '),
        ...cells.map(([, score]) => score),
      ]),
    ];
    return csvOf(rows, { bom: false });
  },
};

/** For a mail merge. */
export function codesCsv(students: readonly Student[], origin: string): string {
  return csvOf([
    ['Name', 'ID number', 'Email address', 'Groups', 'Personal code', 'Personal link'],
    ...students.map(({ name, idNumber, email, groups, key }) => [
      name,
      idNumber,
      email,
      groups.join(', '),
      spacedKey(key),
      `${origin}/student#${key}`,
    ]),
  ]);
}

const isoTime = (time: number | null | undefined): string | null =>
  time ? new Date(time).toISOString() : null;

/** All that is stored about one student, with every move, and nothing about another. */
export async function studentExport(store: Store, course: Course, student: Student): Promise<object> {
  const [records, attemptsAt] = await Promise.all([
    recordsOf(store.db, course.id),
    attemptsBy(store.db, student.id),
  ]);
  const assignments = [];
  for (const assignment of records.assignments) {
    const own = attemptsAt(assignment.id);
    const attempts = [];
    for (const { room, startedAt, lastMoveAt, ...result } of own) {
      const events: ClassEvent[] = [];
      const seats = new Map<string, string>();
      const { state } = await store.read(room, CLASS_LOG, (event, { roster }) => {
        events.push(event);
        if (event.type !== 'joined' && event.type !== 'renamed') return;
        for (const { id, guest, nickname } of roster.seats) if (guest === student.id) seats.set(id, nickname);
      });
      const [nickname] = seats.values();
      attempts.push({
        ...result,
        nickname,
        startedAt: isoTime(startedAt),
        lastMoveAt: isoTime(lastMoveAt),
        moves: movesOf(state, events, new Set(seats.keys())),
      });
    }
    const { title, kind } = assignment;
    const extension = isoTime(records.extensionsOf(assignment.id).get(student.id));
    if (own.length || extension)
      assignments.push({ title, kind, extension, grade: gradeFrom(assignment, own), attempts });
  }
  const { id: _id, key: _key, ...details } = student;
  return { format: STUDENT_EXPORT_FORMAT, course: course.title, student: details, assignments };
}
