import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import type {
  ColumnRole,
  RosterEntry,
  RosterProblem,
  RosterReading,
  RosterRequest,
} from '@mergerace/shared/course/roster-file';
import { foldedId, IDENTIFIERS } from '@mergerace/shared/course/student';
import { columnsByContent, columnsByHeading } from './columns.ts';
import { decodeRoster } from './decode.ts';
import { entryOf, groupSplitter, isName, textOf } from './entry.ts';
import { bare, isCanvas, type Meaning, meaningsOf } from './headings.ts';
import { filledIn, type Row, tableOf } from './table.ts';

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
const REPEATABLE: ColumnRole[] = ['ignored', 'group', 'lastName'];
const TITLE = /\d|\b(roster|list|class|course|students|lista|listado|curso)\b|名单|名册/i;
const STAFF =
  /teacher|instructor|lecturer|^ta$|assistant|observer|designer|manager|profesor|docente|gestor|教师|助教|管理员/i;
const LEARNER = /student|learner|estudiante|alumn|学生|学员/i;
/** Canvas keeps its headings in English, but names its test student in the teacher's tongue. */
const CANVAS_ROWS =
  /^(pointspossible|studenttest|teststudent|(estudiante|alumno)deprueba|prueba(estudiante|alumno)de|测试学生)$/;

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

  const above = header ? [] : loneRowsAbove(table.rows);
  const nobody = new Set(header ? nonStudentsIn(table.rows, header) : above.filter(isTitle));
  const rows = table.rows.filter((row) => !nobody.has(row));
  const found = header ? columnsByHeading(header, rows) : columnsByContent(table.rows.slice(above.length));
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
    skipped: [...table.titles, ...nobody].map((row) => ({
      line: row.line,
      text: textOf(row),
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
    const entry: RosterEntry | RosterProblem = above.includes(row)
      ? { code: 'note', values: { text: textOf(row) } }
      : entryOf(row, rows, roles, request.group, groupsIn);
    if ('code' in entry) problems.push({ ...entry, line: row.line });
    return 'code' in entry ? [] : entry;
  });
  const distinct = joinRepeats(entries, problems);
  if (distinct.length > limit) problems.unshift({ code: 'too-many', values: { limit } });
  return { ...reading, problems, entries: distinct };
}

/** Without headings, a lone phrase above rows of several cells may be a title, or a student who has no id. */
function loneRowsAbove(rows: readonly Row[]): Row[] {
  const first = rows.findIndex((row) => filledIn(row).length > 1);
  const below = rows.slice(first);
  return below.length > 1 && below.every((row) => filledIn(row).length > 1) ? rows.slice(0, first) : [];
}

const isTitle = (row: Row): boolean => TITLE.test(textOf(row));

/** Finds the headings again, teachers, and what Canvas puts in its gradebook besides students. */
function nonStudentsIn(rows: readonly Row[], header: Row): Row[] {
  const [headings, fromCanvas] = [meaningsOf(header.cells), isCanvas(header.cells)];
  return rows.filter(({ cells }) => {
    if (String(cells) === String(header.cells)) return true;
    const under = (...meanings: Meaning[]): string[] =>
      cells.filter((_, column) => meanings.some((meaning) => meaning === headings[column]?.meaning));
    const [role = ''] = under('role');
    if (STAFF.test(role) && !LEARNER.test(role)) return true;
    if (!fromCanvas) return false;
    const name = bare(under('name', 'lastName', 'firstName').join(''));
    const ids = under(...IDENTIFIERS);
    return CANVAS_ROWS.test(name) || !(name || ids.some(Boolean));
  });
}

function faultOf(roles: readonly ColumnRole[], header: Row | undefined): RosterProblem | undefined {
  const twice = roles.findIndex((role, column) => !REPEATABLE.includes(role) && roles.indexOf(role) < column);
  const headingAt = (column: number): string => header?.cells[column] || String(column + 1);
  if (twice >= 0)
    return {
      code: 'two-columns',
      values: { first: headingAt(roles.indexOf(roles[twice] as ColumnRole)), second: headingAt(twice) },
    };
  const hasName = roles.some(isName);
  // A bare list of addresses or ids names its students by those.
  const isBareList = !roles.includes('ignored') && roles.some((role) => role !== 'group');
  return hasName || isBareList ? undefined : { code: 'no-name-column' };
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
