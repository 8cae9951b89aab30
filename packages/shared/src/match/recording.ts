import { applyEvent } from './match.ts';
import type { MoveEvent } from './moves.ts';
import type { Entrant } from './review.ts';
import { createMatch, type Match, type Terms } from './state.ts';

/** A finished match, on a clock that starts at 0 and never stops. */
export interface Recording extends Terms {
  entrants: readonly Entrant[];
  /** In order of time. */
  moves: MoveEvent[];
}

/** One racer of a recording, to be raced against. */
export interface Ghost {
  nickname: string;
  /** Whose recording it is, so that their name can go with their profile. Logs of format 1 do not say. */
  guest?: string | null;
  moves: MoveEvent[];
}

/** The match before its first move, and after each. */
export function framesOf(recording: Recording): Match[] {
  const frames = [
    createMatch(
      recording,
      recording.entrants.map(({ id }) => id),
      0,
    ),
  ];
  for (const move of recording.moves) frames.push(applyEvent(frames.at(-1) as Match, move));
  return frames;
}
