import { Refusal } from '../refusal.ts';
import { applyClockEvent, type ClockEvent } from './clock.ts';
import { afterHandIn, applyRuling, type HandIn, type Ruling } from './marking.ts';
import { afterMove, type MoveEvent } from './moves.ts';
import { freshRacer, type Racer } from './racer.ts';
import { type Match, positionOf } from './state.ts';

export type MatchEvent =
  | MoveEvent
  | ClockEvent
  | Ruling
  | HandIn
  /** Someone joins a running match. */
  | { type: 'enter'; at: number; racer: string; sides: number };

/** How a room's log holds an event of one of its matches. */
export interface Played {
  type: 'played';
  at: number;
  round: number;
  event: MatchEvent;
}

/** The one way that a match changes, for people and the AI alike. Throws a `Refusal` for an illegal event. */
export function applyEvent(match: Match, event: MatchEvent): Match {
  const withRacer = (id: string, racer: Racer): Match => ({
    ...match,
    racers: { ...match.racers, [id]: racer },
  });
  const stamped = (racer: Racer): Racer => ({
    ...racer,
    firstMoveAt: racer.firstMoveAt ?? event.at,
    lastMoveAt: event.at,
  });

  switch (event.type) {
    case 'move': {
      const { racer, puzzle } = positionOf(match, event.racer);
      return withRacer(event.racer, afterMove(match, stamped(racer), puzzle, event));
    }
    case 'hand-in':
      return withRacer(event.racer, afterHandIn(match, stamped(positionOf(match, event.racer).racer), event));
    case 'enter': {
      if (match.over || match.racers[event.racer]) throw new Refusal('nothing-to-enter');
      const since = Math.max(match.startsAt, match.pausedAt ?? event.at);
      return withRacer(event.racer, freshRacer(match.deal, since, event.sides));
    }
    case 'ruling':
      return applyRuling(match, event);
    default:
      return applyClockEvent(match, event);
  }
}
