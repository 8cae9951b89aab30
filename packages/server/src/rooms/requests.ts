import type { ClassReport } from '@mergerace/shared/classroom/report';
import type { TaskSet } from '@mergerace/shared/classroom/task';
import type { History } from '@mergerace/shared/duel/history';
import type { Submission } from '@mergerace/shared/protocol/class-messages';
import type { SavedReview, SeatStatus } from '@mergerace/shared/protocol/messages';
import type { Verdict } from '@mergerace/shared/puzzle/verdict';
import { Refusal } from '@mergerace/shared/refusal';

/** What an HTTP route may ask of an open room. It may cross to another process, so it is plain data. */
export type Question =
  | { type: 'status' | 'report' | 'export' | 'delete'; key: string }
  | { type: 'review'; key: string; round: number }
  | { type: 'history'; key: string; match: number }
  | { type: 'submit'; submission: Submission }
  | { type: 'tasks'; personalCode: string }
  | { type: 'enrol'; student: string; nickname: string }
  | { type: 'erase'; student: string }
  | { type: 'wake' };

export interface Requests {
  status(key: string): SeatStatus;
  review(key: string, round: number): SavedReview;
  /** Of a duel that the key's holder has played. */
  history(key: string, match: number): History;
  report(hostKey: string): ClassReport;
  export(hostKey: string): Promise<object>;
  delete(hostKey: string): Promise<void>;
  submit(submission: Submission): Promise<Verdict>;
  tasks(personalCode: string): TaskSet;
  /** Seats a student of the room's course. */
  enrol(student: string, nickname: string): Promise<void>;
  /** Takes a student out of the room's log. */
  erase(student: string): Promise<void>;
  /** Gives whether a match still waits for its result. */
  wake(): Promise<boolean>;
}

function notAClass(): never {
  throw new Refusal('no-such-class');
}

export function answer(requests: Partial<Requests>, request: Question): unknown {
  switch (request.type) {
    case 'status':
      return requests.status?.(request.key);
    case 'wake':
      return requests.wake?.();
    case 'review':
      return (requests.review ?? notAClass)(request.key, request.round);
    case 'history':
      if (!requests.history) throw new Refusal('not-in-duel');
      return requests.history(request.key, request.match);
    case 'report':
      return (requests.report ?? notAClass)(request.key);
    case 'export':
      return (requests.export ?? notAClass)(request.key);
    case 'delete':
      return (requests.delete ?? notAClass)(request.key);
    case 'tasks':
      return (requests.tasks ?? notAClass)(request.personalCode);
    case 'enrol':
      return (requests.enrol ?? notAClass)(request.student, request.nickname);
    case 'erase':
      return (requests.erase ?? notAClass)(request.student);
    case 'submit':
      return (requests.submit ?? notAClass)(request.submission);
  }
}
