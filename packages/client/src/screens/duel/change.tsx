import { toLines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { Change as LinesChange } from '../parts/change.tsx';

/** A duel's file is short, so this shows most or all of it. */
const NEAR = 8;

/** A file, with what differs from the base marked as in a diff. */
export function Change({ base, text }: { base: string; text: string }): JSX.Element {
  return <LinesChange before={toLines(base)} after={toLines(text)} near={NEAR} />;
}
