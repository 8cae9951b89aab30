import type { Lines } from '@mergerace/shared/merge/lines';
import type { Versions } from '@mergerace/shared/merge/merge';
import { type Pick, picksGiving } from '@mergerace/shared/merge/resolution';

export const PICK_NAMES: Record<Pick, string> = {
  local: 'Local',
  remote: 'Remote',
  'both-local-first': 'Both, local first',
  'both-remote-first': 'Both, remote first',
};

export function nameResolution(chunk: Versions, lines: Lines): string {
  const [pick] = picksGiving(chunk, lines);
  return pick ? PICK_NAMES[pick] : 'Typed';
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function clockTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** The label of a racer who is no person. */
export function levelName(level: string): string {
  return level === 'ghost' ? level : `AI · ${level}`;
}

export function conceptName(concept: string): string {
  return concept.replaceAll('-', ' ');
}
