import { diff } from '@mergerace/shared/merge/diff';
import { toLines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { printable } from '../../code/printable.ts';
import { diffRows } from '../parts/difference.tsx';

/** A whole file, with what differs from the base marked as in a diff. */
export function Change({ base, text }: { base: string; text: string }): JSX.Element {
  const [before, after] = [toLines(base), toLines(text)];
  return (
    <div class="difference">
      <pre class="code">{diffRows(printable(before), printable(after), diff(before, after))}</pre>
    </div>
  );
}
