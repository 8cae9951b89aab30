import type { z } from 'zod';
import type { ClassCreated, ClassEvent } from '../classroom/class.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { RaceCreated, RaceEvent } from '../race/race-room.ts';

/** Reads what one log format stored into today's types. A change to those types stops it from compiling. */
export interface Format {
  deal: z.ZodType<Puzzle[]>;
  raceCreated: z.ZodType<RaceCreated>;
  raceEvent: z.ZodType<RaceEvent>;
  classCreated: z.ZodType<ClassCreated>;
  classEvent: z.ZodType<ClassEvent>;
}
