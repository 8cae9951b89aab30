/** How much one course may hold. */
export const COURSE_LIMITS = {
  students: 2000,
  teachers: 50,
  assignments: 100,
  plans: 50,
  /** Of one student. */
  groups: 20,
  attempts: 10,
  /** In one homework, over all its rounds. */
  puzzles: 40,
  points: 1000,
  rosterKilobytes: 1024,
};
