import { z } from 'zod';
import { LIMITS } from '../limits.ts';

/** One line of a user's own text. */
export function oneLine(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize()
    .min(1, 'must not be empty')
    .max(maxLength, `may have at most ${maxLength} characters`)
    .regex(/^[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u, 'must not hold control characters');
}

export const Nickname = oneLine(LIMITS.nickname);

/** Equal nicknames are told apart by a number. */
export function distinctNickname(nickname: string, others: readonly { nickname: string }[]): string {
  const fold = (name: string): string =>
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  const taken = new Set(others.map((other) => fold(other.nickname)));
  let distinct = nickname;
  for (let number = 2; taken.has(fold(distinct)); number++) distinct = `${nickname} ${number}`;
  return distinct;
}
