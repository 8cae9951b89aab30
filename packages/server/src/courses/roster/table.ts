import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import {
  type RosterProblem,
  type RosterRequest,
  SEPARATORS,
  type Separator,
} from '@mergerace/shared/course/roster-file';
import { parse } from 'csv-parse/sync';
import { headingOf } from './headings.ts';

/** How far down the headings are looked for, below any title. */
const MAX_TITLE_ROWS = 15;
/** A student may have a row for each of their groups. */
const MAX_LINES = 4 * COURSE_LIMITS.students;

export interface Row {
  /** Where it starts, from 1. */
  line: number;
  cells: string[];
  /** A cell holds what looks like further rows, as after a quote that was never closed. */
  hasSwallowed: boolean;
}

export interface Table {
  separator: Separator;
  header: Row | undefined;
  /** Those above the headings, and those below. Neither has empty ones. */
  titles: Row[];
  rows: Row[];
  problem?: RosterProblem;
}

/** A cell as a person reads it, without what spreadsheets add to keep it text. */
function clean(cell: string): string {
  return cell
    .replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))
    .replace(/^'(?=[=+@\d-])/, '')
    .normalize();
}

export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);
/** A rule of dashes says no more than an empty row does. */
const isBlank = ({ cells }: Row): boolean => cells.every((cell) => /^[-=_*`|\s]*$/.test(cell));
const headingsIn = ({ cells }: Row): number => cells.filter(headingOf).length;

function split(
  text: string,
  separator: Separator,
  skip: ReadonlySet<number>,
): Pick<Table, 'rows' | 'problem'> {
  const delimiter = SEPARATORS[separator];
  const rows: Row[] = [];
  let line = 1;
  const take = (cells: string[]): null => {
    const hasSwallowed = cells.some((cell) => cell.trim().includes('\n') && cell.includes(delimiter));
    const row = { line, cells: cells.map(clean), hasSwallowed };
    if (!isBlank(row) && !skip.has(line)) rows.push(row);
    line += cells.join('').split('\n').length;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: take,
    });
    return { rows };
  } catch {
    return { rows, problem: { code: 'quote', values: { line } } };
  }
}

/** The row with the most known headings. One that is a single word above wider rows is a title. */
function headerOf(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const most = Math.max(0, ...top.map(headingsIn));
  if (most > 1) return top.find((row) => headingsIn(row) === most);
  return top.findLast(
    (row, index) =>
      most === 1 &&
      headingsIn(row) === 1 &&
      top.slice(0, index).every((above) => filledIn(above).length === 1 && index < 4),
  );
}

/** How many rows have the commonest number of cells, if that is more than one. */
function evenRows(rows: readonly Row[]): number {
  const counts = Map.groupBy(
    rows.filter(({ cells }) => cells.length > 1),
    ({ cells }) => cells.length,
  );
  return Math.max(0, ...[...counts.values()].map(({ length }) => length));
}

/** Cuts a roster into cells, by the separator that gives known headings, or else rows of one length. */
export function tableOf(
  whole: string,
  { separator: chosen, header: headerLine, skip }: RosterRequest,
): Table {
  const lines = whole.replace(/^\ufeff+/, '').split(/\r\n?|\n/);
  // A spreadsheet may save thousands of empty rows after the last.
  while (/^[\s,;]*$/.test(lines.at(-1) ?? '.')) lines.pop();
  if (lines.length > MAX_LINES)
    return {
      separator: 'comma',
      header: undefined,
      titles: [],
      rows: [],
      problem: { code: 'too-many', values: { limit: COURSE_LIMITS.students } },
    };
  let text = lines.join('\n');
  // Excel's own hint. Its line stays, so that the others keep their numbers.
  const hint = /^"?sep=(.)"?\n/i.exec(text);
  if (hint) text = text.slice(hint[0].length - 1);
  const all = ['tab', 'semicolon', 'comma', 'wideComma'] as const;
  const given = chosen ?? all.find((name) => SEPARATORS[name] === hint?.[1]);

  const tables = (given ? [given] : all).map((separator) => {
    const { rows, problem } = split(text, separator, new Set(skip));
    const header = headerLine === undefined ? headerOf(rows) : rows.find(({ line }) => line === headerLine);
    const named = header && header.cells.length > 1 ? headingsIn(header) : 0;
    return { separator, rows, problem, header, named, even: evenRows(rows) };
  });
  // A sort keeps the order of equals, and a tab or a semicolon is less likely than a comma to be part of a name.
  const [best] = tables.sort((a, b) => b.named - a.named || b.even - a.even) as [(typeof tables)[number]];
  const { separator, rows, header } = best;
  const at = header ? rows.indexOf(header) : -1;
  const table = {
    separator,
    header,
    titles: rows.slice(0, Math.max(0, at)),
    rows: rows.slice(at + 1),
    problem: best.problem,
  };
  const isWider = header?.cells.length === 1 && table.rows.some((row) => filledIn(row).length > 1);
  if (!isWider || headerLine !== undefined) return table;
  // "Name" above "Lovelace, Ada" is one column, and "Students" above "Ada,17" is a title.
  const hasIds = table.rows.every(({ cells }) => cells.slice(1).some((cell) => /[\d@]/.test(cell)));
  if (hasIds || given) return { ...table, header: undefined, titles: rows.slice(0, at + 1) };
  return {
    ...table,
    problem: {
      code: 'separator',
      values: { line: table.rows.find((row) => row.cells.length > 1)?.line ?? 0 },
    },
  };
}
