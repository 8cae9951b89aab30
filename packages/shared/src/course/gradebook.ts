import { type Assignment, isSetFor } from './assignment.ts';
import { type Summary, toHundredths } from './grade.ts';
import type { Student } from './student.ts';

/** `waiting`: not started, with time left. `missed`: not started, and too late, which counts as 0. */
export type CellState = 'not-set' | 'waiting' | 'missed' | 'started' | 'finished';

/** The score is null where it does not count yet. */
export type GradeCell = [state: CellState, score: number | null];

export interface GradebookRow extends Omit<Student, 'key' | 'nickname' | 'dropped'> {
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
  if (summary) return [summary[1] ? 'finished' : 'started', toHundredths(assignment.points * summary[0])];
  if (!isSetFor(assignment, student)) return ['not-set', null];
  return isDue(student) ? ['missed', 0] : ['waiting', null];
}

export function gradebookFrom(students: readonly Student[], columns: readonly Column[]): Gradebook {
  const concepts = new Set<string>();
  const rows = students.map((student) => {
    const byConcept = new Map<string, [number, number]>();
    const unrecognised: number[] = [];
    let [score, points] = [0, 0];
    const cells = columns.map((column, index) => {
      const summary = column.summaryOf(student);
      const cell = cellOf(student, column, summary);
      if (cell[1] !== null) {
        score += cell[1];
        points += column.assignment.points;
      }
      if (!summary) return cell;
      const [, , waiting, names, right, possible] = summary;
      if (waiting) unrecognised.push(index);
      names.forEach((concept, place) => {
        const marks = byConcept.get(concept) ?? [0, 0];
        marks[0] += right[place] ?? 0;
        marks[1] += possible[place] ?? 0;
        byConcept.set(concept, marks);
      });
      return cell;
    });
    for (const concept of byConcept.keys()) concepts.add(concept);
    const { id, name, idNumber, email, login, canvasId, groups } = student;
    return {
      id,
      name,
      idNumber,
      email,
      login,
      canvasId,
      groups,
      cells,
      unrecognised,
      score: toHundredths(score),
      points: toHundredths(points),
      byConcept,
    };
  });
  const sorted = [...concepts].sort();
  return {
    assignments: columns.map(({ assignment: { id, kind, title, points } }) => ({ id, kind, title, points })),
    concepts: sorted,
    rows: rows.map(({ byConcept, ...row }) => ({
      ...row,
      concepts: sorted.map((concept) => byConcept.get(concept) ?? [0, 0]),
    })),
  };
}
