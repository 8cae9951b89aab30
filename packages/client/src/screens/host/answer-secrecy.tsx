import type { JSX } from 'preact';
import { TEACH } from '../../i18n/host.ts';
import { PLANNING } from '../../i18n/planning.ts';

/** Tells a host whether learners could look the answers up, and how to prevent it. */
export function AnswerSecrecy({
  classOnly,
  inCourse,
}: {
  classOnly: boolean;
  inCourse?: boolean;
}): JSX.Element {
  return (
    <p class="muted secrecy">
      {inCourse && !classOnly
        ? PLANNING.t('answers-public-course')
        : TEACH.rich(classOnly ? 'answers-secret' : 'answers-public')}
    </p>
  );
}
