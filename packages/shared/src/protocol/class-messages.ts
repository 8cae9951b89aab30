import { z } from 'zod';
import { isSafePath } from '../merge/safe-path.ts';
import { WHOLE_LIMITS } from '../puzzle/whole/merge-file.ts';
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

const Change = z.strictObject({
  path: z.string().max(200).refine(isSafePath, 'must be a path inside the repository'),
  text: z.string().optional(),
  base64: z.base64().optional(),
});

/** The body of `POST /api/submissions`. It has the `text` of a puzzle's one file, or the `changes` of a whole merge. */
export const Submission = z
  .strictObject({
    code: z.string().max(100),
    puzzle: z.string().max(300),
    text: z
      .string()
      .max(256 * 1024, 'may have at most 256 KB')
      .optional(),
    changes: z
      .array(Change)
      .max(3 * WHOLE_LIMITS.files)
      .optional(),
  })
  .refine(({ text, changes }) => (text === undefined) !== (changes === undefined), {
    path: ['text'],
    message: 'give either "text" or "changes"',
  });
export type Submission = z.output<typeof Submission>;
