import { z } from 'zod';
import { fromFlat } from '../puzzle/flat.ts';
import type { Format } from './format.ts';
import * as parts from './parts.ts';

const { event, text, texts, number } = parts;

/** This format stored no rules. All its matches were played by these. */
const rules = {
  keyed: 100,
  typed: 50,
  open: 10,
  // It had no choices about a file.
  choice: 0,
  wrong: -80,
  streakStep: 10,
  longestStreak: 5,
  speedBonus: 0.5,
  speedWindowMs: 30_000,
  hintCost: 0.25,
  askCost: 0.5,
  maxLagMs: 300,
  countdownMs: 3000,
  fixWaitMs: 2000,
  maxFixes: 2,
  triesPerFix: 2,
  maxHandIns: 20,
};

const deal = z.array(
  z
    .object({
      ...parts.about,
      ...parts.commits,
      ...parts.file,
      ...parts.key,
      kind: z.enum(['conflict', 'clean', 'broken']),
      proposals: z.array(texts.nullable()),
    })
    .transform(fromFlat),
);
const lineUp = { deal, ...parts.rivals };

function withSeat<Event extends { learner: string }>({ learner, ...rest }: Event) {
  return { ...rest, seat: learner };
}

export const FORMAT_1: Format = {
  deal,
  raceCreated: event('created', {
    ...parts.raceCreated,
    preset: z
      .object(lineUp)
      .transform((preset) => ({ ...preset, rules }))
      .optional(),
  }),
  raceEvent: z.discriminatedUnion('type', [
    parts.played,
    parts.settingsChanged,
    event('seated', parts.joined).transform((seated) => ({ ...seated, type: 'joined' as const })),
    event('unseated', { seats: texts }).transform((unseated) => ({ ...unseated, type: 'left' as const })),
    event('renamed', { seat: text, nickname: text }),
    event('started', { ...lineUp, id: text, startsAt: number }).transform((started) => ({
      ...started,
      rules,
      late: [],
    })),
  ]),
  classCreated: event('created', {
    title: text,
    scoring: parts.scoring,
    hostHash: text,
    rounds: z.array(z.object({ plan: parts.roundPlan, deal })),
  }).transform((created) => ({ ...created, rules })),
  classEvent: z.discriminatedUnion('type', [
    parts.played,
    parts.reclaimed,
    parts.locked,
    ...parts.roundEvents,
    event('joined', parts.joined),
    event('renamed', { learner: text, nickname: text }).transform(withSeat),
    event('removed', { learner: text }).transform(withSeat),
    event('handed-back', { learner: text, codeHash: text }).transform(withSeat),
  ]),
};
