import type { Class } from '@mergerace/shared/classroom/class';

/** What a course asks of one of its rooms just now. */
export interface CourseTerms {
  version: number;
  /** The hashes of its teachers' keys. */
  hosts: string[];
  /** By id, those who may have a seat. Their names are for the console, and never enter the log. */
  students: Map<string, { name: string; keyHash: string }>;
  /** Of an attempt at homework. Reviews open at `reviewsAt`, or with null never. */
  homework?: { deadline: number; reviewsAt: number | null };
}

/** How a room reaches the course that it belongs to. */
export interface CourseLink {
  /** Notes that the room's results may run ahead of the gradebook, until `save` is given this `run`. */
  begin(room: string, run: string): Promise<void>;
  /** Undefined if the course is still at the version `known`. Throws a `Refusal` if it no longer has the room. */
  terms(room: string, known: number | undefined): Promise<CourseTerms | undefined>;
  /** Brings the gradebook up to this state. `run` says that it is the last of that run. */
  save(room: string, state: Class, run?: string): Promise<void>;
  /** Takes a room that is being deleted out of the gradebook. */
  forget(room: string): Promise<void>;
}
