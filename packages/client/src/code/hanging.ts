import { indentOf } from '@mergerace/shared/merge/lines';

/** The `text-indent` with which a long line goes on under its own start, and not at the margin. */
export function hangingIndent(line: string): string {
  return `min(${indentOf(line).length + 2}ch, 30%) hanging`;
}
