import type { JSX } from 'preact';
import { TEACH } from '../../i18n/host.ts';

/** Tells a host whether learners could look the answers up, and how to prevent it. */
export function AnswerSecrecy({ classOnly }: { classOnly: boolean }): JSX.Element {
  return <p class="muted secrecy">{TEACH.rich(classOnly ? 'answers-secret' : 'answers-public')}</p>;
}
