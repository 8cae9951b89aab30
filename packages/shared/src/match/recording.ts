import type { Puzzle } from '../puzzle/puzzle.ts';
import { applyEvent, createMatch, type Match } from './match.ts';
import type { MoveEvent } from './moves.ts';
import type { Entrant } from './review.ts';
import type { Settings } from './settings.ts';

/** A finished match, on a clock that starts at 0 and never stops. */
export interface Recording {
  settings: Settings;
  deal: readonly Puzzle[];
  entrants: readonly Entrant[];
  /** In order of time. */
  moves: MoveEvent[];
}

/** One racer of a recording, to be raced against. */
export interface Ghost {
  nickname: string;
  moves: MoveEvent[];
}

/** The match before its first move, and after each. */
export function framesOf({ settings, deal, entrants, moves }: Recording): Match[] {
  const frames = [
    createMatch(
      settings,
      deal,
      entrants.map(({ id }) => id),
      0,
    ),
  ];
  for (const move of moves) frames.push(applyEvent(frames.at(-1) as Match, move));
  return frames;
}
