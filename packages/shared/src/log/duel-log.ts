import { z } from 'zod';
import { applyDuelRoomEvent, createDuelRoom, type DuelRoom, type DuelRoomEvent } from '../duel/duel-room.ts';
import { duelled, duelTerms, level, players } from './duel-parts.ts';
import { roomEvents } from './format-2.ts';
import type { Reducer } from './log.ts';
import { event, number, text } from './parts.ts';

const created = event('created', {
  language: z.enum(['javascript', 'typescript', 'python', 'java']),
  opponent: level.optional(),
  duel: text.optional(),
});
const events = z.discriminatedUnion('type', [
  ...roomEvents,
  duelled,
  event('started', { ...duelTerms, startsAt: number, players }),
]);

/** Duel rooms came with format 2, so they have one decoder. */
export const DUEL_LOG: Reducer<DuelRoom, DuelRoomEvent> = {
  start: (_, first) => createDuelRoom(created.parse(first)),
  events: () => events,
  apply: applyDuelRoomEvent,
};
