import { landedCount, type Racer } from '../match/racer.ts';
import type { Level, Settings } from '../match/settings.ts';
import type { Mode } from './modes.ts';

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

/** What all players of a room may see. Times are on the room's clock, and 0 where there is none. */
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
  /** The server cannot store moves, and has stopped the clock until it can. */
  stalled: boolean;
  /** How many of the room's matches are over. */
  finished: number;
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
