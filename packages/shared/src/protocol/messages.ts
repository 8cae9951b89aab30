import { z } from 'zod';
import type { ConsoleView, LearnerView, ProjectorView } from '../classroom/views.ts';
import type { DuelRoomView } from '../duel/room-view.ts';
import type { DuelView } from '../duel/view.ts';
import { LIMITS } from '../limits.ts';
import type { Move } from '../match/moves.ts';
import type { Review } from '../match/review.ts';
import { ALL_LEVELS, type Settings } from '../match/settings.ts';
import type { View } from '../match/view.ts';
import { PICKS } from '../merge/resolution.ts';
import { DEAL_LANGUAGES, LANGUAGE_CHOICES } from '../puzzle/deal-language.ts';
import { TIERS } from '../puzzle/tiers.ts';
import type { RoomSnapshot } from '../race/snapshot.ts';
import type { Outcome } from '../race/views.ts';
import { Refusal, type SentRefusal } from '../refusal.ts';
import { Nickname } from '../roster/nickname.ts';
import type { SentView, Step } from './sent-view.ts';

const SettingsChange = z
  .strictObject({
    pack: z.string().max(200),
    language: z.enum(LANGUAGE_CHOICES),
    tiers: z
      .array(z.literal(TIERS))
      .min(1)
      .max(TIERS.length)
      .transform((tiers) => [...new Set(tiers)].sort()),
    length: z.int().min(1).max(LIMITS.length),
    seconds: z.int().min(0).max(LIMITS.seconds),
    conflictChance: z.number().min(0).max(1),
    opponents: z.array(z.enum(ALL_LEVELS)).max(LIMITS.opponents),
    hints: z.boolean(),
    ask: z.boolean(),
    scoring: z.enum(['speed', 'accuracy']),
  })
  .exactPartial() satisfies z.ZodType<Partial<Settings>>;

const position = { pr: z.int().min(0), step: z.int().min(0) };
const TypedText = z.string().max(LIMITS.typedText, `may have at most ${LIMITS.typedText} characters`);

const TypedFiles = z
  .array(z.strictObject({ path: z.string().max(200), text: TypedText }))
  .min(1)
  .max(10)
  .refine(
    (files) => files.reduce((sum, { text }) => sum + text.length, 0) <= LIMITS.typedText,
    `may have at most ${LIMITS.typedText} characters together`,
  );

export const MoveMessage = z.discriminatedUnion('action', [
  z.strictObject({
    ...position,
    action: z.enum(['auto-merge', 'next', 'hint', 'ask', 'continue', 'skip', 'abort']),
  }),
  z.strictObject({
    ...position,
    action: z.literal('resolve'),
    resolution: z.union([
      z.strictObject({ pick: z.enum(PICKS) }),
      z.strictObject({ text: TypedText }),
      z.strictObject({ regenerate: z.literal(true) }),
      z.strictObject({ edits: TypedFiles }),
    ]),
  }),
]) satisfies z.ZodType<Move>;

/** What a client may send to a race room. */
export const RACE_MESSAGES = {
  nickname: z.strictObject({ nickname: Nickname }),
  ready: z.strictObject({ ready: z.boolean() }),
  settings: SettingsChange,
  /** `force` starts without those who are not ready. */
  start: z.strictObject({ force: z.boolean().optional() }),
  end: z.strictObject({}),
  /** Gives up the seat. The room answers by closing the socket with `CLOSE_LEFT`. */
  leave: z.strictObject({}),
  /** The host frees the seat of somebody who is away. */
  remove: z.strictObject({ seat: z.string().max(20) }),
  move: MoveMessage,
};

export type MessagesOf<Schemas> = { [Type in keyof Schemas]: z.output<Schemas[Type]> };
export type RaceMessages = MessagesOf<typeof RACE_MESSAGES>;

/** The reply to `GET /api/rooms/:code/reviews/:round`. Only a race has an outcome. */
export interface SavedReview extends Pick<RoomSnapshot, 'mode' | 'lesson'> {
  seat: string;
  review: Review;
  outcome: Outcome | null;
}

/** The reply to `GET /api/rooms/:code/seat`: what waits in a room for the holder of a seat. */
export interface SeatStatus extends Pick<RoomSnapshot, 'lesson' | 'finished'> {
  mode: RoomSnapshot['mode'] | 'duel';
  /** `playing`: they have puzzles left. `waiting`: for a race or round to start or end. */
  status: 'playing' | 'waiting' | 'over';
  /** Of a class. */
  title: string | null;
  /** Of open homework. */
  deadline: number | null;
}

/** What a room sends to one client. What all may see is in the room's state. */
export interface ServerMessages {
  /** `key` opens the same seat again. `now` is the room's clock. */
  welcome: { seat: string; key: string; now: number };
  view: SentView;
  step: Step;
  review: Review;
  refused: SentRefusal;
  /** After the review, once the result is on record. */
  outcome: Outcome;
  /** For a spectator: a puzzle that all players have seen, and after the race its replay. */
  spectacle: { view: View | null; replay: string | null };
  /** A class has no shared state. Each audience gets a view of its own. */
  class: LearnerView;
  projector: ProjectorView;
  console: ConsoleView;
  /** A player's duel, in a duel room or a class. */
  duel: DuelView;
  'duel-room': DuelRoomView;
  'duel-review': DuelView;
  /** For the host: the code that opens a learner's seat on a new device. */
  'seat-code': { learner: string; code: string };
}

/** The body of `POST /api/rooms`. A lesson, practice or ghost room seats one, and starts at once. */
export const RoomRequest = z
  .strictObject({
    settings: SettingsChange.optional(),
    /** What the built-in pack is dealt in, unless `settings` say otherwise. A ghost brings its own deal. */
    language: z.enum(DEAL_LANGUAGES).optional(),
    /** Starts the race as soon as the host is seated. */
    start: z.boolean().optional(),
    lesson: z.string().max(200).optional(),
    practice: z.array(z.string().max(200)).min(1).max(100).optional(),
    /** The lessons that the player has finished. Practice then keeps to what those have taught. */
    learned: z.array(z.string().max(200)).max(100).optional(),
    /** A player of a finished race, to race against on the same deal. */
    ghost: z.strictObject({ replay: z.string().max(100), racer: z.string().max(20) }).optional(),
  })
  .refine(
    ({ settings, lesson, practice, ghost }) =>
      [settings, lesson, practice, ghost].filter(Boolean).length <= 1,
    {
      error: 'give only one of settings, lesson, practice and ghost',
    },
  );
export type RoomRequest = z.output<typeof RoomRequest>;

/** The body of `POST /api/rooms/:code/seats`. */
export const SeatRequest = z.strictObject({
  nickname: Nickname.default('Player'),
  /** The seat's secret. A new one makes a new seat when its socket connects, and a known one opens its seat again. */
  key: z.string().min(16).max(100).optional(),
  /** A host's key is the class's secret. A watcher has no seat, and sees what anyone with the code may. */
  role: z.enum(['player', 'host', 'watcher']).default('player'),
  /** The key of the guest whose profile the results go to. A class takes no notice of it. */
  guest: z.string().max(100).optional(),
  /** From the host of a class: moves a learner's seat to `key`. */
  seatCode: z.string().max(100).optional(),
  /** From a class's own link. It lets a newcomer in from a network that has sent too many wrong codes. */
  invite: z.string().max(100).optional(),
});
export type SeatRequest = z.output<typeof SeatRequest>;

/** Parses what a client sent, or throws a `Refusal` that names the field. */
export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value ?? {});
  const issue = error?.issues[0];
  if (!issue) return data as z.output<Schema>;
  const tooLarge = issue.code === 'too_big' && issue.origin === 'string';
  const field = issue.path.join('.').slice(0, 100) || 'message';
  throw new Refusal(tooLarge ? 'field-too-large' : 'bad-field', {
    field,
    detail: issue.message.slice(0, 198),
  });
}
