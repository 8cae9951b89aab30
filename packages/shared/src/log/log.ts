import type { z } from 'zod';
import { applyClassEvent, type Class, type ClassEvent, createClass } from '../classroom/class.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { applyRaceEvent, createRaceRoom, type RaceEvent, type RaceRoom } from '../race/race-room.ts';
import type { Format } from './format.ts';
import { FORMAT_1 } from './format-1.ts';
import { FORMAT_2 } from './format-2.ts';

/** What is written today. Once it is released, a change to the shape or meaning of an event needs the next number. */
export const LOG_FORMAT = 2;
const FORMATS: Record<number, Format> = { 1: FORMAT_1, 2: FORMAT_2 };

/** JSON as it was stored. A row of a log holds an array of events, and one log may hold rows of several formats. */
export interface Stored {
  format: number;
  body: string;
}

/** How the log of one kind of room adds up to its state. */
export interface Reducer<State, Event> {
  /** Decodes the event that made the room, and gives the first state. */
  start(format: Format, created: unknown): State;
  events(format: Format): z.ZodType<Event>;
  apply(state: State, event: Event): State;
}

export const RACE_LOG: Reducer<RaceRoom, RaceEvent> = {
  start: (format, created) => createRaceRoom(format.raceCreated.parse(created)),
  events: (format) => format.raceEvent,
  apply: applyRaceEvent,
};

export const CLASS_LOG: Reducer<Class, ClassEvent> = {
  start: (format, created) => createClass(format.classCreated.parse(created)),
  events: (format) => format.classEvent,
  apply: applyClassEvent,
};

/** A row that cannot be decoded, or whose events are not in order. It quotes nothing of the row. */
export class UnreadableRow extends Error {
  constructor(row: number, { format }: Stored) {
    super(`row ${row}, of format ${format}`);
  }
}

function formatOf({ format }: Stored): Format {
  const found = FORMATS[format];
  if (!found) throw new RangeError(`format ${format}`);
  return found;
}

/** The state that a log adds up to. `visit` is told each event but the first, with the state after it. */
export function fold<State, Event>(
  reducer: Reducer<State, Event>,
  rows: readonly Stored[],
  visit?: (event: Event, state: State) => void,
): State | undefined {
  let state: State | undefined;
  for (const [index, row] of rows.entries()) {
    try {
      const format = formatOf(row);
      for (const stored of JSON.parse(row.body) as unknown[]) {
        if (state === undefined) state = reducer.start(format, stored);
        else {
          const event = reducer.events(format).parse(stored);
          state = reducer.apply(state, event);
          visit?.(event, state);
        }
      }
    } catch {
      throw new UnreadableRow(index, row);
    }
  }
  return state;
}

export function decodeDeal(stored: Stored): Puzzle[] {
  return formatOf(stored).deal.parse(JSON.parse(stored.body));
}
