import type { ColumnRole, RosterProblem } from '@mergerace/shared/course/roster-file';
import { meaningsOf } from './headings.ts';
import type { Row } from './table.ts';

interface Columns {
  roles: ColumnRole[];
  problem?: RosterProblem;
}

export const isEmail = (text: string): boolean => /^[^\s@]+@[^\s@]+$/.test(text);
export const isIdLike = (text: string): boolean => /^\S*\d\S*$/.test(text);

const valuesAt = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '');
const countsUp = (values: readonly string[]): boolean =>
  values.length > 1 && values.every((value, index) => value === String(index + 1));

/** Where two columns mean the same, the surer heading wins, and an empty column loses. */
export function columnsByHeading(header: Row, rows: readonly Row[]): Columns {
  const meanings = meaningsOf(header.cells).map((heading, column) => ({
    ...heading,
    column,
    values: valuesAt(rows, column),
  }));
  const roles = meanings.map((): ColumnRole => 'ignored');
  let problem: RosterProblem | undefined;
  for (const [meaning, rivals] of Map.groupBy(
    meanings.filter(({ values }) => values.some(Boolean)),
    (one) => one.meaning,
  )) {
    const [first, second] = rivals.sort((a, b) => (a.doubt ?? 0) - (b.doubt ?? 0));
    if (!meaning || meaning === 'role' || !first) continue;
    roles[first.column] = meaning === 'secondLastName' ? 'lastName' : meaning;
    if (second && second.doubt === first.doubt && String(second.values) !== String(first.values))
      problem = {
        code: 'two-columns',
        values: { first: header.cells[first.column] ?? '', second: header.cells[second.column] ?? '' },
      };
  }
  for (const { column, values, meaning } of meanings) {
    const filled = values.filter(Boolean);
    if (!filled.length) continue;
    // "Student" above numbers is no name, and addresses are addresses under any heading.
    if (roles[column] === 'name' && filled.every((value) => /^\d+$/.test(value)))
      roles[column] = roles.includes('idNumber') ? 'ignored' : 'idNumber';
    if (
      !meaning &&
      !roles.includes('email') &&
      filled.every(isEmail) &&
      new Set(filled).size === filled.length
    )
      roles[column] = 'email';
  }
  return { roles, problem };
}

/** Without headings, a column is known only by what all of its cells look like. Two that look alike are a question. */
export function columnsByContent(rows: readonly Row[]): Columns {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const roles = Array.from({ length: width }, (_, column): ColumnRole => {
    const all = valuesAt(rows, column);
    const values = all.filter(Boolean);
    const distinct = new Set(values).size;
    if (!values.length || (width > 1 && countsUp(all))) return 'ignored';
    if (values.every(isEmail)) return 'email';
    if (distinct === values.length && values.every(isIdLike)) return 'idNumber';
    const isLabel = (value: string): boolean => /\d|(^|\s)\p{Lu}$/u.test(value);
    return width > 1 && distinct < values.length && values.every(isLabel) ? 'group' : 'name';
  });
  const used = roles.filter((role) => role !== 'ignored');
  return { roles, problem: new Set(used).size < used.length ? { code: 'columns' } : undefined };
}
