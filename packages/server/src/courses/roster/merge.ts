import { isDeepStrictEqual } from 'node:util';
import type {
  RosterEntry,
  RosterPreview,
  RosterProblem,
  RosterRequest,
} from '@mergerace/shared/course/roster-file';
import {
  detailsOf,
  foldedId,
  IDENTIFIERS,
  type Identifier,
  type Student,
  type StudentDetails,
} from '@mergerace/shared/course/student';
import { Refusal } from '@mergerace/shared/refusal';
import { hashOf } from '../../secrets.ts';
import type { Database } from '../../store/database.ts';
import { changeCourse } from '../courses.ts';
import { addStudents, saveStudent, studentsOf } from '../students.ts';
import { bare } from './headings.ts';
import { readRoster } from './read.ts';

interface Merge {
  preview: RosterPreview;
  added: StudentDetails[];
  changed: Student[];
}

const wordsOf = (name: string): string[] =>
  name
    .split(/[\s,]+/)
    .map(bare)
    .filter(Boolean)
    .sort();
const withoutZeros = (id: string): string => id.replace(/^0+(?=\d+$)/, '');

/** Finds the student of the course whom an entry means: by an id, or else by a name that no id speaks against. */
function matcher(students: readonly Student[]): (entry: RosterEntry) => Student | RosterProblem | undefined {
  const keyOf = (person: StudentDetails, identifier: Identifier): string =>
    `${identifier} ${foldedId(person, identifier)}`;
  const byId = new Map(
    students.flatMap((student) =>
      IDENTIFIERS.filter((identifier) => student[identifier]).map((identifier) => [
        keyOf(student, identifier),
        student,
      ]),
    ),
  );
  const byName = Map.groupBy(students, ({ name }) => String(wordsOf(name)));
  return (entry): Student | RosterProblem | undefined => {
    const { name } = entry;
    const found = IDENTIFIERS.flatMap((identifier) => byId.get(keyOf(entry, identifier)) ?? []);
    const [first] = found;
    const second = found.find((other) => other !== first);
    if (first && second)
      return { code: 'two-students', values: { name, first: first.name, second: second.name } };
    if (first) {
      // Two lists that each number their rows from 1 share ids, but no people.
      const isStranger =
        found.length === 1 &&
        !byId.has(keyOf(entry, 'email')) &&
        !wordsOf(name).some((word) => wordsOf(first.name).includes(word));
      const isNamed = ![entry, first].some((person) =>
        IDENTIFIERS.some((identifier) => person[identifier] === person.name),
      );
      return isStranger && isNamed ? { code: 'other-name', values: { name, otherName: first.name } } : first;
    }
    const namesakes = (byName.get(String(wordsOf(name))) ?? []).filter((student) =>
      IDENTIFIERS.every(
        (identifier) =>
          !student[identifier] ||
          !entry[identifier] ||
          withoutZeros(student[identifier]) === withoutZeros(entry[identifier]),
      ),
    );
    return namesakes.length > 1
      ? { code: 'two-students', values: { name, first: name, second: name } }
      : namesakes[0];
  };
}

/** An empty cell erases nothing, and neither does a spreadsheet that has eaten an id's leading zeros. */
function updated(student: Student, entry: RosterEntry, hasGroups: boolean): Student {
  const ids = IDENTIFIERS.map((identifier) => {
    const isKept = !entry[identifier] || withoutZeros(student[identifier]) === entry[identifier];
    return [identifier, (isKept ? student : entry)[identifier]];
  });
  const name = IDENTIFIERS.some((identifier) => entry[identifier] === entry.name) ? student.name : entry.name;
  return {
    ...student,
    ...Object.fromEntries(ids),
    name,
    groups: hasGroups ? entry.groups : student.groups,
    dropped: false,
  };
}

/** What a roster would do to a course that has these students. */
export function mergeRoster(students: readonly Student[], request: RosterRequest): Merge {
  const reading = readRoster(request);
  const hasGroups = request.group !== undefined || reading.columns.some(({ role }) => role === 'group');
  const match = matcher(students);
  const problems = [...reading.problems];
  const listed = new Map<Student, RosterEntry>();
  const added: StudentDetails[] = [];
  const changed: Student[] = [];

  const entries = reading.entries.flatMap((entry): RosterPreview['entries'] => {
    const { line, ...details } = entry;
    const found = match(entry);
    if (!found) {
      added.push(details);
      return [{ ...entry, change: 'new' }];
    }
    if ('code' in found || listed.has(found)) {
      problems.push(
        'code' in found
          ? { ...found, line }
          : { code: 'same-name', line, values: { name: found.name, other: listed.get(found)?.line ?? 0 } },
      );
      return [];
    }
    listed.set(found, entry);
    const after = updated(found, entry, hasGroups);
    const isSame = isDeepStrictEqual(after, found);
    if (!isSame) changed.push(after);
    return [{ line, ...detailsOf(after), change: isSame ? 'same' : 'changed' }];
  });
  const missing = problems.length
    ? []
    : students.filter((student) => !student.dropped && !listed.has(student));
  const digest = hashOf(JSON.stringify([entries, missing.map(({ id }) => id).sort()]));
  if (request.dropMissing) changed.push(...missing.map((student) => ({ ...student, dropped: true })));
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    preview: { ...reading, problems, entries, missing: missing.map(({ name }) => name), digest },
    added,
    changed,
  };
}

/** Stores a roster whole or not at all, and only if it does what its preview showed. */
export function confirmRoster(
  all: Database,
  course: string,
  request: RosterRequest,
): Promise<{ added: number; changed: number }> {
  return changeCourse(all, course, async (db) => {
    const { preview, added, changed } = mergeRoster(await studentsOf(db, course), request);
    if (preview.problems.length) throw new Refusal('roster-unclear');
    if (request.seen !== preview.digest) throw new Refusal('roster-changed');
    for (const student of changed) await saveStudent(db, course, student);
    await addStudents(db, course, added);
    return { added: added.length, changed: changed.length };
  });
}
