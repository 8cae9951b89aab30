/** Leaves out the characters that are read as one another. */
export const CODE_ALPHABET = 'ABCDEFGHJKMNPQRTUVWXY346789';
export const CODE_LENGTH = 6;

/** A code as it was typed, or the link that holds it, in the form that rooms go by. */
export function readCode(typed: string): string {
  return typed.replace(/^.*\/r\/|[/?#].*$|[\s-]/g, '').toUpperCase();
}

/** The socket is closed with this when the same seat has been opened somewhere else. */
export const CLOSE_SEAT_TAKEN_OVER = 4100;
