import type { Class } from '@mergerace/shared/classroom/class';
import type { Seat } from '@mergerace/shared/roster/roster';
import { codeFrom } from '../../secrets.ts';

const LENGTH = 8;

/** The second half of the code that a learner hands in files with. It changes when their seat changes hands. */
export function personalCodeOf({ keyHash }: Pick<Seat, 'keyHash'>): string {
  return codeFrom(keyHash, LENGTH);
}

/** The end of a class's own link. Whoever has it did not guess the class's code. */
export function inviteOf({ roster }: Class): string {
  return codeFrom(`invite ${roster.hostHash}`, LENGTH);
}
