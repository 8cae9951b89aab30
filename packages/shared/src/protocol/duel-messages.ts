import { z } from 'zod';
import type { DuelMove } from '../duel/moves.ts';
import { LIMITS } from '../limits.ts';
import { LEVELS } from '../match/settings.ts';
import { DEAL_LANGUAGES, DEFAULT_LANGUAGE } from '../puzzle/deal-language.ts';
import { Nickname } from '../roster/nickname.ts';

const duelId = z.string().max(400);
const position = { match: z.int().min(0), step: z.int().min(0) };

/** `match` and `step` are those of the view that the move answers. */
export const DuelMoveMessage = z.discriminatedUnion('action', [
  z.strictObject({ ...position, action: z.enum(['take-model', 'pull', 'give-up', 'ready']) }),
  z.strictObject({
    ...position,
    action: z.enum(['run', 'push', 'commit']),
    text: z.string().max(LIMITS.typedText, `may have at most ${LIMITS.typedText} characters`),
  }),
]) satisfies z.ZodType<DuelMove>;
export type DuelMoveMessage = z.output<typeof DuelMoveMessage>;

/** What a client may send to a duel room. */
export const DUEL_MESSAGES = {
  nickname: z.strictObject({ nickname: Nickname }),
  /** The next duel. Null leaves it to chance. */
  choose: z.strictObject({ duel: duelId.nullable() }),
  /** A duel starts when two people are ready, or when one who is alone names an opponent. */
  ready: z.strictObject({ ready: z.boolean(), opponent: z.enum(LEVELS).optional() }),
  /** Frees the seat of a partner who is away. */
  remove: z.strictObject({}),
  /** Asks for the look back at an earlier duel of the room. */
  review: z.strictObject({ match: position.match }),
  leave: z.strictObject({}),
  duel: DuelMoveMessage,
};

/** The body of `POST /api/duels`. */
export const DuelRequest = z.strictObject({
  language: z.enum(DEAL_LANGUAGES).default(DEFAULT_LANGUAGE),
  /** Starts at once, against the AI. Without it the room waits for a second person. */
  opponent: z.enum(LEVELS).optional(),
  duel: duelId.optional(),
});
export type DuelRequest = z.input<typeof DuelRequest>;
