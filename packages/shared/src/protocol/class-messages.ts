import { z } from 'zod';
import { Nickname } from '../roster/nickname.ts';
import { DuelMoveMessage } from './duel-messages.ts';
import { MoveMessage } from './messages.ts';

const index = z.int().min(0).max(1000);
const learner = z.string().max(20);
const nothing = z.strictObject({});

/** What a learner may send to a class. */
export const LEARNER_MESSAGES = {
  move: MoveMessage,
  duel: DuelMoveMessage,
  /** Asks for their own review of a round. */
  review: z.strictObject({ round: index }),
};

/** What only the host may send. Rounds, puzzles and chunks are counted from 0. */
export const HOST_MESSAGES = {
  start: z.strictObject({ round: index }),
  skip: z.strictObject({ round: index, skipped: z.boolean() }),
  pause: z.strictObject({ paused: z.boolean() }),
  /** More time for one learner, or else for all. */
  extend: z.strictObject({ seconds: z.int().min(1).max(3600), learner: learner.optional() }),
  end: nothing,
  /** Takes back the end of a round. */
  reopen: z.strictObject({ round: index }),
  /** Opens the remaining rounds as homework, or with `reopen` the homework that has closed. */
  homework: z.strictObject({
    deadline: z.int().min(0).max(4_102_444_800_000),
    reopen: z.boolean().optional(),
  }),
  lock: z.strictObject({ locked: z.boolean() }),
  rename: z.strictObject({ learner, nickname: Nickname }),
  remove: z.strictObject({ learner }),
  'hand-back': z.strictObject({ learner }),
  accept: z.strictObject({ round: index, pr: index, chunk: index, group: z.int(), accepted: z.boolean() }),
  /** What this console looks at. */
  focus: z.strictObject({ round: index, pr: index.nullable(), chunk: index.optional() }),
  /** Puts the debrief of a puzzle's `chunk`, or its first, on the projector. A null `pr` takes it off. */
  reveal: z.strictObject({ round: index, pr: index.nullable(), chunk: index.optional() }),
};

/** The body of `POST /api/submissions`. */
export const Submission = z.strictObject({
  code: z.string().max(100),
  puzzle: z.string().max(300),
  text: z.string().max(256 * 1024, 'may have at most 256 KB'),
});
export type Submission = z.output<typeof Submission>;
