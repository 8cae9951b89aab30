/** The tables of courses. Deleting a course, a student or an assignment deletes the rows that refer to it. */
export interface CourseTables {
  courses: {
    id: string;
    title: string;
    time_zone: string;
    /** Rises with each change that its rooms have to follow. */
    version: number;
    /** Retention counts from here. */
    needed_until: number;
  };
  teachers: {
    id: string;
    course: string;
    key_hash: string;
    name: string;
    is_owner: number;
    created_at: number;
  };
  students: {
    id: string;
    course: string;
    /** Not hashed, since a teacher prints it again. */
    key: string;
    name: string;
    id_number: string;
    email: string;
    login: string;
    canvas_id: string;
    /** JSON: an array of names. */
    group_names: string;
    nickname: string;
    dropped: number;
  };
  assignments: {
    id: string;
    course: string;
    position: number;
    /** JSON: an `AssignmentRequest`. A field that it gains needs a default. */
    body: string;
  };
  /** What a homework deals from, fixed when it is set. `puzzles` is a deal in the log format `format`. */
  pools: {
    assignment: string;
    format: number;
    puzzles: string;
    /** JSON: for each place of each round, the indexes of the puzzles that may fill it. */
    places: string;
  };
  extensions: { assignment: string; student: string; deadline: number };
  course_rooms: {
    room: string;
    assignment: string;
    /** A class's group, which is empty for everybody. Null in an attempt at homework. */
    group_name: string | null;
    /** Set anew by each process that runs the room, until its last results are in `attempts`. */
    unsaved: string | null;
  };
  attempts: {
    assignment: string;
    student: string;
    number: number;
    room: string;
    started_at: number;
    /** JSON: a `Result`, as the room's log gives it. */
    result: string;
  };
  /** For the gradebook, the attempt that counts. `summary` is a `Summary` in JSON. */
  grades: { assignment: string; student: string; room: string; summary: string };
  /** `body` is a `ClassRequest` in JSON. */
  plans: { course: string; title: string; body: string };
}
