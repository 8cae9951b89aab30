import type { Draft, Edit, Example, Findings, Saved } from '@mergerace/shared/authoring/draft';
import type { PackFiles, PackListing, UploadResult } from '@mergerace/shared/authoring/pack';
import { request } from '../../session/api.ts';
import type { CourseApi } from '../course/course-api.ts';

/** Running checks can take most of a minute. */
const TIMEOUT_MS = 90_000;

/** What a teacher can ask about the pack of their course. */
export function packApi({ id: course, key: secret }: CourseApi, home: string) {
  const ask = <T>(path: string, body?: object, method?: string): Promise<T> =>
    request(`courses/${encodeURIComponent(course)}/pack${path}`, body, {
      secret,
      method,
      timeoutMs: TIMEOUT_MS,
    });
  const puzzle = (id: string): string => `/puzzles/${encodeURIComponent(id)}`;
  return {
    course,
    /** The address of the page that lists the puzzles. */
    home,
    list: () => ask<PackListing>(''),
    files: () => ask<PackFiles>('/files'),
    upload: (files: PackFiles, replace: boolean) => ask<UploadResult>('/files', { files, replace }),
    example: (example: Example) => ask<Draft>(`/examples/${example}`),
    open: (id: string) => ask<Edit>(puzzle(id)),
    try: (draft: Draft) => ask<Findings>('/trials', { draft }),
    save: (edit: Edit, id?: string) =>
      id ? ask<Saved>(puzzle(id), edit, 'PUT') : ask<Saved>('/puzzles', edit),
    removeDuel: (id: string) => ask(`/duels/${encodeURIComponent(id)}`, undefined, 'DELETE'),
    remove: (id: string) => ask(puzzle(id), undefined, 'DELETE'),
  };
}

export type PackApi = ReturnType<typeof packApi>;
