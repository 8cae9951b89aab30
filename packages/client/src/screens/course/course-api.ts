import type { CourseView } from '@mergerace/shared/course/views';
import { navigate } from '../../router.ts';
import { request, requestFile } from '../../session/api.ts';
import { setHosted } from '../../session/hosting.ts';

/** Asks the routes under one course's address, with a teacher's key. */
export class CourseApi {
  readonly id: string;
  readonly key: string;

  constructor(id: string, key: string) {
    this.id = id;
    this.key = key;
  }

  /** `path` starts with a slash, or is empty. */
  ask<T>(path: string, body?: object, method?: string): Promise<T> {
    return request(`courses/${this.id}${path}`, body, { secret: this.key, method });
  }

  /** The course's link hosts each of its rooms. */
  openConsole(code: string): void {
    setHosted(code, { code, hostKey: this.key, title: '', inCourse: true });
    navigate(`/host/${code}`);
  }

  file(path: string): Promise<Blob> {
    return requestFile(`courses/${this.id}${path}`, undefined, { secret: this.key });
  }
}

/** What each section of a course's page is given. */
export interface SectionProps {
  api: CourseApi;
  course: CourseView;
  /** The section's own address, and the parts of the present address that follow it. */
  home: string;
  rest: string[];
  /** Loads `course` again. */
  reload(): Promise<void>;
}
