import { z } from 'zod';
import type { Accuracy } from '../match/first-tries.ts';
import type { Recording } from '../match/recording.ts';
import type { FlatPuzzle } from '../puzzle/flat.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { RatingChange } from '../race/views.ts';
import { Nickname } from '../roster/nickname.ts';

/** The body of `POST /api/quick` and `POST /api/daily`. Strangers will see the nickname. */
export const PublicEntry = z.strictObject({ nickname: Nickname.default('Player') });

/** The reply to `GET /api/profile`. */
export interface Profile {
  nickname: string;
  rating: number;
  /** One for each rated race, the oldest first. */
  ratings: (RatingChange & { at: number })[];
  /** The weakest first. */
  concepts: (Accuracy & { concept: string })[];
  /** The latest first. */
  races: { replay: string; at: number; mode: string; place: number; racers: number; score: number }[];
}

export interface DailyPlace {
  place: number;
  nickname: string;
  score: number;
  isMe: boolean;
  /** Null until the day has ended. */
  replay: string | null;
}

export interface DailyBoard {
  /** As 2031-05-17, in UTC. */
  day: string;
  players: number;
  /** The leaders, and after them the one who asks. */
  places: DailyPlace[];
}

/** The reply to `GET /api/daily`. */
export interface Daily {
  today: DailyBoard;
  yesterday: DailyBoard;
  endsAt: number;
  mine: 'untried' | 'started' | 'scored';
}

/** The reply to `GET /api/replays/:id`. */
export type Replay = Omit<Recording, 'deal'> & { deal: (FlatPuzzle | Puzzle)[]; endedAt: number };
