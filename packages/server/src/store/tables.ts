import type { CourseTables } from './course-tables.ts';
import type { LtiTables } from './lti-tables.ts';

/** A race room is stored as `table`. */
export type StoredKind = 'table' | 'class' | 'duel';

/** Times are milliseconds since 1970, and flags 0 or 1, which both databases hold alike. */
export interface Tables extends CourseTables, LtiTables {
  rooms: {
    code: string;
    kind: StoredKind;
    /** The log format that it was made with. */
    format: number;
    /** The process that runs it, and the id of the Colyseus room there. */
    owner: string | null;
    instance: string | null;
    /** When it was last opened or let go. */
    touched_at: number;
    /** Retention counts from here, if that is later. */
    needed_until: number;
    /** Everyone has left it for good. */
    closed: number;
  };
  /** A row holds the events that were stored together, as a JSON array. A null format is that of its room. */
  events: { room: string; seq: number; body: string; format: number | null };
  processes: { id: string; address: string; beat_at: number };

  /** `id` is the hash of the guest's key. The nickname is the last that they used in public. */
  guests: { id: string; nickname: string; mu: number; sigma: number; created_at: number };
  /** Finished matches outside classes. The id is the replay's link. */
  matches: { id: string; room: string; mode: string; day: string | null; ended_at: number };
  results: {
    guest: string;
    match: string;
    racer: string;
    /** Tells one deal from another. */
    deal: string;
    at: number;
    mode: string;
    place: number;
    racers: number;
    score: number;
    finished: number;
    rating_before: number | null;
    rating_after: number | null;
    /** JSON: a pair of concept and rightness for each first try. */
    tries: string;
  };
  /** Curated puzzles whose answers a guest has seen. */
  met: { guest: string; puzzle: string };
  /** Quick matches that wait for strangers. */
  queue: { band: number; room: string; rating: number; opened_at: number };
  /** Timed matches that have started and have no result yet. */
  awaited_results: { room: string; round: number };
  /** A course's own puzzles. `files` is JSON, the text of each by its path, and `revision` is the hash of that. */
  course_packs: { course: string; revision: string; files: string };
  /** A null format is log format 1. */
  dailies: { day: string; deal: string; format: number | null };
  daily_tries: {
    day: string;
    guest: string;
    room: string;
    match: string | null;
    score: number | null;
    time_ms: number | null;
  };
}
