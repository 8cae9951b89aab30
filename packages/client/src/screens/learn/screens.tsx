import type { JSX } from 'preact';
import { Course } from './course.tsx';
import { Lesson } from './lesson.tsx';

/** One lesson, or without an id the list of them. */
export function LearnScreen({ id }: { id?: string }): JSX.Element {
  return id ? <Lesson key={id} id={id} /> : <Course />;
}
