import { hash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET } from '@mergerace/shared/protocol/room-code';

export function newSecret(): string {
  return randomBytes(18).toString('base64url');
}

/** Secrets are stored, and compared, only in this form. They are random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

/** For people to read out and type. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** The same secret always gives the same code, and the code does not lead back to it. */
export function codeFrom(secret: string, length: number): string {
  return [...hash('sha256', secret, 'buffer').subarray(0, length)]
    .map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length])
    .join('');
}
