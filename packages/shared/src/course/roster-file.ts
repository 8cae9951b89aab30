import { z } from 'zod';
import type { Values } from '../refusal.ts';
import { COURSE_LIMITS } from './limits.ts';
import { GroupName, type StudentDetails } from './student.ts';

/** What a column of a roster can hold. */
export const COLUMN_ROLES = [
  'ignored',
  'name',
  'firstName',
  'lastName',
  'idNumber',
  'email',
  'login',
  'canvasId',
  'group',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const SEPARATORS = { comma: ',', wideComma: '，', semicolon: ';', tab: '\t', none: '\0' } as const;
export type Separator = keyof typeof SEPARATORS;

/** What spreadsheets save in where it is not Unicode. */
export const ENCODINGS = [
  'windows-1252',
  'windows-1250',
  'windows-1254',
  'windows-1251',
  'macintosh',
  'gb18030',
  'big5',
  'shift_jis',
  'euc-kr',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

const MAX_BYTES = COURSE_LIMITS.rosterKilobytes * 1024;
const tooLarge = `may have at most ${COURSE_LIMITS.rosterKilobytes} KB`;

/** A roster, pasted as `text` or uploaded as `file` in base64, and the teacher's answers where it is ambiguous. */
export const RosterRequest = z.strictObject({
  text: z.string().max(MAX_BYTES, tooLarge).optional(),
  file: z
    .string()
    .max(Math.ceil(MAX_BYTES / 3) * 4, tooLarge)
    .optional(),
  encoding: z.enum(ENCODINGS).optional(),
  separator: z.enum(['comma', 'wideComma', 'semicolon', 'tab', 'none']).optional(),
  /** The line of the headings, from 1, or 0 if there is none. */
  header: z.int().min(0).optional(),
  columns: z.array(z.enum(COLUMN_ROLES)).max(1000).optional(),
  /** Lines to leave out. */
  skip: z.array(z.int()).max(COURSE_LIMITS.students).default([]),
  /** A group that everybody in it is put in. */
  group: GroupName.optional(),
  /** Drops the students of the course whom it does not list. */
  dropMissing: z.boolean().default(false),
  /** To confirm: the `digest` of the preview that the teacher saw. */
  seen: z.string().max(100).optional(),
});
export type RosterRequest = z.output<typeof RosterRequest>;

// biome-ignore format: one a line would run long
export type ProblemCode =
  | 'workbook' | 'encoding' | 'damaged' | 'empty' | 'too-many' | 'quote' | 'separator' | 'columns' | 'two-columns' | 'no-name-column'
  | 'extra-cells' | 'note' | 'no-name' | 'not-email' | 'not-id' | 'rounded-id' | 'too-long' | 'control-character'
  | 'same-id' | 'same-name' | 'two-students' | 'other-name';

/** Why a roster cannot be read for certain. One with a line goes away if that line is left out. */
export interface RosterProblem {
  code: ProblemCode;
  line?: number;
  values?: Values;
}

export interface RosterEntry extends StudentDetails {
  line: number;
}

/** How a roster was read, as far as it could be. */
export interface RosterReading {
  problems: RosterProblem[];
  /** Where the encoding is in doubt: a line as each one reads it. */
  readings: { encoding: Encoding; sample: string }[];
  separator: Separator;
  header: number;
  columns: { heading: string; role: ColumnRole; samples: string[] }[];
  /** Lines that list no student. */
  skipped: { line: number; text: string }[];
  entries: RosterEntry[];
}

/** The reply to `POST /api/courses/:course/roster/preview`. */
export interface RosterPreview extends Omit<RosterReading, 'entries'> {
  entries: (RosterEntry & { change: 'new' | 'changed' | 'same' })[];
  /** The names of the course's students whom it does not list. */
  missing: string[];
  digest: string;
}
