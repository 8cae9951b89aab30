import { cellsOf, toCellLines } from '@mergerace/shared/merge/notebook';

/** A line for IPython, such as `%matplotlib inline` or `!pip list`. */
const MAGIC = /^(%%?|!)[a-z]/i;

/** A notebook's code cells as one program. Each line has the number that it has in `toCellLines`. */
export function programOf(notebook: string): string {
  return cellsOf(toCellLines(notebook) ?? [])
    .flatMap(({ type, source }) => [
      '',
      ...source.map((line) => (type === 'code' && !MAGIC.test(line) ? line : '')),
    ])
    .join('\n');
}
