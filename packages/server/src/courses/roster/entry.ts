import type { ColumnRole, RosterEntry, RosterProblem } from '@mergerace/shared/course/roster-file';
import { StudentDetails } from '@mergerace/shared/course/student';
import { isEmail, isIdLike } from './columns.ts';
import { filledIn, type Row } from './table.ts';

const NO_GROUP = /^(no groups?|no hay grupos|sin grupos?|(无|没有)小组|-)$/i;
const WITHOUT_SPACES = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;
/** A row of sums, which a spreadsheet may fill in under any column. */
const TOTAL =
  /^((grand |sub-?)?totals?|sum|summe|average|mean|count|promedio|合计|总计|总人数|共)( students|( de)? alumnos)?[\s:：\d]*人?$/i;
/** What heads one part of a list, such as "Lab A". */
const SUBHEADING = /^((group|lab|section|team|grupo) \S{1,2}|第\S{1,2}组)$/i;
const hasFigures = (text: string): boolean => /[\d:：]/.test(text);

export const isName = (role: ColumnRole): boolean =>
  role === 'name' || role === 'firstName' || role === 'lastName';

export const textOf = (row: Row): string => filledIn(row).join(', ').slice(0, 120);

/** Whether a row is more likely a title, a total or a remark than a student, beside the other rows of its list. */
function mayBeNote(row: Row, others: readonly Row[]): boolean {
  const [first = '', ...more] = filledIn(row);
  if (TOTAL.test(first)) return true;
  if (more.length) return false;
  if (SUBHEADING.test(first)) return true;
  if (others.some((other) => filledIn(other).length > 1)) return row.cells.length === 1 || hasFigures(first);
  // In a list of names alone, a title stands out by its year or its number. An address may have digits too.
  const plain = others.filter((other) => !hasFigures(textOf(other)));
  return hasFigures(first) && !isEmail(first) && plain.length > others.length / 2;
}

/** A program that took an id for a number may write 2027 as 2027.0. */
const withoutPoint = (id: string): string => id.replace(/^(\d+)\.0$/, '$1');

/**
 * Moodle joins a student's groups with commas, and Canvas their sections into a phrase. One group's name may hold
 * a comma or an "and" too, so a cell is cut only where the other rows show its parts to be groups.
 */
export function groupSplitter(
  rows: readonly Row[],
  roles: readonly ColumnRole[],
  header: Row | undefined,
): (cell: string) => string[] {
  const whole = new Set(rows.flatMap(({ cells }) => cells.filter((_, column) => roles[column] === 'group')));
  const isMoodle = header?.cells.some(
    (cell, column) => roles[column] === 'group' && /^(groups|grupos|gruppen|groupes|小组)$/i.test(cell),
  );
  return (cell) => {
    if (!cell || NO_GROUP.test(cell)) return [];
    const parts = cell.split(isMoodle ? /, / : /,? (?:and|y) |[,;] |[、和]/);
    return isMoodle || parts.some((part) => whole.has(part)) ? parts : [cell];
  };
}

/** One row as a student, or why it cannot be read for certain. */
export function entryOf(
  row: Row,
  rows: readonly Row[],
  roles: readonly ColumnRole[],
  group: string | undefined,
  groupsIn: (cell: string) => string[],
): RosterEntry | RosterProblem {
  const { line, cells } = row;
  const text = textOf(row);
  const under = (role: ColumnRole): string[] => cells.filter((_, column) => roles[column] === role);
  const cell = (role: ColumnRole): string => under(role).join(' ').trim();
  const others = rows.slice(0, 20).filter((other) => other !== row);
  if (row.hasSwallowed) return { code: 'quote', values: { line } };
  // A stray separator pushes an empty last cell out too, so a row is also held against the others.
  const isLonger =
    cells.length > roles.length &&
    others.length > 0 &&
    others.every((other) => other.cells.length < cells.length);
  if (isLonger || cells.slice(roles.length).some(Boolean)) return { code: 'extra-cells', values: { text } };
  if (mayBeNote(row, others)) return { code: 'note', values: { text } };

  const [idNumber, email, login, canvasId] = [
    withoutPoint(cell('idNumber')),
    cell('email').replace(/^mailto:/, ''),
    cell('login'),
    withoutPoint(cell('canvasId')),
  ];
  if (email && !isEmail(email)) return { code: 'not-email', values: { text: email } };
  const rounded = [idNumber, login, canvasId].find((id) => /^\d([.,]\d+)?E\+\d+$/i.test(id));
  if (rounded) return { code: 'rounded-id', values: { text: rounded } };
  const isShifted =
    cells.length < roles.length &&
    idNumber &&
    !isIdLike(idNumber) &&
    others.some((other) => isIdLike(other.cells[roles.indexOf('idNumber')] ?? ''));
  if (isShifted) return { code: 'not-id', values: { text: idNumber } };

  const [first, last] = [cell('firstName'), cell('lastName')];
  const halves = WITHOUT_SPACES.test(first + last) ? last + first : `${first} ${last}`.trim();
  const name = cell('name') || halves || (roles.some(isName) ? '' : email || login || idNumber || canvasId);
  if (!name) return { code: 'no-name', values: { text } };
  const listed = under('group').flatMap(groupsIn);
  const groups = [...new Set(group ? [...listed, group] : listed)];
  const { data, error } = StudentDetails.safeParse({ name, idNumber, email, login, canvasId, groups });
  if (data) return { ...data, line };
  return { code: error.issues[0]?.code === 'too_big' ? 'too-long' : 'control-character', values: { text } };
}
