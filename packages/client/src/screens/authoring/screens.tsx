import '../../styles/authoring.css';
import type { JSX } from 'preact';
import type { SectionProps } from '../course/course-api.ts';
import { nameFrom } from './drafts.ts';
import { EditorPage } from './editor.tsx';
import { packApi } from './pack-api.ts';
import { PackPage } from './pack-page.tsx';

/** The list of a course's puzzles, or the editor of one. */
export function AuthoringScreen({ api: courseApi, home, rest }: SectionProps): JSX.Element {
  const api = packApi(courseApi, home);
  const path = rest.join('/');
  const name = nameFrom(path);
  return name ? <EditorPage key={path} api={api} name={name} example={rest[2]} /> : <PackPage api={api} />;
}
