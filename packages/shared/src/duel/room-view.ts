import { languageOf } from '../languages/languages.ts';
import type { Duel } from './duel.ts';

export interface DuelSummary extends Pick<Duel, 'id' | 'title'> {
  language: string;
  rounds: number;
}

/** What both seats of a duel room may see, apart from the duel itself. */
export interface DuelRoomView {
  seats: { id: string; nickname: string; connected: boolean; ready: boolean; wins: number }[];
  aiWins: number;
  /** The number of the latest duel if this seat plays or played in it, and else 0. */
  match: number;
  /** The duels before that one, which this seat can look back at. */
  earlier: { match: number; title: string }[];
  isRunning: boolean;
  /** The server cannot store moves, and has stopped the clock until it can. */
  stalled: boolean;
  chosen: string | null;
  /** Between duels: those that can be chosen. */
  duels: DuelSummary[];
}

export function summaryOf({ id, title, path, rounds }: Duel): DuelSummary {
  return { id, title, language: languageOf(path).name, rounds: rounds.length };
}
