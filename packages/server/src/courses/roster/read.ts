import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import type {
  ColumnRole,
  RosterEntry,
  RosterProblem,
  RosterReading,
  RosterRequest,
} from '@mergerace/shared/course/roster-file';
import { foldedId, IDENTIFIERS, StudentDetails } from '@mergerace/shared/course/student';
import { columnsByContent, columnsByHeading, isEmail, isIdLike } from './columns.ts';
import { decodeRoster } from './decode.ts';
import { bare, headingOf, isCanvas } from './headings.ts';
import { filledIn, type Row, type Table, tableOf } from './table.ts';

const UNREAD: RosterReading = {
  problems: [],
  readings: [],
  separator: 'comma',
  header: 0,
  columns: [],
  skipped: [],
  entries: [],
};
const MAX_COLUMNS = 1000;
const STAFF = /teacher|instructor|lecturer|^ta$|assistant|observer|designer|manager|profesor|教师/i;
const LEARNER = /student|learner|estudiante|学生/i;
const NO_GROUP = /^(no groups?|no hay grupos|-)$/i;
const WITHOUT_SPACES = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;

/** Reads a roster as Moodle, Canvas, a spreadsheet or a person wrote it. Where it could mean two things, it says so. */
export function readRoster(request: RosterRequest): RosterReading {
  const decoded =
    request.file === undefined
      ? { text: request.text ?? '' }
      : decodeRoster(Buffer.from(request.file, 'base64'), request.encoding);
  if ('problem' in decoded)
    return { ...UNREAD, problems: [decoded.problem], readings: decoded.readings ?? [] };
  if (/[\0\ufffd]/.test(decoded.text)) return { ...UNREAD, problems: [{ code: 'damaged' }] };
  const table = tableOf(decoded.text, request);
  const { separator, header } = table;
  const limit = COURSE_LIMITS.students;

  if ([header, ...table.rows].some((row) => row && row.cells.length > MAX_COLUMNS))
    return { ...UNREAD, problems: [{ code: 'damaged' }] };

  const rows = table.rows.filter((row) => !listsNobody(row, table));
  const found = header ? columnsByHeading(header, rows) : columnsByContent(rows);
  const roles = found.roles.map((role, column) =>
    request.columns ? (request.columns[column] ?? 'ignored') : role,
  );
  const reading: RosterReading = {
    ...UNREAD,
    separator,
    header: header?.line ?? 0,
    columns: roles.map((role, column) => ({
      role,
      heading: header?.cells[column] ?? '',
      samples: rows.slice(0, 3).map(({ cells }) => cells[column] ?? ''),
    })),
    skipped: [...table.titles, ...table.rows.filter((row) => listsNobody(row, table))].map((row) => ({
      line: row.line,
      text: filledIn(row).join(', ').slice(0, 120),
    })),
  };
  const problem =
    table.problem ??
    (rows.length
      ? ((request.columns ? undefined : found.problem) ?? faultOf(roles, header))
      : { code: 'empty' });
  if (problem) return { ...reading, problems: [problem] };

  const problems: RosterProblem[] = [];
  const groupsIn = groupSplitter(rows, roles, header);
  const entries = rows.flatMap((row) => {
    const entry = entryOf(row, rows, roles, request.group, groupsIn);
    if ('code' in entry) problems.push({ ...entry, line: row.line });
    return 'code' in entry ? [] : entry;
  });
  const distinct = joinRepeats(entries, problems);
  if (distinct.length > limit) problems.unshift({ code: 'too-many', values: { limit } });
  return { ...reading, problems, entries: distinct };
}

/** Such as the headings again, a teacher, and what Canvas puts in its gradebook besides students. */
function listsNobody(row: Row, { header, rows }: Table): boolean {
  const { cells } = row;
  // Without headings, a title is a lone phrase above rows of several cells.
  if (!header)
    return (
      row === rows[0] &&
      filledIn(row).length === 1 &&
      rows.length > 2 &&
      rows.slice(1).every((other) => filledIn(other).length > 1) &&
      /\d|roster|list|class|course|students/i.test(String(cells))
    );
  if (String(cells) === String(header.cells)) return true;
  const role = cells[header.cells.findIndex((cell) => headingOf(cell)?.meaning === 'role')] ?? '';
  if (STAFF.test(role) && !LEARNER.test(role)) return true;
  if (!isCanvas(header.cells)) return false;
  const [first = '', second = ''] = cells;
  return (
    ['pointspossible', 'studenttest', 'teststudent'].includes(bare(first)) ||
    bare(first + second) === 'studenttest' ||
    !cells.slice(0, 4).some(Boolean)
  );
}

function faultOf(roles: readonly ColumnRole[], header: Row | undefined): RosterProblem | undefined {
  const twice = roles.findIndex(
    (role, column) => role !== 'ignored' && role !== 'group' && roles.indexOf(role) < column,
  );
  const headingAt = (column: number): string => header?.cells[column] || String(column + 1);
  if (twice >= 0)
    return {
      code: 'two-columns',
      values: { first: headingAt(roles.indexOf(roles[twice] as ColumnRole)), second: headingAt(twice) },
    };
  const hasName = roles.some((role) => role === 'name' || role === 'firstName' || role === 'lastName');
  // A bare list of addresses or ids names its students by those.
  const isBareList = !roles.includes('ignored') && roles.some((role) => role !== 'group');
  return hasName || isBareList ? undefined : { code: 'no-name-column' };
}

/**
 * Moodle joins a student's groups with commas, and Canvas their sections into a phrase. One group's name may hold
 * a comma or an "and" too, so a cell is cut only where the other rows show its parts to be groups.
 */
function groupSplitter(
  rows: readonly Row[],
  roles: readonly ColumnRole[],
  header: Row | undefined,
): (cell: string) => string[] {
  const whole = new Set(rows.flatMap(({ cells }) => cells.filter((_, column) => roles[column] === 'group')));
  const isMoodle = header?.cells.some(
    (cell, column) => roles[column] === 'group' && /^(groups|grupos|gruppen|groupes)$/i.test(cell),
  );
  return (cell) => {
    if (!cell || NO_GROUP.test(cell)) return [];
    const parts = cell.split(isMoodle ? /, / : /, and |, | and |; /);
    return isMoodle || parts.some((part) => whole.has(part)) ? parts : [cell];
  };
}

function entryOf(
  row: Row,
  rows: readonly Row[],
  roles: readonly ColumnRole[],
  group: string | undefined,
  groupsIn: (cell: string) => string[],
): RosterEntry | RosterProblem {
  const { line, cells } = row;
  const text = filledIn(row).join(', ').slice(0, 120);
  const cell = (role: ColumnRole): string => cells[roles.indexOf(role)] ?? '';
  const others = rows.slice(0, 20).filter((other) => other !== row);
  if (row.hasSwallowed) return { code: 'quote', values: { line } };
  // A stray separator pushes an empty last cell out too, so a row is also held against the others.
  const isLonger =
    cells.length > roles.length &&
    others.length > 0 &&
    others.every((other) => other.cells.length < cells.length);
  if (isLonger || cells.slice(roles.length).some(Boolean)) return { code: 'extra-cells', values: { text } };
  const isLone = filledIn(row).length === 1 && others.some((other) => filledIn(other).length > 1);
  if (isLone && (cells.length === 1 || /\d|^total\b|^group\b|:/i.test(text)))
    return { code: 'lone-cell', values: { text } };

  const [idNumber, email, login, canvasId] = [
    cell('idNumber'),
    cell('email').replace(/^mailto:/, ''),
    cell('login'),
    cell('canvasId'),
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
  const hasNames = roles.some((role) => role === 'name' || role === 'firstName' || role === 'lastName');
  const name = cell('name') || halves || (hasNames ? '' : email || login || idNumber || canvasId);
  if (!name) return { code: 'no-name', values: { text } };
  const listed = cells.flatMap((value, column) => (roles[column] === 'group' ? groupsIn(value) : []));
  const groups = [...new Set(group ? [...listed, group] : listed)];
  const { data, error } = StudentDetails.safeParse({ name, idNumber, email, login, canvasId, groups });
  return data
    ? { ...data, line }
    : {
        code: 'bad-cell',
        values: { field: String(error.issues[0]?.path[0]), detail: error.issues[0]?.message ?? '' },
      };
}

/** Rows with one id and one name are one student, as in a list by section. */
function joinRepeats(entries: readonly RosterEntry[], problems: RosterProblem[]): RosterEntry[] {
  const seen = new Map<string, RosterEntry>();
  const distinct: RosterEntry[] = [];
  for (const entry of entries) {
    const ids = IDENTIFIERS.filter((identifier) => entry[identifier]);
    const keys = ids.length
      ? ids.map((identifier) => `${identifier} ${foldedId(entry, identifier)}`)
      : [`name ${entry.name.toLowerCase()}`];
    const shared = keys.findIndex((key) => seen.has(key));
    const earlier = seen.get(keys[shared] ?? '');
    if (!earlier) {
      distinct.push(entry);
      for (const key of keys) seen.set(key, entry);
      continue;
    }
    const { line, name } = entry;
    const identifier = ids[shared];
    const isSame =
      earlier.name.toLowerCase() === name.toLowerCase() &&
      IDENTIFIERS.every((other) => foldedId(earlier, other) === foldedId(entry, other));
    if (!identifier) problems.push({ code: 'same-name', line, values: { name, other: earlier.line } });
    else if (isSame)
      earlier.groups = [...new Set([...earlier.groups, ...entry.groups])].slice(0, COURSE_LIMITS.groups);
    else
      problems.push({
        code: 'same-id',
        line,
        values: { text: entry[identifier], name, other: earlier.line, otherName: earlier.name },
      });
  }
  return distinct;
}
