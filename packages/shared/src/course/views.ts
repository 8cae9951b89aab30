import type { ClassRequest } from '../classroom/plan.ts';
import type { Assignment } from './assignment.ts';
import type { Course, Teacher } from './course.ts';
import type { Attempt, Grade } from './grade.ts';
import type { Student } from './student.ts';

/** The reply to `GET /api/courses/:course`. */
export interface CourseView extends Course {
  now: number;
  teacher: Teacher;
  teachers: Teacher[];
  /** Without those who were dropped. */
  students: number;
  groups: { name: string; students: number }[];
  assignments: AssignmentView[];
  plans: ClassRequest[];
}

/** Where one group sits a class. An empty group is everybody. */
export interface ClassRoom {
  group: string;
  code: string;
}

export type AssignmentView = Assignment & {
  /** How many students it is set for, and how many of them have started. */
  setFor: number;
  started: number;
  /** Somebody has been dealt its puzzles, so they are fixed. */
  hasBegun: boolean;
  /** Of a class: the rooms that have been opened. */
  rooms: ClassRoom[];
  extensions: { student: string; deadline: number }[];
};

/** How a homework's puzzles would be dealt. `choices`: the fewest puzzles that any one of them is drawn from. */
export interface Variety {
  puzzles: number;
  choices: number;
  /** How many of its puzzles are the same for everybody. */
  shared: number;
}

/** The reply to `GET /api/courses/:course/students/:student`. */
export interface StudentRecord {
  student: Student;
  work: { assignment: string; extension: number | null; attempts: Attempt[]; counted: number | null }[];
}

/** One assignment as its student sees it. It says nothing of the puzzles. */
export interface OwnAssignment extends Pick<Assignment, 'id' | 'kind' | 'title' | 'points'> {
  grade: Grade | null;
  attempts: (Pick<Attempt, 'room' | 'number' | 'right' | 'possible' | 'done' | 'dealt' | 'finished'> & {
    score: number;
  })[];
  /** Of a class: the open rooms of their groups, and any other that they have sat in. */
  rooms: ClassRoom[];
  /** Some of its rounds are played in a terminal. */
  inTerminal: boolean;
  homework: {
    opensAt: number;
    deadline: number;
    isExtended: boolean;
    attempts: number;
    reviewsAt: number | null;
  } | null;
}

/** The reply to `GET /api/student`. It holds no name and no id, not even the student's own. */
export interface StudentView extends Pick<Course, 'title' | 'timeZone'> {
  now: number;
  nickname: string;
  assignments: OwnAssignment[];
}
