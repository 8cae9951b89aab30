import { z } from 'zod';
import { oneLine } from '../roster/nickname.ts';
import { COURSE_LIMITS } from './limits.ts';

export const GroupName = oneLine(120);
const optional = z.union([z.literal(''), oneLine(254)]).default('');

/** What a roster says of one person. Every id is text, so that its leading zeros stay. */
export const StudentDetails = z.strictObject({
  name: oneLine(200),
  /** The institution's: Moodle's "ID number", and Canvas's "SIS User ID". */
  idNumber: optional,
  email: optional,
  /** Moodle's "Username", and Canvas's "SIS Login ID". */
  login: optional,
  /** Canvas's own "ID". */
  canvasId: optional,
  groups: z.array(GroupName).max(COURSE_LIMITS.groups).default([]),
});
export type StudentDetails = z.output<typeof StudentDetails>;

/** Each of these, where it is given, belongs to one student of a course. */
export const IDENTIFIERS = ['idNumber', 'canvasId', 'login', 'email'] as const;
export type Identifier = (typeof IDENTIFIERS)[number];

/** A student as their teachers see them. */
export interface Student extends StudentDetails {
  id: string;
  /** Their personal code. */
  key: string;
  /** Empty until they choose one. */
  nickname: string;
  /** They have left the course. Their work is kept, and their code opens nothing. */
  dropped: boolean;
}

export function detailsOf({
  name,
  idNumber,
  email,
  login,
  canvasId,
  groups,
}: StudentDetails): StudentDetails {
  return { name, idNumber, email, login, canvasId, groups };
}

/** The empty group is everybody. */
export function isInGroup({ groups }: Pick<Student, 'groups'>, group: string): boolean {
  return !group || groups.includes(group);
}

const collator = new Intl.Collator('en', { numeric: true });

export function byName(a: Pick<Student, 'name' | 'id'>, b: typeof a): number {
  return collator.compare(a.name, b.name) || collator.compare(a.id, b.id);
}

export const byText = collator.compare;

/** Ids and addresses are compared whatever their case. */
export function foldedId(person: StudentDetails, identifier: Identifier): string {
  return person[identifier].toLowerCase();
}

/** A personal code as it is printed. */
export function spacedKey(key: string): string {
  return key.replace(/(.{4})(?=.)/g, '$1-');
}
