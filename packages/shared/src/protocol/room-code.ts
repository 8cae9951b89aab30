/** Characters that people confuse, such as O and 0, appear in it only once. */
export const CODE_ALPHABET = '0123456789ACDEFHJKMNPRTVWXY';
export const CODE_LENGTH = 6;
/** A student's personal code is typed where a room's is, and told from it by its length. */
export const STUDENT_KEY_LENGTH = 12;

/** What may be typed for a character of the alphabet, on a Cyrillic or Greek keyboard too. */
const LOOK_ALIKES = {
  0: 'OQОΟ',
  1: 'IL|ІΙ',
  2: 'ZΖ',
  3: 'З',
  5: 'S',
  6: 'G',
  8: 'BВΒ',
  A: 'АΑ',
  C: 'С',
  E: 'ЕΕ',
  H: 'НΗ',
  K: 'КΚ',
  M: 'МΜ',
  N: 'Ν',
  P: 'РΡ',
  T: 'ТΤ',
  V: 'U',
  X: 'ХΧ',
  Y: 'УΥ',
};
const MEANT = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([meant, typed]) => [...typed].map((other) => [other, meant])),
);

/** Turns a code as it was typed, or a link that holds one, into the room's own spelling of it. */
export function readCode(typed: string): string {
  const bare = typed.normalize('NFKC').replace(/^.*\/[rcd]\/|[/?#].*$|[\s\p{Pd}]/gu, '');
  return [...bare.toUpperCase()].map((character) => MEANT.get(character) ?? character).join('');
}

/** Why a room closes a socket for good. After any other close, a client comes back. */
export const CLOSE_SEAT_TAKEN_OVER = 4100;
export const CLOSE_REMOVED = 4101;
export const CLOSE_DELETED = 4102;
export const CLOSE_LEFT = 4103;
