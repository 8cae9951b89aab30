import type { Assignment } from './assignment.ts';
import { type Attempt, countedOf, gradeFrom, toHundredths } from './grade.ts';
import type { Student } from './student.ts';

/** `waiting`: not started, with time left. `missed`: not started, and too late, which counts as 0. */
export type CellState = 'not-set' | 'waiting' | 'missed' | 'started' | 'finished';

/** The score is null where it does not count yet. */
export type GradeCell = [state: CellState, score: number | null];

export interface GradebookRow extends Omit<Student, 'key' | 'nickname' | 'dropped'> {
  /** In the order of the assignments. */
  cells: GradeCell[];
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

/** What a gradebook is worked out from, for one student and one assignment. */
export interface Standing {
  attempts: readonly Attempt[];
  isSet: boolean;
  isDue: boolean;
}

function cellOf(assignment: Assignment, { attempts, isSet, isDue }: Standing): GradeCell {
  const grade = gradeFrom(assignment, attempts);
  if (grade) return [grade.finished ? 'finished' : 'started', grade.score];
  if (!isSet) return ['not-set', null];
  return isDue ? ['missed', 0] : ['waiting', null];
}

export function gradebookFrom(
  students: readonly Student[],
  assignments: readonly Assignment[],
  standingOf: (student: Student, assignment: Assignment) => Standing,
): Gradebook {
  const concepts = new Set<string>();
  const rows = students.map((student) => {
    const byConcept = new Map<string, [number, number]>();
    let [score, points] = [0, 0];
    const cells = assignments.map((assignment) => {
      const standing = standingOf(student, assignment);
      const cell = cellOf(assignment, standing);
      if (cell[1] !== null) {
        score += cell[1];
        points += assignment.points;
      }
      for (const [concept, [right, possible]] of Object.entries(
        countedOf(assignment, standing.attempts)?.concepts ?? {},
      )) {
        const [rightSoFar, possibleSoFar] = byConcept.get(concept) ?? [0, 0];
        byConcept.set(concept, [rightSoFar + right, possibleSoFar + possible]);
        concepts.add(concept);
      }
      return cell;
    });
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
      score: toHundredths(score),
      points: toHundredths(points),
      byConcept,
    };
  });
  const sorted = [...concepts].sort();
  return {
    assignments: assignments.map(({ id, kind, title, points }) => ({ id, kind, title, points })),
    concepts: sorted,
    rows: rows.map(({ byConcept, ...row }) => ({
      ...row,
      concepts: sorted.map((concept) => byConcept.get(concept) ?? [0, 0]),
    })),
  };
}
