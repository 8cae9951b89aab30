import { z } from 'zod';
import { event, flag, number, text, texts, verdict } from './parts.ts';

// The shapes of a duel in a log, since format 2. They import nothing of today's game, which may change.

const both = <Item extends z.ZodType>(item: Item) => z.tuple([item, item]);
const place = z.literal([0, 1]);
export const level = z.enum(['junior', 'mid', 'senior', 'agent']);
export const players = both(z.union([z.object({ seat: text }), z.object({ level })]));

const checks = z.array(
  z.object({
    name: text,
    for: z.literal('merge'),
    run: text,
    expect: z.unknown().optional(),
    throws: text.optional(),
  }),
);
const ticket = z.object({ title: text, branch: text, text, checks, changes: texts });
const round = z.object({ base: text, checks, tickets: both(ticket), merged: text, why: text });

export const duelTerms = {
  duel: z.object({ id: text, title: text, path: text, rounds: z.array(round).min(1) }),
  rules: z.object({
    change: number,
    modelChange: number,
    firstPush: number,
    smallChange: number,
    spareLines: number,
    extraLine: number,
    mostExtraLines: number,
    merge: number,
    firstMerge: number,
    failedCommit: number,
    leastMerge: number,
    cleanMerge: number,
    writeMs: number,
    mergeMs: number,
    graceMs: number,
    pullMs: number,
  }),
};

export const duelled = event('duelled', {
  round: number,
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('paired'), players }),
    z.object({ type: z.literal('stand-in'), pair: number, place, standIn: flag }),
    z.object({
      type: z.literal('opened'),
      pair: number,
      base: text,
      fallback: z.enum(['unmerged', 'unfit']).nullable(),
      changes: both(texts),
    }),
    z.object({
      type: z.literal('move'),
      pair: number,
      place,
      step: number,
      action: z.enum(['run', 'push', 'commit', 'take-model', 'pull', 'give-up', 'ready']),
      by: z.enum(['player', 'stand-in', 'clock']),
      judged: z.object({ text, verdict, footprint: number.optional() }).optional(),
    }),
  ]),
});
