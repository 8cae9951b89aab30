import type { CallProblem } from '@mergerace/shared/protocol/lti';

/** A `platform` is its issuer and client id, and a `person` is the id that it gives a user. */
export interface LtiTables {
  /** One row: the tool's private key. */
  lti_keys: { id: number; jwk: string };
  /** Logins that wait for their token. `state` is a hash. */
  lti_logins: { state: string; nonce: string; platform: string; expires_at: number };
  /** Launches that wait for their page. `ticket` is a hash, and `body` a `Launch` in JSON. */
  lti_launches: { ticket: string; body: string; vouched: number; expires_at: number };
  /** A course of a platform, and the course here that it is connected to. */
  lti_contexts: {
    id: string;
    course: string;
    platform: string;
    deployment: string;
    platform_id: string;
    title: string;
  };
  /** `key` is that of the teacher's link. It is not hashed, since each launch gives it again. */
  lti_teachers: { course: string; platform: string; person: string; teacher: string; key: string };
  lti_students: { course: string; platform: string; person: string; student: string };
  /** The contexts from which a student has come, and to which their grades go. */
  lti_members: { context: string; student: string };
  lti_activities: {
    id: string;
    context: string;
    platform_id: string;
    title: string;
    /** The assignment that its last launch asked for. A copied activity asks for one of another course. */
    asked: string;
    assignment: string | null;
    line_item: string | null;
  };
  /** The queue. A row holds no grade: that is read when it is sent. */
  lti_grades: {
    activity: string;
    student: string;
    /** Rises with each change of the grade. */
    version: number;
    /** When to try next. Null once the platform has taken the latest version. */
    due_at: number | null;
    /** Tries that have failed in a row, and why the last did. */
    failures: number;
    problem: CallProblem | null;
    detail: string;
    /** Null while the platform holds no score of ours. */
    taken_at: number | null;
  };
}
