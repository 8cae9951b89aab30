import { type Assignment, isSetFor } from './assignment.ts';
import { type Summary, toHundredths } from './grade.ts';
import { detailsOf, type Student, type StudentDetails } from './student.ts';

/** `waiting`: not started, with time left. `missed`: not started, and too late, which counts as 0. */
export type CellState = 'not-set' | 'waiting' | 'missed' | 'started' | 'finished';

/** The score is null where it does not count yet. */
export type GradeCell = [state: CellState, score: number | null];

export interface GradebookRow extends StudentDetails {
  id: string;
  /** In the order of the assignments. */
  cells: GradeCell[];
  /** The indexes of the cells with a typed answer that waits for a teacher's ruling. */
  unrecognised: number[];
  /** Over the cells that have a score. */
  score: number;
  points: number;
  /** In the order of the concepts, over the attempts that count. */
  concepts: [right: number, possible: number][];
}

/** The reply to `GET /api/courses/:course/gradebook`. */
export interface Gradebook {
  assignments: Pick<Assignment, 'id' | 'kind' | 'title' | 'points'>[];
  concepts: string[];
  rows: GradebookRow[];
}

/** What the gradebook's column for one assignment is worked out from. */
export interface Column {
  assignment: Assignment;
  /** Of the attempt that a student's grade comes from, or null if they have not started. */
  summaryOf(student: Student): Summary | null;
  isDue(student: Student): boolean;
}

function cellOf(student: Student, { assignment, isDue }: Column, summary: Summary | null): GradeCell {
  if (summary)
    return [summary.finished ? 'finished' : 'started', toHundredths(assignment.points * summary.share)];
  if (!isSetFor(assignment, student)) return ['not-set', null];
  return isDue(student) ? ['missed', 0] : ['waiting', null];
}

function marksByConcept(summaries: readonly (Summary | null)[]): Map<string, [number, number]> {
  const byConcept = new Map<string, [number, number]>();
  for (const summary of summaries)
    for (const [concept, right, possible] of summary?.concepts ?? []) {
      const [rightSoFar, possibleSoFar] = byConcept.get(concept) ?? [0, 0];
      byConcept.set(concept, [rightSoFar + right, possibleSoFar + possible]);
    }
  return byConcept;
}

function rowOf(student: Student, columns: readonly Column[]) {
  const summaries = columns.map((column) => column.summaryOf(student));
  const cells = columns.map((column, index) => cellOf(student, column, summaries[index] ?? null));
  const counted = columns.filter((_, index) => cells[index]?.[1] !== null);
  return {
    id: student.id,
    ...detailsOf(student),
    cells,
    unrecognised: [...summaries.keys()].filter((index) => summaries[index]?.hasUnrecognised),
    score: toHundredths(cells.reduce((sum, [, score]) => sum + (score ?? 0), 0)),
    points: toHundredths(counted.reduce((sum, { assignment }) => sum + assignment.points, 0)),
    concepts: marksByConcept(summaries),
  };
}

export function gradebookFrom(students: readonly Student[], columns: readonly Column[]): Gradebook {
  const rows = students.map((student) => rowOf(student, columns));
  const concepts = [...new Set(rows.flatMap((row) => [...row.concepts.keys()]))].sort();
  return {
    assignments: columns.map(({ assignment: { id, kind, title, points } }) => ({ id, kind, title, points })),
    concepts,
    rows: rows.map((row) => ({ ...row, concepts: concepts.map((name) => row.concepts.get(name) ?? [0, 0]) })),
  };
}
