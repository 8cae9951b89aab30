import type { Question, Requests } from '../rooms/requests.ts';
import type { Services } from '../rooms/services.ts';
import type { Grades } from './grades.ts';

/** What courses need of their process. */
export interface CourseServices {
  services: Services;
  grades: Grades;
  /** Reaches a room, wherever it runs, and opens it if none does. */
  directory: {
    ask<Type extends Question['type'] & keyof Requests>(
      code: string,
      question: Question & { type: Type },
    ): Promise<Awaited<ReturnType<Requests[Type]>>>;
    requireSpace(): void;
  };
}
