import { z } from 'zod';
import { duelled, duelTerms } from './duel-parts.ts';
import type { Format } from './format.ts';
import * as parts from './parts.ts';

const { event, text, texts, number } = parts;

const rules = z.object({
  keyed: number,
  typed: number,
  open: number,
  choice: number,
  wrong: number,
  streakStep: number,
  longestStreak: number,
  speedBonus: number,
  speedWindowMs: number,
  hintCost: number,
  askCost: number,
  maxLagMs: number,
  countdownMs: number,
  fixWaitMs: number,
  maxFixes: number,
  triesPerFix: number,
  maxHandIns: number,
});

const content = z.object({
  stops: z.array(parts.stop).min(1),
  key: z.object({
    ...parts.key,
    format: number.optional(),
    command: z.object({ run: text, seconds: number, files: z.record(text, text) }).optional(),
    proof: z.array(z.object({ text, isSide: parts.flag, verdict: parts.verdict })).optional(),
  }),
});

const deal = z.array(z.object({ ...parts.about, ...content.shape, original: content.optional() }));

const lineUp = {
  deal,
  ...parts.rivals,
  rules: rules.optional(),
  skills: z.record(text, z.object({ mu: number, sigma: number })).optional(),
};

export const roomEvents = [
  parts.played,
  parts.reclaimed,
  parts.locked,
  event('joined', parts.joined),
  event('renamed', { seat: text, nickname: text }),
  event('left', { seats: texts }),
  event('removed', { seat: text }),
  event('handed-back', { seat: text, codeHash: text }),
] as const;

export const FORMAT_2: Format = {
  deal,
  raceCreated: event('created', { ...parts.raceCreated, preset: z.object(lineUp).optional() }),
  raceEvent: z.discriminatedUnion('type', [
    ...roomEvents,
    parts.settingsChanged,
    event('started', { ...lineUp, id: text, startsAt: number, rules, late: texts }),
  ]),
  classCreated: event('created', {
    title: text,
    scoring: parts.scoring,
    rules,
    hostHash: text,
    course: z.object({ id: text, isAttempt: parts.flag }).optional(),
    rounds: z.array(
      z.object({
        plan: parts.roundPlan.extend({ duel: text.optional() }),
        deal,
        duel: z.object(duelTerms).optional(),
      }),
    ),
  }),
  classEvent: z.discriminatedUnion('type', [
    ...roomEvents,
    ...parts.roundEvents,
    duelled,
    event('reopened', { round: number, ms: number }),
    event('homework-reopened', { deadline: number }),
    event('terms', { hosts: texts, reviewsAt: number.nullable() }),
  ]),
};
