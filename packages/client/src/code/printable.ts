import { byIdentity } from '@mergerace/shared/by-identity';
import type { Lines } from '@mergerace/shared/merge/lines';
import { columnsOf } from './columns.ts';

const TAB_SIZE = 4;
const CONTROL_PICTURES = 0x2400;

/** Lines as they are shown: tabs reach their stops, and no character is invisible or reorders its neighbours. */
export const printable = byIdentity((lines: Lines): Lines => lines.map(printableLine));

function printableLine(line: string): string {
  return line
    .replace(/^\uFEFF|\r$/g, '')
    .replace(/([^\t]*)\t/gy, (_, text) => text + ' '.repeat(TAB_SIZE - (columnsOf(text) % TAB_SIZE)))
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (control) =>
      control < ' ' ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : '\uFFFD',
    );
}
