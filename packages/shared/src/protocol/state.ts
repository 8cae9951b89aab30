import { schema, t } from '@colyseus/schema';
import { landedCount, type Racer } from '../match/racer.ts';
import type { Level, Settings } from '../match/settings.ts';
import type { Mode } from '../table/modes.ts';

// What the whole room may see. A player's puzzle travels as a message.

export const SeatState = schema(
  {
    nickname: t.string(),
    level: t.string(),
    ready: t.boolean(),
    connected: t.boolean(),
    racing: t.boolean(),
    landed: t.uint8(),
    fixing: t.boolean(),
    score: t.uint32(),
    streak: t.uint8(),
  },
  'Seat',
);

export const SettingsState = schema(
  {
    pack: t.string(),
    tiers: t.array('uint8'),
    length: t.uint8(),
    seconds: t.uint16(),
    conflictChance: t.float64(),
    opponents: t.array('string'),
    hints: t.boolean(),
    ask: t.boolean(),
    scoring: t.string(),
  },
  'Settings',
);

export const RoomState = schema(
  {
    phase: t.string(),
    mode: t.string(),
    lesson: t.string(),
    host: t.string(),
    settings: t.ref(SettingsState),
    seats: t.map(SeatState),
    round: t.uint32(),
    length: t.uint8(),
    changedAt: t.float64(),
    startsAt: t.float64(),
    endsAt: t.float64(),
    pausedAt: t.float64(),
  },
  'Room',
);
export type RoomState = InstanceType<typeof RoomState>;

export interface SeatSnapshot {
  nickname: string;
  /** Empty for a person. */
  level: Level | 'ghost' | '';
  ready: boolean;
  connected: boolean;
  /** False for someone who came after the start. */
  racing: boolean;
  landed: number;
  fixing: boolean;
  score: number;
  streak: number;
}

/** The state as plain data. Times are on the room's clock, and 0 where there is none. */
export interface RoomSnapshot {
  phase: 'lobby' | 'countdown' | 'racing';
  mode: Mode | 'class';
  /** The lesson's id, in that mode. */
  lesson: string;
  host: string;
  settings: Settings;
  seats: Record<string, SeatSnapshot>;
  /** Which of the room's matches is running, from 1. */
  round: number;
  /** Pull requests in the running race. A small pack gives fewer than the settings ask for. */
  length: number;
  /** When the phase last changed: another reading of the room's clock. */
  changedAt: number;
  startsAt: number;
  endsAt: number;
  pausedAt: number;
}

export function progressOf(
  racer: Racer | undefined,
): Pick<SeatSnapshot, 'racing' | 'landed' | 'fixing' | 'score' | 'streak'> {
  return {
    racing: racer !== undefined,
    landed: racer ? landedCount(racer) : 0,
    fixing: racer?.stage === 'fix',
    score: racer?.score ?? 0,
    streak: racer?.streak ?? 0,
  };
}
