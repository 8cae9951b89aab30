import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { ALL_LEVELS, BUILT_IN_PACK } from '../match/settings.ts';
import { LANGUAGE_CHOICES } from '../puzzle/deal-language.ts';
import { TIERS } from '../puzzle/tiers.ts';
import { oneLine } from '../roster/nickname.ts';

const names = z.array(z.string().max(200));

/** A round deals the puzzles that it names, or else `length` of its concepts, or else of its tiers. */
export const RoundPlan = z.strictObject({
  title: oneLine(80),
  /** For the host alone. */
  notes: z.string().max(2000).default(''),
  pack: z.string().max(200).default(BUILT_IN_PACK),
  /** Narrows what is dealt by concept or tier. Named puzzles are dealt as they are. */
  language: z.enum(LANGUAGE_CHOICES).default('default'),
  puzzles: names.max(LIMITS.length).default([]),
  concepts: names.max(50).default([]),
  tiers: z.array(z.literal(TIERS)).max(TIERS.length).default([]),
  length: z.int().min(1).max(LIMITS.length).default(5),
  /** The id of one of the pack's duels. The round is then that duel, and deals no puzzles. */
  duel: z.string().max(200).optional(),
  /** The time limit; 0 is untimed. */
  seconds: z.int().min(0).max(LIMITS.seconds).default(0),
  /** A warm-up does not count towards the score. */
  scored: z.boolean().default(true),
  opponent: z.enum(ALL_LEVELS).nullable().default(null),
  hints: z.boolean().default(false),
  ask: z.boolean().default(false),
  /** Solved in real repositories, and handed in with `mergerace check --submit`. */
  terminal: z.boolean().default(false),
});
export type RoundPlan = z.output<typeof RoundPlan>;

const rounds = z.array(RoundPlan).min(1, 'a class needs a round').max(LIMITS.rounds);

/** A ready plan, as it is shipped. */
export const ClassPlan = z.strictObject({
  title: oneLine(80),
  minutes: z.int().min(1),
  summary: z.string(),
  rounds,
});
export type ClassPlan = z.output<typeof ClassPlan>;

/** The body of `POST /api/classes`. */
export const ClassRequest = z.strictObject({
  title: oneLine(80),
  scoring: z.enum(['speed', 'accuracy']).default('speed'),
  rounds,
});
export type ClassRequest = z.output<typeof ClassRequest>;

/** A plan as it is exported. */
export const PlanFile = ClassRequest.extend({ format: z.literal(1) });
